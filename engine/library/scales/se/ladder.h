// Ratings up to 4.4, with a puzzle in each lane. Each technique is a rung of a ladder.
//
// The rungs are tried easiest first, and no step spoils another: a pattern that loses candidates
// still works, or has become an easier one. So a puzzle's rating is that of the lowest rung which,
// with those below it, is enough to finish it.
#pragma once

#include "passes/sliced/boards.h"
#include "rating/job.h"

// The rungs that are also passes of the catalogue, up to a rating.
gradoku_order gk_se_ladder_order(int top) PER_ISA(gk_se_ladder_order);

// For a puzzle that this order finished, the hardest rung that fired. The true rating may be lower,
// as the order lacks the passes of direct.h.
int gk_se_ceiling(const gk_rating *rating) PER_ISA(gk_se_ceiling);

// Lowers the listed puzzles' `tenths` from their ceilings to their true ratings. It overwrites the
// list, and their `boards`.
//
// With `first_step`, a puzzle is done at its first placement, and that array gets the first rung to
// change it. The puzzles that need more than these rungs stay on the list, and it returns how many.
int gk_se_climb(board_batch *batch, gk_puzzles puzzles, uint16_t *which, int count,
                gk_board *boards, int64_t *tenths, int64_t *first_step) PER_ISA(gk_se_climb);
