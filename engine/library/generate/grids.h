// Random digits, solution grids, and small changes to a puzzle.
#pragma once

#include "generate/plan.h"
#include "grid/grid.h"
#include "grid/random.h"

// One of a set of digits, which must not be empty.
static inline int random_digit(const gk_plan *plan, gk_random *random, digit_set digits) {
    const uint8_t *list = plan->digit_lists[digits];
    return list[random_below(random, list[DIGITS])];
}

enum { DRAWN_AT_ONCE = 8 }; // The most for a call.

// Fills empty boards, each by its own random choices. Any grid can come out, though not all equally
// often.
void gk_draw_grids(const gk_plan *plan, gk_random *randoms, gradoku_grid *grids, int count);

static inline gradoku_grid gk_draw_grid(const gk_plan *plan, gk_random *random) {
    gradoku_grid grid;
    gk_draw_grids(plan, random, &grid, 1);
    return grid;
}

// A puzzle, ready for many moves to be made from it.
typedef struct {
    gradoku_grid puzzle;
    cell_set clues, digit_clues[DIGITS];
    uint8_t cells[CELLS]; // The clues, and then the blanks.
    int clue_count;
} gk_move_base;

gk_move_base gk_base_for_moves(const gradoku_grid *puzzle);

// The result keeps to the plan's symmetry or pattern. No two of its clues clash, but it may have
// any number of solutions. False if the move that was drawn cannot be made.
bool gk_make_move(const gk_move_base *base, const gk_plan *plan, gk_random *random,
                  gradoku_grid *result);
