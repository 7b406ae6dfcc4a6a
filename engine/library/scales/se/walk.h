// Sudoku Explainer's breadth-first walk along static links, which decides which simple chains and
// cycles it sees. It goes from true node to true node, by hops: a weak link, then a strong one.
#pragma once

#include "scales/se/best_chain.h"

typedef struct {
    uint16_t via, next;                // The false node, and the true one.
    uint16_t weak_group, strong_group; // Where the two links lie.
} hop;

// The end of a path.
typedef struct {
    hop last;
    uint16_t parent; // The step before it, among the walker's `steps`.
    uint16_t links;  // The strong links so far.
} walk_step;

enum { MOST_HOPS = 28 * GROUP_KINDS }; // From one node, which has at most 28 weak links.

typedef struct {
    const se_puzzle *s;
    chain_kind kind;
    pencil_marks linked; // The nodes that have a strong link.
    uint8_t partner_counts[CANDIDATES];
    hop partners[CANDIDATES][GROUP_KINDS];

    int hop_count;
    struct hop_range {
        int first, end; // Both zero until they are listed.
    } ranges[CANDIDATES];
    hop hops[MOST_CANDIDATES * MOST_HOPS + GROUP_KINDS + 1];

    uint64_t walks, reached_in[CANDIDATES]; // Walks are numbered, so this never needs clearing.
    walk_step steps[MOST_CANDIDATES + GROUP_KINDS + 1];
    int closing_count; // Of the paths that are back at their start.
    walk_step closings[MOST_CANDIDATES * 2 * GROUP_KINDS + 1];
} walker;

// Walks will use the links of one kind that `marks` has, among the candidates of `area`.
void gk_se_begin_walks(walker *w, const se_puzzle *s, const pencil_marks *marks,
                       const uint16_t area[CELLS], chain_kind kind) PER_ISA(gk_se_begin_walks);

// Lists as `closings` the paths from a true node back to itself.
void gk_se_walk_around(walker *w, int start, int most_links) PER_ISA(gk_se_walk_around);

// Whether a closing is a cycle that removes some of the `places`. If so, `victims` has them.
bool gk_se_cycle_victims(const walker *w, const walk_step *closing, const cell_set places[DIGITS],
                         victim_set *victims) PER_ISA(gk_se_cycle_victims);

// The first path from a true node to one that sees it, or null.
const walk_step *gk_se_walk_to_refute(walker *w, int start, int most_links)
    PER_ISA(gk_se_walk_to_refute);

// The first path from a false node to its being true, or null.
const walk_step *gk_se_walk_to_prove(walker *w, int start, int most_links)
    PER_ISA(gk_se_walk_to_prove);

// Cycles share a pool with forcing chains. Each node in turn is tried in these three ways.
typedef enum { FOR_CYCLES, AS_TRUE, AS_FALSE } attempt;

// It leaves room to add a number for each of the cycles from one start.
static inline int turn_of(int node, attempt way) {
    enum { ATTEMPTS = AS_FALSE + 1, MOST_CYCLES = 4096 };
    return then_by(node, (int)way, ATTEMPTS) * MOST_CYCLES;
}

static inline chain_rank rank_cycle(chain_kind kind, int strong_links, int turn) {
    return rank_chain(kind == MIXED_LINKS ? SE_MIXED_CHAIN : SE_PURE_CYCLE, 2 * strong_links, kind,
                      turn);
}

static inline chain_rank rank_forcing_chain(chain_kind kind, int nodes, int turn) {
    return rank_chain(kind == X_LINKS ? SE_X_CHAIN : SE_MIXED_CHAIN, nodes, kind, turn);
}
