// The plain implementation as a whole, against which the fast one is checked.
#pragma once

#include "explain/solver.h"
#include "passes/plain/rounds.h"

static inline gk_census gk_plain_solve(const gk_geometry *geometry, const gradoku_grid *puzzle,
                                       uint64_t limit) {
    return gk_solve_position(geometry, (gk_puzzles){puzzle, NULL}, limit);
}

// What gradoku_rate gives for one puzzle. `solution` may be null.
gradoku_rating gk_plain_rate(const gk_geometry *geometry, const gradoku_order *order,
                             const gradoku_grid *puzzle, gradoku_grid *solution);
