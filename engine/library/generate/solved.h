// Some of a call's puzzles, with their solutions, for the calls that make other puzzles of them.
#pragma once

#include "generate/digging.h"

typedef struct {
    size_t count;
    const gradoku_grid *puzzles;
    int64_t statuses[DUG_AT_ONCE];
    gradoku_grid solutions[DUG_AT_ONCE];
} gk_solved;

// Takes the first of `count` puzzles, as many as there is room for.
static inline gradoku_error solve_some(gk_solved *some, gradoku_engine *engine,
                                       const gradoku_grid *puzzles, size_t count) {
    some->puzzles = puzzles;
    some->count = count < DUG_AT_ONCE ? count : DUG_AT_ONCE;
    const gradoku_array arrays[] = {{GRADOKU_COLUMN_STATUS, .values = some->statuses},
                                    {GRADOKU_COLUMN_SOLUTION, .values = some->solutions}};
    return gradoku_fill_batch(engine, &(gradoku_batch){puzzles, .count = some->count}, arrays,
                              COUNT_OF(arrays));
}

// The solution with just these cells given.
static inline gradoku_grid with_clues(const gradoku_grid *solution, cell_set clues) {
    gradoku_grid puzzle;
    memset(&puzzle, '.', sizeof puzzle);
    FOR_EACH_CELL(cell, clues)
        puzzle.cells[cell] = solution->cells[cell];
    return puzzle;
}
