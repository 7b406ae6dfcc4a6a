#include "input/records.h"

#include "text/csv.h"

#include <stdlib.h>

static const char *const plain_causes[] = {
    [FAULT_NONE] = "",
    [FAULT_EMPTY] = "the field that should hold 81 cells is empty",
    [FAULT_OTHER_TEXT] = "the field that should hold 81 cells holds something else",
    [FAULT_ROUNDED] = "a spreadsheet has rounded the cells to a number; export it as text",
    [FAULT_PENCIL_MARKS] = "these are 729 pencil marks, not 81 cells",
    [FAULT_SIXTEEN] = "this is a 16 x 16 puzzle; only 9 x 9 is read",
    [FAULT_NOT_JSON] = "the line is not valid JSON",
    [FAULT_SEVERAL] = "the field that should hold 81 cells has several different grids in it",
    [FAULT_UNKEPT_KEY] = "warning: the first record fixed the columns, so --keep drops the key",
    [FAULT_SECOND_PUZZLE] = ("warning: a second puzzle beside this one is not read; to have both, "
                             "put one under the other"),
    [FAULT_COMMENTED_ROW] =
        ("warning: lines like this one are skipped as comments, though they have puzzles; if they "
         "are data, put a header without a comment mark above them"),
    [FAULT_PENCIL_GRID] = "skipped a grid of pencil marks",
    [FAULT_UNKEPT_FIELDS] = "warning: --keep drops these fields, since the first record had none",
};

void describe_fault(fault problem, buffer *text) {
    unsigned detail = problem.detail, high = detail / 256, low = detail % 256;
    switch (problem.kind) {
    case FAULT_CELL_COUNT:
        buffer_printf(text, "%u cell%s, not 81", detail, detail == 1 ? "" : "s");
        break;
    case FAULT_LOST_ZEROS:
        buffer_printf(text, "%u cells, not 81; a spreadsheet may have dropped leading zeros",
                      detail);
        break;
    case FAULT_STRAY_LETTER:
        buffer_printf(text, low >= ' ' && low < 0x7f ? "'%c'" : "the byte 0x%02x", low);
        buffer_printf(text, " at cell %u is neither a digit nor a blank", high + 1);
        break;
    case FAULT_ROW_COUNT:
        buffer_printf(text, "the grid has %u row%s, not 9", detail, detail == 1 ? "" : "s");
        break;
    case FAULT_ROW_LENGTH:
        buffer_printf(text, "row %u of the grid has %u cells, not 9", high + 1, low);
        break;
    case FAULT_CONFLICT:
        buffer_printf(text, "the clues at r%uc%u and r%uc%u clash", high / 9 + 1, high % 9 + 1,
                      low / 9 + 1, low % 9 + 1);
        break;
    case FAULT_SOLUTION_COUNT:
        buffer_printf(text, "the puzzle has %s",
                      detail == GRADOKU_MULTIPLE ? "more than one solution" : "no solution");
        break;
    case FAULT_SWALLOWED_ROWS:
        buffer_printf(text,
                      "warning: a quoted field has swallowed %u line%s with a puzzle; "
                      "if the quote is a stray one, remove it",
                      detail, detail == 1 ? "" : "s");
        break;
    case FAULT_BY_COLUMNS:
        buffer_printf(text, "warning: this JSON lists whole columns, so a grid is read without the "
                            "other fields of its row; save it with orient=\"records\"");
        break;
    case FAULT_OTHER_VARIANT:
        buffer_printf(text, "warning: the variant here is %s, but --diagonal was %sgiven",
                      gradoku_variant_name(detail), detail == GRADOKU_DIAGONAL ? "not " : "");
        break;
    default:
        buffer_append(text, span_of(plain_causes[problem.kind]));
    }
}

void describe_remark(const remark *note, buffer *text) {
    describe_fault(note->fault, text);
    if (*note->subject)
        buffer_printf(text, " '%s'", note->subject);
}

// Each field is stored with its joiner after it, so a run of them is ready joined.
span record_field(const record_block *block, const record *entry, size_t index) {
    if (index >= entry->field_count)
        return span_of("");
    size_t first = entry->first_field + index, last = first;
    if (index + 1 == block->kept_count)
        last = entry->first_field + entry->field_count - 1U;
    const char *text = block->field_text.data;
    return span_between(text + (first ? block->field_ends[first - 1] : 0),
                        text + block->field_ends[last] - 1);
}

