#include "scales/se/inner.h"

#include <stdlib.h>

void gk_se_keep_chain(inner_chains *found, chain_rank rank, const inner_chain *chain, int cell,
                      unsigned digits) {
    FOR_EACH_BIT(digit, digits) {
        int node = node_of(cell, digit);
        if (!found->ranks[node])
            found->victims[found->count++] = (uint16_t)node;
        else if (found->ranks[node] <= rank)
            continue;
        found->ranks[node] = rank;
        found->chains[node] = *chain;
    }
}

typedef struct {
    chain_rank rank;
    uint16_t victim;
} removal;

static int compare_removals(const void *one, const void *other) {
    const removal *a = one, *b = other;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank) : a->victim - b->victim;
}

// The victims of one chain have the same rank, so sorting gathers them into one inference.
void gk_se_add_inner_chains(trace *t, const chain_base *base, inner_chains *found) {
    removal removals[MOST_CANDIDATES];
    int count = found->count;
    for (int i = 0; i < count; i++) {
        removals[i] = (removal){found->ranks[found->victims[i]], found->victims[i]};
        found->ranks[found->victims[i]] = 0;
    }
    found->count = 0;
    qsort(removals, (size_t)count, sizeof *removals, compare_removals);
    for (int first = 0, end = 0; first < count; first = end) {
        for (; end < count && removals[end].rank == removals[first].rank; end++)
            found->victims[end] = removals[end].victim;
        const inner_chain *chain = &found->chains[removals[first].victim];
        inference *added = gk_se_begin_inference(t);
        added->inner_size = chain->size;
        added->inner_id = chain->id;
        FOR_EACH_NODE(group, chain->reasons)
            if (group != NO_REASON)
                gk_se_add_losses(t, base, group, ALL_NINE);
        gk_se_add_victims(t, base, found->victims + first, end - first);
    }
}
