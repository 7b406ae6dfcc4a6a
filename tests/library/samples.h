// Random puzzles and orders. Arrays are the caller's to free.
#pragma once

#include "gradoku.h"
#include "grid/random.h"

// A generator with a fixed seed, which $GRADOKU_TEST_SEED changes.
gk_random seeded(uint64_t seed);

// Puzzles with one solution: mostly minimal, some with clues to spare, and some from the expected
// results, which are richer in the rare passes.
gradoku_grid *good_puzzles(gk_random *random, gradoku_variant variant, size_t count);

// Good puzzles, of which about one in four has been damaged.
gradoku_grid *mixed_puzzles(gk_random *random, gradoku_variant variant, size_t count);

// Drops, changes or adds a clue or two. Any status may result.
void damage(gk_random *random, gradoku_grid *puzzle);

// Clues at random that do not clash.
gradoku_grid sparse_grid(gk_random *random, gradoku_variant variant, int clues);

gradoku_grid equivalent_form(gk_random *random, gradoku_variant variant, const gradoku_grid *grid);

// So many passes, from among the `easiest` of the catalogue. Half of these orders begin with both
// singles, as real ones do.
gradoku_order random_order(gk_random *random, int length, int easiest);

// No two neighbours in it share a batch.
#define MOST_STAGES_ORDER                                                                          \
    "xy_wing,hidden_single,naked_triple,naked_single,hidden_triple,pointing,naked_quad,"           \
    "claiming,hidden_quad,naked_pair,x_wing,hidden_pair,swordfish,turbot_fish,xyz_wing,"           \
    "xy_chain,w_wing,aic,jellyfish,trial,x_chain,nested_trial"