bool record_allows_decimal_comma(const record_block *block, const record *entry) {
    return (entry->file == 0 ? block : &block->followers[entry->file - 1])->allows_decimal_comma;
}

remark *block_add_remark(record_block *block, uint64_t line, fault problem) {
    block->remarks = grow_array(block->remarks, &block->remark_capacity, block->remark_count + 1,
                                sizeof(remark));
    block->remarks[block->remark_count] = (remark){.line = line, .fault = problem};
    return &block->remarks[block->remark_count++];
}

void block_reserve(record_block *block, size_t more) {
    if (block->records && block->count + more <= block->capacity)
        return;
    block->records =
        grow_array(block->records, &block->capacity, block->count + more, sizeof(record));
    block->puzzles = reallocate(block->puzzles, block->capacity, sizeof(gradoku_grid));
    block->partners = reallocate(block->partners, block->capacity, sizeof(gradoku_grid));
}

size_t block_add_record(record_block *block, uint64_t line) {
    block_reserve(block, 1);
    block->records[block->count] =
        (record){.line = line, .first_field = (uint32_t)block->field_count};
    return block->count++;
}

void block_add_malformed(record_block *block, uint64_t line, fault problem) {
    size_t index = block_add_record(block, line);
    block->records[index].fault = problem;
    block->has_malformed = true;
    memset(&block->puzzles[index], '1', sizeof(gradoku_grid));
}

void block_add_field(record_block *block, span text, char joiner) {
    record *entry = &block->records[block->count - 1];
    buffer_append(&block->field_text, text);
    buffer_put(&block->field_text, joiner);
    if (entry->field_count < MAX_FIELDS) {
        entry->field_count++;
        block->field_count++;
    }
    block->field_ends =
        grow_array(block->field_ends, &block->field_capacity, block->field_count, sizeof(uint32_t));
    block->field_ends[block->field_count - 1] = (uint32_t)block->field_text.size;
}

static void join_fields(record_block *block, const record_block *follower) {
    block->field_ends =
        grow_array(block->field_ends, &block->field_capacity,
                   block->field_count + follower->field_count + 1, sizeof(uint32_t));
    for (size_t i = 0; i < follower->field_count; i++)
        block->field_ends[block->field_count++] =
            follower->field_ends[i] + (uint32_t)block->field_text.size;
    buffer_append(&block->field_text, buffer_span(&follower->field_text));
}

void block_join_follower(record_block *block, size_t index) {
    record_block *follower = &block->followers[index];
    uint8_t file = (uint8_t)(index + 1);
    block_reserve(block, follower->count + 1);
    for (size_t i = 0; i < follower->count; i++) {
        record *entry = &block->records[block->count];
        *entry = follower->records[i];
        entry->file = file;
        entry->first_field += (uint32_t)block->field_count;
        block->puzzles[block->count] = follower->puzzles[i];
        if (entry->has_partner)
            block->partners[block->count] = follower->partners[i];
        block->count++;
    }
    join_fields(block, follower);
    for (size_t i = 0; i < follower->remark_count; i++) {
        remark *note = block_add_remark(block, 0, follower->remarks[i].fault);
        *note = follower->remarks[i];
        note->file = file;
    }
    block->has_malformed |= follower->has_malformed;
    block->kept_count = follower->kept_count;
    const char *name = follower->name;
    bool allows_decimal_comma = follower->allows_decimal_comma;
    block_free(follower);
    *follower = (record_block){.name = name, .allows_decimal_comma = allows_decimal_comma};
}

void block_clear_records(record_block *block) {
    block->count = block->remark_count = block->field_count = block->skipped_lines = 0;
    block->has_malformed = false;
    block->field_text.size = block->parse_error.size = 0;
}

static void free_contents(record_block *block) {
    free(block->records);
    free(block->puzzles);
    free(block->partners);
    free(block->remarks);
    free(block->field_ends);
    buffer_free(&block->field_text);
    buffer_free(&block->text);
    buffer_free(&block->read_error);
    buffer_free(&block->parse_error);
    *block = (record_block){0};
}

void block_free(record_block *block) {
    for (size_t i = 0; i < block->follower_count; i++)
        free_contents(&block->followers[i]);
    free(block->followers);
    free_contents(block);
}

const char *display_name(const char *file) {
    return strcmp(file, "-") == 0 ? "standard input" : file;
}
