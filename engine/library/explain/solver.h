// The plain implementation's solver, which also finds a second solution to show.
#pragma once

#include "grid/grid.h"

// Where a search should guess. A group is a cell, or a digit within a unit; the best one has few
// candidates, and has often been the place of a contradiction. Going by candidates alone can take
// minutes on a sparse grid, where the search meets one contradiction again and again under guesses
// that have nothing to do with it. The counts start zeroed.
typedef struct {
    uint64_t of_group[CELLS + MAX_UNITS * DIGITS];
} gk_failures;

void gk_count_failure(gk_failures *failures, gk_group group);

// The group with the lowest ratio of candidates to failures. The board must have a candidate.
gk_group gk_choose_group(const gk_geometry *geometry, const gk_board *board,
                         const gk_failures *failures);

typedef struct {
    gradoku_status status;
    uint64_t count;            // No more than the limit.
    gradoku_grid solutions[2]; // The first two found.
} gk_census;

// Counts the solutions of one puzzle or position up to `limit`, which is 2 or more.
gk_census gk_solve_position(const gk_geometry *geometry, gk_puzzles position, uint64_t limit);
