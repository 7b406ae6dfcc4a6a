// The cells of one board that have exactly two candidates: a truth and a rival. They are numbered,
// so that any set of them fits one word.
#pragma once

#include "grid/grid.h"
#include "simd/cell_vector.h"

// Bit n stands for the nth such cell.
typedef uint64_t pair_set;

enum { MOST_PAIRS = 63 };

static inline pair_set only_pair(size_t number) {
    return (pair_set)1 << number;
}

static inline pair_set pairs_before(size_t number) {
    return only_pair(number) - 1;
}

typedef struct {
    size_t count;               // If it is more than MOST_PAIRS, the cells are not listed.
    cell_vector cells, triples; // The cells with two candidates, and with three.
    uint8_t cell[MOST_PAIRS], truth[MOST_PAIRS], rival[MOST_PAIRS];
    pair_set with_truth[DIGITS], with_rival[DIGITS], with_digit[DIGITS];
    pair_set in_unit[32];
    // If a cell takes its rival, it `hits` the pair cells that lose that digit. It `forces` those
    // of them for which that digit is the truth to take their own rivals. Row MOST_PAIRS is empty.
    pair_set hits[MOST_PAIRS + 1], forces[MOST_PAIRS];
} pair_cells;

void gk_list_pair_cells(pair_cells *pairs, const gk_geometry *geometry, const gk_board *board,
                        const gradoku_grid *solution) PER_ISA(gk_list_pair_cells);

// The pair cells that share a unit with this cell, which need not be one itself.
SPECIALISED pair_set pairs_near(const pair_cells *pairs, const gk_geometry *geometry, int cell,
                                int units_each) {
    pair_set nearby = 0;
    UNROLLED(which, units_each)
        nearby |= pairs->in_unit[geometry->cell_units[cell][which]];
    return nearby;
}

// The cells that see at least one of `some`, which must not be empty. It seldom has more than
// two, so the first and the last are taken without a loop.
static inline cell_vector seeing_any(const pair_cells *pairs, const gk_geometry *geometry,
                                     pair_set some) {
    cell_vector seen = VECTOR_OF(geometry->peers[pairs->cell[__builtin_ctzll(some)]]) |
                       VECTOR_OF(geometry->peers[pairs->cell[63 ^ __builtin_clzll(some)]]);
    for (some &= some - 1; some & (some - 1); some &= some - 1)
        seen |= VECTOR_OF(geometry->peers[pairs->cell[__builtin_ctzll(some)]]);
    return seen;
}
