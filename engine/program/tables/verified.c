#include "tables/verified.h"

#include <stdio.h>

// Null if the record has none.
static const gradoku_grid *puzzle_of_row(const rows *block, size_t row) {
    return record_of(block, row)->has_partner ? &block->puzzles[row] : NULL;
}

static const gradoku_grid *grid_of_row(const rows *block, size_t row) {
    return puzzle_of_row(block, row) ? &((const record_block *)block->source)->partners[row]
                                     : &block->puzzles[row];
}

static void *verdicts(rows *block, void *room, worker *self) {
    block->engine = engine_for(block->plan->engines, self);
    for (size_t row = 0; row < block->count; row++) {
        uint8_t verdict = GRADOKU_VERDICT_MALFORMED;
        if (record_of(block, row)->fault.kind == FAULT_NONE)
            gradoku_verify(block->engine, puzzle_of_row(block, row), grid_of_row(block, row), 1,
                           &verdict);
        ((int64_t *)room)[row] = verdict;
    }
    return room;
}

// Without a partner, a record's one grid is not a puzzle.
static void *puzzles(rows *block, void *room, worker *self) {
    (void)self;
    size_t row = 0;
    while (row < block->count && puzzle_of_row(block, row))
        row++;
    if (row == block->count)
        return block->puzzles;
    for (row = 0; row < block->count; row++)
        ((gradoku_grid *)room)[row] =
            puzzle_of_row(block, row) ? block->puzzles[row] : (gradoku_grid){0};
    return room;
}

static void *grids(rows *block, void *room, worker *self) {
    (void)self;
    for (size_t row = 0; row < block->count; row++)
        ((gradoku_grid *)room)[row] = record_of(block, row)->fault.kind == FAULT_NONE
                                          ? *grid_of_row(block, row)
                                          : (gradoku_grid){0};
    return room;
}

// A spreadsheet keeps the first fifteen digits of a number, and may write zeros for the rest.
static bool looks_rounded(const gradoku_grid *grid) {
    enum { DIGITS_KEPT = 15 };
    for (int cell = DIGITS_KEPT; cell < GRADOKU_CELLS; cell++)
        if (grid->cells[cell] != '.')
            return false;
    return !memchr(grid->cells, '.', DIGITS_KEPT - 1); // The last may have been rounded up to 0.
}

// Few grids have one, so it is worked out again and not kept.
static span detail_text(const rows *block, size_t row, size_t index, char scratch[WIDEST_VALUE]) {
    (void)index;
    int64_t verdict = row_value(block, row, COLUMN_VERDICT);
    if (verdict == GRADOKU_VERDICT_CORRECT)
        return span_of("");
    if (verdict != GRADOKU_VERDICT_MALFORMED && looks_rounded(grid_of_row(block, row)))
        return span_of("a spreadsheet has rounded the cells to a number of 15 digits and zeros");
    if (verdict == GRADOKU_VERDICT_MALFORMED) {
        buffer cause = {0};
        describe_fault(record_of(block, row)->fault, &cause);
        snprintf(scratch, WIDEST_VALUE, "%s", buffer_string(&cause));
        buffer_free(&cause);
    } else {
        gradoku_verdict_detail(block->engine, puzzle_of_row(block, row), grid_of_row(block, row),
                               scratch, WIDEST_VALUE);
    }
    return span_of(scratch);
}

const table_kind verified_table = {
    "puzzle,grid,verdict,detail",
    .own = {&(const own_column){{"verdict",
                                 .names = (const char *const[]){"correct", "incomplete", "wrong",
                                                                "malformed", NULL},
                                 sizeof(int64_t), GRADOKU_TYPE_NAME},
                                .values = verdicts},
            &(const own_column){{"puzzle", .size = sizeof(gradoku_grid), GRADOKU_TYPE_GRID},
                                .values = puzzles},
            &(const own_column){{"grid", .size = sizeof(gradoku_grid), GRADOKU_TYPE_GRID},
                                .values = grids},
            &(const own_column){{"detail", .type = TYPE_TEXT}, .text = detail_text}, &file_column,
            &line_column}};
