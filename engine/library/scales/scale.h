// A scale is a function that fills columns. columns.inc says which scale fills each.
#pragma once

#include "grid/grid.h"
#include "work/engine.h"

// One job of a call to gradoku_fill_batch.
typedef struct {
    gradoku_engine *engine;
    const gradoku_order *order;
    gradoku_pass_profile *profile; // May be null.
    gk_puzzles puzzles;
    // The puzzles to work on, by numbers that index the other arrays. Once statuses are known, a
    // scale whose columns are `only_ok` is given only the puzzles with one solution.
    const uint16_t *which;
    int count;
    void *values[GRADOKU_COLUMN_COUNT]; // Of the columns that are filled or missing.
    int64_t limits[GRADOKU_COLUMN_COUNT];
    column_set filled, missing;
} gk_fill;

// Fills those of its own columns that are missing. It may fill others on the way. The columns that
// its rows name as `needs` are filled already.
typedef gradoku_error gk_scale(gk_fill *fill);

// Returns where a missing column goes, and notes that it is being filled. Null for any other.
static inline void *take_column(gk_fill *fill, gradoku_column column) {
    if (!has_column(fill->missing, column))
        return NULL;
    fill->missing &= ~only_column(column);
    fill->filled |= only_column(column);
    return fill->values[column];
}

// Null unless the column is filled.
static inline const void *filled_column(const gk_fill *fill, gradoku_column column) {
    return has_column(fill->filled, column) ? fill->values[column] : NULL;
}

#define FOR_EACH_PUZZLE(puzzle, fill)                                                              \
    for (int puzzle##_index = 0, puzzle = 0;                                                       \
         puzzle##_index < (fill)->count && ((puzzle) = (fill)->which[puzzle##_index], true);       \
         puzzle##_index++)
