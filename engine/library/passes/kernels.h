// The fast form of every pass.
#pragma once

#include "passes/catalogue.h"
#include "simd/vector.h"

struct board_batch;
struct digit_batch;
struct position;

// Applies a pass in the lanes that are `trying` it, and returns those in which it fired. The
// `settled` passes are known to find nothing there, which may rule out some patterns.
//
// On a board without a solution a pass may do anything but add a candidate or open a cell.
typedef lanes sliced_pass(struct board_batch *batch, lanes trying, pass_set settled);

// Adds what it would remove to the batch's `victims`.
typedef void digitwise_pass(struct digit_batch *batch);

// Applies a pass, and returns whether it fired. If so, the position's round is over.
typedef bool solo_pass(struct position *at);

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

#define SYMBOL_sliced PER_ISA
#define SYMBOL_digitwise PER_ISA
#define SYMBOL_solo PER_SOLO_ISA
#define PASS(number, name, grade, form, ...) form##_pass gk_##name SYMBOL_##form(gk_##name);
#include "passes/catalogue.inc"
