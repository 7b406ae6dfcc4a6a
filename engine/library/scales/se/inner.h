// Inner chains: those that a nested level finds on the board of a stalled trace, to get it going
// again. Each victim belongs to the first chain that removes it when they are sorted, so only that
// chain is kept.
#pragma once

#include "scales/se/best_chain.h"
#include "scales/se/trace.h"

typedef struct {
    int size;         // Its nodes, with those of its own inner chains.
    uint64_t id;      // The same for the same chain in another branch.
    node_set reasons; // Groups, not nodes. The chain rests on whatever the trace took from them.
} inner_chain;

// Zeroed, it is empty.
typedef struct {
    const pencil_marks *marks;
    int count;
    uint16_t victims[MOST_CANDIDATES];
    chain_rank ranks[CANDIDATES]; // By victim, as is `chains`. Zero for other nodes.
    inner_chain chains[CANDIDATES];
} inner_chains;

static inline void mix_into_id(inner_chain *chain, uint64_t bits) {
    chain->id = random_next(&(gk_random){chain->id ^ bits});
}

// The digits that a conclusion removes from its node's cell.
static inline unsigned digits_removed(const inner_chains *found, int node, node_state value) {
    unsigned own = 1U << node % DIGITS;
    return value == IS_FALSE ? own : found->marks->digits[node / DIGITS] & ~own;
}

// The highest rank with which a chain would be kept for any of these digits of a cell. Where a
// digit has no chain yet, its zero wraps round to NO_CHAIN.
static inline chain_rank last_useful_rank(const inner_chains *found, int cell, unsigned digits) {
    chain_rank worst = 0;
    FOR_EACH_BIT(digit, digits) {
        chain_rank rank = found->ranks[node_of(cell, digit)] - 1;
        worst = rank > worst ? rank : worst;
    }
    return worst;
}

void gk_se_keep_chain(inner_chains *found, chain_rank rank, const inner_chain *chain, int cell,
                      unsigned digits) PER_ISA(gk_se_keep_chain);

// Adds the removals to the trace, and empties the list.
void gk_se_add_inner_chains(trace *t, const chain_base *base, inner_chains *found)
    PER_ISA(gk_se_add_inner_chains);
