// The fast form of every pass.
#ifndef GRADOKU_RATING_KERNELS_H
#define GRADOKU_RATING_KERNELS_H

#include "passes/digitwise/digits.h"
#include "passes/sliced/boards.h"
#include "passes/solo/position.h"

// Neighbours in an order share a batch if they are of one tier. Between tiers the puzzles that are
// still stuck are regrouped, so that costly passes run on full batches.
typedef enum {
    TIER_CHEAP,
    TIER_SUBSETS,
    TIER_SOLO,   // All the digitwise passes too. The tiers before it are sliced.
    TIER_FINNED, // So costly that they start a new batch, in which solo passes may follow.
    TIER_SLOW,   // A thousand times an ordinary puzzle's work, and worth sharing among threads.
} pass_tier;

// It has one of the three forms.
typedef struct {
    pass_tier tier;
    sliced_pass *sliced;
    digitwise_pass *digitwise;
    solo_pass *solo;
} pass_kernel;

static const pass_kernel pass_kernels[GRADOKU_PASS_COUNT] = {
#define PASS(number, name, grade, kind, tier, ...)                                                 \
    [GRADOKU_##number] = {TIER_##tier, .kind = gk_##name},
#include "passes/catalogue.inc"
};

#endif
