// Where a search should guess. A group is a cell, or a digit within a unit; the best one has few
// candidates, and has often been the place of a contradiction. Going by candidates alone can take
// minutes on a sparse grid, where the search meets one contradiction again and again under guesses
// that have nothing to do with it.
#ifndef GRADOKU_EXPLAIN_BRANCHING_H
#define GRADOKU_EXPLAIN_BRANCHING_H

#include "grid/marks.h"

// Starts zeroed.
typedef struct {
    uint64_t of_group[CELLS + MAX_UNITS * DIGITS];
} gk_failures;

void gk_count_failure(gk_failures *failures, gk_group group);

// The group with the lowest ratio of candidates to failures. The board must have a candidate.
gk_group gk_choose_group(const gk_geometry *geometry, const gk_board *board,
                         const gk_failures *failures);

#endif
