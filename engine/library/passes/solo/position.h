// The passes that work on one puzzle at a time, because what they follow differs too much from
// board to board. They run only on puzzles known to have one solution, and use it to save work.
// These are the terms of this folder:
//
//   truth        a candidate that the solution has
//   rival        any other candidate; a sound pass removes only these, so only these are tested
//   group        the candidates of an open cell, or of a digit in a unit; just one is a truth
//   home         the cell of a group's truth
//   weak link    two candidates of a group: if one is true, the other is false
//   strong link  a group's only two candidates, called partners: if one is false, the other is true
//   pair cell    a cell with two candidates
#pragma once

#include "passes/kernels.h"
#include "passes/plain/rounds.h"
#include "passes/solo/graph.h"
#include "passes/solo/pair_cells.h"
#include "passes/solo/verdicts.h"
#include "simd/bit_queue.h"

// Working memory, which the trials and the almost locked sets each lay out in their own way.
enum { TRIAL_SPACE_BYTES = 384 * 1024 };

// A board in the middle of a round, and views of it that are built when a pass first needs them.
typedef struct position {
    gk_board *board;
    const gradoku_grid *solution;
    const cell_set *truths; // The cells of each digit in the solution.
    const gk_geometry *geometry;
    _Alignas(64) char trial_space[TRIAL_SPACE_BYTES];
    latitude allowed;
    pass_set settled; // Passes that are known to find nothing on this board.
    // Kept with the puzzle: how many rivals were left when nested trials last found no more.
    uint16_t *rivals_at_stall;
    bool has_pairs, has_graph, has_sets;
    pair_cells pairs;
    candidate_graph graph;
} position;

static inline void begin_round(position *at, gk_board *board, const gradoku_grid *solution,
                               const cell_set *truths) {
    at->truths = truths;
    at->board = board;
    at->solution = solution;
    at->has_pairs = at->has_graph = at->has_sets = false;
}

static inline const candidate_graph *graph_at(position *at) {
    if (!at->has_graph)
        gk_build_graph(&at->graph, at->geometry, at->board, at->solution, at->truths);
    at->has_graph = true;
    return &at->graph;
}

// Null if there are too many to list. That is rare enough to be left to apply_plainly.
static inline const pair_cells *pairs_at(position *at) {
    if (!at->has_pairs)
        gk_list_pair_cells(&at->pairs, at->geometry, at->board, at->solution);
    at->has_pairs = true;
    return at->pairs.count <= MOST_PAIRS ? &at->pairs : NULL;
}

static inline bool apply_plainly(position *at, gradoku_pass pass) {
    return gk_plain_pass(at->geometry, pass, at->board, NULL);
}

// Takes each digit out of some open cells, and says whether any of them had it.
static inline bool remove_victims(position *at, const cell_vector victims[DIGITS]) {
    cell_vector *places = (cell_vector *)at->board->places, removed = {0};
    UNROLLED(digit, DIGITS) {
        removed |= places[digit] & victims[digit];
        places[digit] &= ~victims[digit];
    }
    return any_cell(removed);
}

// The queue holds the two ends of some wings or chains, as numbers of pair cells. Each shows that
// the start's true digit is in the start or in the end, so whatever sees both loses that digit.
static inline bool remove_between_ends(position *at, bit_queue *ends) {
    const pair_cells *pairs = &at->pairs;
    const cell_set *peers = at->geometry->peers;
    cell_vector *places = (cell_vector *)at->board->places, removed = {0};
    for (size_t start, end; take_bit(ends, &start, &end);) {
        cell_vector *of_digit = &places[pairs->truth[start]];
        cell_vector victims =
            *of_digit & VECTOR_OF(peers[pairs->cell[start]]) & VECTOR_OF(peers[pairs->cell[end]]);
        *of_digit ^= victims;
        removed |= victims;
    }
    return any_cell(removed);
}
