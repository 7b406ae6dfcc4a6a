// Random choices on the scale of a board.
#pragma once

#include "grid/cells.h"

// For one of many things that share a seed. Both are scrambled, so that neighbouring seeds and
// numbers share no random choices.
static inline gk_random random_for(uint64_t seed, uint64_t number) {
    return (gk_random){random_next(&(gk_random){random_next(&(gk_random){seed}) + number})};
}

// From 0 to limit - 1. The bias, at most limit / 2^32, is too small to matter for a board.
static inline int random_below(gk_random *random, int limit) {
    return (int)((random_next(random) >> 32) * (uint64_t)limit >> 32);
}

// Fills `items` with 0 to count - 1 in a random sequence.
static inline void random_permutation(gk_random *random, uint8_t *items, int count) {
    for (int i = 0; i < count; i++) {
        int other = random_below(random, i + 1);
        items[i] = (uint8_t)i;
        items[i] = items[other];
        items[other] = (uint8_t)i;
    }
}

// The set must not be empty.
static inline int random_cell(gk_random *random, cell_set cells) {
    for (int skipped = random_below(random, count_cells(cells)); skipped > 0; skipped--)
        cells &= cells - 1;
    return first_cell(cells);
}
