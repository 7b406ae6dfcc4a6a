// A batch of search nodes, one in each lane: the inference that runs between guesses, and the
// choice of the next guess.
#pragma once

#include "grid/grid.h"
#include "search/backlog.h"
#include "simd/vector.h"

enum { NODE_PLANES = sizeof(search_node) * 8 };

typedef struct {
    union {
        lanes planes[NODE_PLANES];
        struct {
            lanes candidates[CELLS][DIGITS];
            lanes padding[92 * 8 - CANDIDATES];
            lanes guess[16];
        };
    };
    // A hidden single does not clear its cell at once. The cell is marked `taken`, and each digit
    // still `unplaced` in that box leaves it on the digit's next turn.
    lanes taken[CELLS];
    lanes unplaced[DIGITS][9];
    lanes naked[CELLS]; // Where the cell was down to one candidate after the last sweep.
    bool diagonal;
} node_batch;

typedef struct {
    lanes dead;     // No solution lies below this node.
    lanes advanced; // A digit was placed.
    lanes complete; // Every digit has one place in every box, and the grid is a solution.
} sweep_result;

// Prepares for the first sweep after `candidates` has been filled.
void gk_begin_sweeps(node_batch *batch) PER_WIDTH(gk_begin_sweeps);

// Applies singles and locked candidates to each digit in turn.
sweep_result gk_sweep(node_batch *batch) PER_WIDTH(gk_sweep);

// Brings `candidates` up to date, and sets `guess`. Returns the lanes that have one to make.
lanes gk_choose_guesses(node_batch *batch) PER_WIDTH(gk_choose_guesses);

// The search of last resort, for one board. It counts solutions up to `limit`, and gives one unless
// `solution` is null.
uint64_t gk_search_with_restarts(const gk_geometry *geometry, const gk_board *board, uint64_t limit,
                                 gradoku_grid *solution) PER_WIDTH(gk_search_with_restarts);
