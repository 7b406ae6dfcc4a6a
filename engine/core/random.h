// A small seeded generator (SplitMix64). A seed gives the same numbers on every machine.
#ifndef GRADOKU_CORE_RANDOM_H
#define GRADOKU_CORE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state; // Any value will do as a seed.
} gk_random;

static inline uint64_t random_next(gk_random *random) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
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

#endif
