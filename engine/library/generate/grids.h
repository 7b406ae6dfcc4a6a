// Random digits, solution grids, and small changes to a puzzle.
#pragma once

#include "generate/plan.h"
#include "grid/grid.h"
#include "grid/random.h"

// One of a set of digits, which must not be empty.
static inline uint8_t random_digit(gk_random *random, unsigned candidates) {
    uint64_t digits = 0; // Four bits for each.
    int count = 0;
    for (uint64_t digit = 0; digit < DIGITS; digit++) {
        uint64_t present = (candidates >> digit) & 1;
        digits |= (digit & -present) << 4 * count;
        count += (int)present;
    }
    return (digits >> 4 * random_below(random, count)) & 15;
}

// Fills an empty board by random choices. Any grid can come out, though not all equally often.
gradoku_grid gk_draw_grid(const gk_geometry *geometry, gk_random *random);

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
