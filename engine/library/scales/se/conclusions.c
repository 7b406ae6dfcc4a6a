#include "scales/se/conclusions.h"

// The ends of a proof: one node, as each branch knows it.
typedef struct {
    chain_kind kind;
    int turn, group;
    int count, node;
    const trace *const *branches; // There are `count` of these, and of the node's `states`.
    node_state states[DIGITS];
    int conclusion; // The node that it settles, with this value.
    node_state value;
} proof;

typedef struct {
    int count, total;
    uint64_t ids[DIGITS * MOST_CANDIDATES];
} inner_tally;

static void count_once(inner_tally *tally, const inference *inner) {
    bool is_known = false;
    for (int i = 0; i < tally->count; i++)
        is_known |= tally->ids[i] == inner->inner_id;
    if (is_known || !inner->inner_size)
        return;
    tally->ids[tally->count++] = inner->inner_id;
    tally->total += inner->inner_size;
}

// Each distinct inner chain counts once, whichever branches it is in.
static int size_of_inner_chains(const proof *ends) {
    inner_tally tally;
    tally.count = tally.total = 0;
    for (int i = 0; i < ends->count; i++) {
        const trace *t = ends->branches[i];
        const inference *last = inference_of(t, ends->states[i]);
        if (!last->least_inner)
            continue;
        count_once(&tally, last);
        node_set removed;
        UNROLLED(k, NODE_VECTORS)
            removed.vectors[k] = last->nodes.vectors[k] & t->by_inner_chains.vectors[k];
        FOR_EACH_NODE(node, removed)
            count_once(&tally, inference_of(t, t->states[node]));
    }
    return tally.total;
}

// A proof as an inner chain: the groups that its true nodes came from, and a hash of its branches.
static inner_chain describe(const proof *ends, int size) {
    inner_chain chain = {size, .id = (uint64_t)ends->node};
    add_node(&chain.reasons, (size_t)ends->group);
    for (int i = 0; i < ends->count; i++) {
        const trace *t = ends->branches[i];
        const inference *last = inference_of(t, ends->states[i]);
        add_node(&chain.reasons, last->reason);
        for (int k = 0; k < t->true_count; k++)
            add_node(&chain.reasons, has_node(&last->nodes, t->trues[k])
                                         ? inference_of(t, t->states[t->trues[k]])->reason
                                         : NO_REASON);
        uint64_t hash = ends->states[i] & VALUE;
        UNROLLED(word, NODE_WORDS)
            hash = (hash ^ hash >> 29 ^ last->nodes.words[word]) * 0x9e3779b97f4a7c15;
        mix_into_id(&chain, hash);
    }
    return chain;
}

static inline bool would_take(const chain_reader *reader, const proof *ends, int size) {
    chain_rank rank = rank_chain(reader->rating, size, ends->kind, ends->turn);
    return reader->choice
               ? is_wanted(reader->choice, rank)
               : rank <=
                     last_useful_rank(reader->inner, ends->conclusion / DIGITS,
                                      digits_removed(reader->inner, ends->conclusion, ends->value));
}

static inline void offer(const chain_reader *reader, const proof *ends) {
    int size = 0, least_inner = 0;
    for (int i = 0; i < ends->count; i++) {
        int inner = inference_of(ends->branches[i], ends->states[i])->least_inner;
        size += proof_size(ends->branches[i], ends->states[i]);
        least_inner = inner > least_inner ? inner : least_inner;
    }
    if (!would_take(reader, ends, size + least_inner))
        return;
    if (least_inner)
        size += size_of_inner_chains(ends);
    chain_rank rank = rank_chain(reader->rating, size, ends->kind, ends->turn);
    int cell = ends->conclusion / DIGITS;
    if (reader->choice) {
        offer_chain(reader->choice, reader->base->s, rank, cell, ends->conclusion % DIGITS);
    } else {
        inner_chain chain = describe(ends, size);
        gk_se_keep_chain(reader->inner, rank, &chain, cell,
                         digits_removed(reader->inner, ends->conclusion, ends->value));
    }
}

// Chains of one kind are found by their first node; then by the `way` in which it is tried, which
// is its value or its unit; and then by the place of their conclusion in the first branch.
static int turn_of_chain(int node, int way, int place) {
    return then_by(then_by(node, way, GROUP_KINDS), place, CELLS + CANDIDATES);
}

void gk_se_offer_contradiction(const chain_reader *reader, const trace *t, int supposed) {
    if (t->clash == NO_NODE)
        return;
    node_state first = t->states[t->clash], second = t->clash_state,
               value = t->states[supposed] & VALUE;
    bool was_true = first & IS_TRUE;
    offer(reader,
          &(proof){CONTRADICTION, .turn = turn_of_chain(supposed, value, 0), .group = NO_REASON,
                   .count = 2, .node = t->clash, .branches = (const trace *[]){t, t},
                   .states = {was_true ? first : second, was_true ? second : first},
                   .conclusion = supposed, .value = value == IS_TRUE ? IS_FALSE : IS_TRUE});
}

// NOLINTBEGIN(clang-analyzer-core.uninitialized.*): a place is written before it is counted.
// The `places` index `nodes`. Keeps those whose node has this value in the trace too.
static inline int keep_shared(const trace *t, const uint16_t *nodes, node_state value,
                              uint16_t *places, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        uint16_t place = places[i];
        bool is_shared = t->states[nodes[place]] & value;
        places[kept] = place;
        kept += is_shared;
    }
    return kept;
}

void gk_se_offer_common(const chain_reader *reader, const trace *const *branches, int count,
                        int group) {
    const trace *first = branches[0];
    int start = first->trues[0];
    chain_kind kind = group == NO_REASON ? DOUBLE_CHAIN
                      : group < CELLS    ? CELL_CHAINS
                                         : REGION_CHAINS;
    int way = kind == REGION_CHAINS ? role_of_unit(unit_of_group(group)) : 0;
    proof ends = {kind, .group = group, .count = count, .branches = branches};
    for (ends.value = IS_TRUE; ends.value <= IS_FALSE; ends.value++) {
        const uint16_t *nodes = ends.value == IS_TRUE ? first->trues : first->falses;
        uint16_t places[MOST_CANDIDATES + 1];
        int shared = 0;
        for (int i = 0, all = ends.value == IS_TRUE ? first->true_count : first->false_count;
             i < all; i++) {
            places[shared] = (uint16_t)i;
            shared += (branches[1]->states[nodes[i]] & branches[count - 1]->states[nodes[i]] &
                       ends.value) != 0;
        }
        for (int i = 2; i < count - 1; i++)
            shared = keep_shared(branches[i], nodes, ends.value, places, shared);
        for (int k = 0; k < shared; k++) {
            ends.conclusion = ends.node = nodes[places[k]];
            int place = ends.value == IS_TRUE ? places[k] : CELLS + places[k]; // True nodes first.
            ends.turn = turn_of_chain(start, way, place);
            for (int i = 0; i < count; i++)
                ends.states[i] = branches[i]->states[ends.node];
            offer(reader, &ends);
        }
    }
}
// NOLINTEND(clang-analyzer-core.uninitialized.*)
