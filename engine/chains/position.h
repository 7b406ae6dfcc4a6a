// The passes that work on one puzzle at a time, because what they follow differs too much from
// board to board. They run only on puzzles known to have one solution.
#ifndef GRADOKU_CHAINS_POSITION_H
#define GRADOKU_CHAINS_POSITION_H

#include "chains/graph.h"
#include "chains/links.h"

typedef struct trial_space trial_space;

// A board in the middle of a round, and views of it that are built when a pass first needs them.
typedef struct {
    gk_board *board;
    const gradoku_grid *solution;
    const gk_geometry *geometry;
    trial_space *trials;
    bool has_pairs, has_links, has_graph;
    pair_cells pairs;
    digit_links links[DIGITS];
    candidate_graph graph;
} position;

static inline void begin_round(position *at, gk_board *board, const gradoku_grid *solution) {
    at->board = board;
    at->solution = solution;
    at->has_pairs = at->has_links = at->has_graph = false;
}

static inline const pair_cells *pairs_at(position *at) {
    if (!at->has_pairs)
        gk_find_pairs(&at->pairs, at->geometry, at->board);
    at->has_pairs = true;
    return &at->pairs;
}

static inline const digit_links *links_at(position *at) {
    if (!at->has_links)
        gk_find_links(at->links, at->geometry, at->board);
    at->has_links = true;
    return at->links;
}

static inline const candidate_graph *graph_at(position *at) {
    if (!at->has_graph)
        gk_build_graph(&at->graph, at->geometry, at->board, at->solution);
    at->has_graph = true;
    return &at->graph;
}

// Removes those of the `victims`, by digit, that are candidates. Returns whether there were any.
static inline bool remove_candidates(gk_board *board, const cell_set victims[DIGITS]) {
    cell_set removed = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set doomed = victims[digit] & candidates_of(board, digit);
        board->places[digit] ^= doomed;
        removed |= doomed;
    }
    return removed != 0;
}

// Applies a pass, and returns whether it fired. If so, the position's round is over.
typedef bool solo_pass(position *at);

solo_pass gk_turbot_fish PER_ISA(gk_turbot_fish);
solo_pass gk_xy_wing PER_ISA(gk_xy_wing);
solo_pass gk_xyz_wing PER_ISA(gk_xyz_wing);
solo_pass gk_w_wing PER_ISA(gk_w_wing);
solo_pass gk_x_chain PER_ISA(gk_x_chain);
solo_pass gk_xy_chain PER_ISA(gk_xy_chain);
solo_pass gk_aic PER_ISA(gk_aic);
solo_pass gk_trial PER_ISA(gk_trial);
solo_pass gk_nested_trial PER_ISA(gk_nested_trial);

#endif
