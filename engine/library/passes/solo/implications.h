// What follows from each of up to 64 rivals being true, by chains of any length.
#pragma once

#include "simd/vector.h"

enum { MOST_IMPLIED = 64 };

// A set of the rivals for each of them, several to a vector.
typedef union {
    lanes vectors[MOST_IMPLIED / LANE_WORDS];
    word_of_lanes of[MOST_IMPLIED];
} rival_sets;

typedef struct {
    rival_sets forced;   // The rivals that must be true if this one is, itself among them.
    rival_sets clashing; // The rivals that share a group with a forced one, and so must be false.
} implications;

static inline size_t vectors_for(size_t count) {
    return (count + LANE_WORDS - 1) / LANE_WORDS;
}

// Call this before filling in the rows, as the last vector has room for more than `count`.
static inline void begin_implications(implications *all, size_t count) {
    size_t last = count ? vectors_for(count) - 1 : 0;
    all->forced.vectors[last] = all->clashing.vectors[last] = NO_LANES;
}

// Turns single steps into chains, by Warshall's algorithm: whatever forces `via` inherits its sets.
void gk_follow_implications(implications *all, size_t count) PER_ISA(gk_follow_implications);
