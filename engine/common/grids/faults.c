#include "grids/faults.h"

#include "gradoku.h"

#define WITH_MARKS "rate, solve, explain and board read them with --marks"

// A cause may use the fault's detail, and then the ending of a plural to go with it.
static const char *const causes[] = {
    [FAULT_NONE] = "",
    [FAULT_CELL_COUNT] = "%u cell%s, not 81",
    [FAULT_LOST_ZEROS] = "%u cells, not 81; a spreadsheet may have dropped leading zeros",
    [FAULT_LONG_VALUE] = "the value at cell %u is neither one digit nor a blank",
    [FAULT_ROW_COUNT] = "the grid has %u row%s, not 9",
    [FAULT_EMPTY] = "the field that should hold 81 cells is empty",
    [FAULT_OTHER_TEXT] = "the field that should hold 81 cells holds something else",
    [FAULT_ROUNDED] = "a spreadsheet has rounded the cells to a number; export it as text",
    [FAULT_FROM_ZERO] = ("the digits seem to run from 0 to 8, since the grid has no 9, and has "
                         "both 0 and another blank; add 1 to each digit"),
    [FAULT_SIXTEEN] = "this is a 16 x 16 puzzle; only 9 x 9 is read",
    [FAULT_NOT_JSON] = "the line is not valid JSON",
    [FAULT_SEVERAL] = "the field that should hold 81 cells has several different grids in it",
    [FAULT_FEW_BLANKS] = "the puzzle has no room for %u more clue%s",
    [FAULT_PENCIL_GRID] = ("skipped a grid of pencil marks; " WITH_MARKS),
    [FAULT_BAD_MARKS] = ("the pencil marks are not 729 letters, nine to a cell, nor just 81 groups "
                         "of different digits"),
    [FAULT_UNUSED_MARKS] = ("warning: the candidates here are not used; " WITH_MARKS),
    [FAULT_SWALLOWED_ROWS] = ("warning: a quoted field has swallowed %u line%s with a puzzle; "
                              "if the quote is a stray one, remove it"),
    [FAULT_SECOND_PUZZLE] = "warning: a second puzzle beside this one is not read",
    [FAULT_COMMENTED_ROW] =
        ("warning: lines like this one are skipped as comments, though they have puzzles; if they "
         "are data, put a header without a comment mark above them"),
    [FAULT_LOOSE_GRID] = "warning: a grid here is not read, since no record has it for its puzzle",
    [FAULT_LINK] = "warning: this is only a link to another file, and is not read",
    [FAULT_UNKEPT_FIELDS] = "warning: --keep drops these fields, since the first record had none",
    [FAULT_UNKEPT_KEY] = "warning: the first record fixed the columns, so --keep drops the key",
    [FAULT_BY_COLUMNS] = ("warning: this JSON lists whole columns, so a grid is read without the "
                          "other fields of its row; save it with orient=\"records\""),
};

void describe_fault(fault problem, buffer *text) {
    unsigned detail = problem.detail, high = detail / 256, low = detail % 256;
    const char *plural = detail == 1 ? "" : "s";
    switch (problem.kind) {
    case FAULT_STRAY_LETTER:
        buffer_printf(text, low >= ' ' && low < 0x7f ? "'%c'" : "the byte 0x%02x", low);
        buffer_printf(text, " at cell %u is neither a digit nor a blank", high + 1);
        break;
    case FAULT_ROW_LENGTH:
        buffer_printf(text, "row %u of the grid has %u cells, not 9", high + 1, low);
        break;
    case FAULT_PENCIL_MARKS:
        buffer_printf(text, "these are %spencil marks, not 81 cells; " WITH_MARKS,
                      detail ? "729 " : "");
        break;
    case FAULT_CONFLICT:
        buffer_printf(text, "the clues at r%uc%u and r%uc%u clash", high / 9 + 1, high % 9 + 1,
                      low / 9 + 1, low % 9 + 1);
        break;
    case FAULT_SOLUTION_COUNT:
        buffer_printf(text, "the puzzle has %s",
                      detail == GRADOKU_MULTIPLE ? "more than one solution" : "no solution");
        break;
    case FAULT_NOT_EASED:
        buffer_printf(text, "found no clues to add that make the puzzle %s",
                      gradoku_grade_name(detail));
        break;
    case FAULT_UNKNOWN_LAYOUT:
    case FAULT_CELL_OBJECTS:
        buffer_printf(text, "warning: what looks like a puzzle here");
        if (detail > 0)
            buffer_printf(text, " and in the next %u line%s", detail, plural);
        buffer_printf(text, " is not read, since %s; write it as 81 cells in a row",
                      problem.kind == FAULT_CELL_OBJECTS ? "its cells are written as objects"
                                                         : "its layout is unknown");
        break;
    case FAULT_OTHER_VARIANT:
        buffer_printf(text, "warning: the variant here is %s, but --diagonal was %sgiven",
                      gradoku_variant_name(detail), detail == GRADOKU_DIAGONAL ? "not " : "");
        break;
    default:
        buffer_printf(text, causes[problem.kind], detail, plural);
    }
}

void describe_remark(const remark *note, buffer *text) {
    describe_fault(note->fault, text);
    if (note->fault.kind == FAULT_SECOND_PUZZLE && !*note->subject)
        buffer_printf(text, "; to have both, put one under the other");
    else if (*note->subject)
        buffer_printf(text, "%s '%s'", tells_of_unread(note) ? "; it is in" : "", note->subject);
}
