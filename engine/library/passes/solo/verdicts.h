// Which rivals a round of nested trials has to test. Each form of the pass brings its own test.
#pragma once

#include "grid/grid.h"
#include "simd/isa.h"

// What a pass that fires may leave undone, given what the job wants.
typedef enum {
    NO_LATITUDE,
    // Rounds of hidden singles come next. It may leave the rivals that make no difference to those.
    SAME_SINGLES,
    // Only the final board is wanted, and the order ends on the same one whatever the way there. It
    // may make just some of its deductions, or go on to make more.
    SAME_END,
} latitude;

// Decides which rivals are tested first: what a group adds to the promise of each of its rivals, by
// its size. The first row is for units, and the second for cells. Rivals in small groups seldom
// survive, and their going leaves strong links behind.
static const uint8_t promise_of_size[2][DIGITS + 1] = {{0, 0, 1, 1}, {0, 0, 2, 5}};

enum { MOST_PROMISE = 5 + CLASSIC_UNITS_EACH }; // On a classic board.

typedef struct verdicts {
    cell_set refuted[DIGITS], survivors[DIGITS];
    uint16_t worth[DIGITS][CELLS]; // How much a test of each rival promises, for its cost.
    // Adds the rival to one of the two sets, with any others that it settles on the way.
    void (*test)(struct verdicts *known, gk_candidate rival);
} verdicts;

// Gives a verdict on every rival that matters. `truths` has the cells of each digit in the
// solution.
void gk_refute_enough(verdicts *known, const gk_geometry *geometry, const gk_board *board,
                      const cell_set truths[DIGITS], latitude allowed)
    PER_SOLO_ISA(gk_refute_enough);
