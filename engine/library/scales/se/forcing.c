// Forcing chains: a candidate's being true leads, by static links, to its being false, or the
// reverse. Sudoku Explainer sorts them together with the cycles.
#include "scales/se/techniques.h"

// Whether two rivals are joined by a chain that has a link fewer than the present ones. Its middle
// link has a rival that makes one of them false, and a truth that makes the other false.
static bool are_joined(reach *r, int one, int other) {
    int rival_level = (r->links - 1) / 2, truth_level = r->links - 2 - rival_level;
    bool found = falsifies(r, 0, supposing_rival(r, one), other);
    for (int side = 0; side < 2 && truth_level >= 0; side++) {
        int by_rival = side ? one : other, by_truth = side ? other : one;
        const lanes *rivals = falsified_at(r, rival_level, by_rival / LANES) + r->graph.home_count;
        for (int i = 0; i < r->graph.linked_count; i++) {
            const linked_rival *middle = &r->graph.linked[i];
            if (!has_lane(&rivals[middle->rival], by_rival % LANES))
                continue;
            UNROLLED(kind, GROUP_KINDS)
                found |= (middle->partners[kind] < NO_PARTNER) &
                         (kind != IN_CELL || !r->one_digit) &
                         falsifies(r, truth_level, middle->homes[kind], by_truth);
        }
    }
    return found;
}

// Whether the truth at a home, supposed false, comes out true by as many links. It does if one of
// its partners, which is then true, makes false another: the `rival`. That one is refuted too.
static bool proves_itself(reach *r, int home, int rival) {
    for (int kind = r->one_digit ? IN_BOX : IN_CELL; kind < GROUP_KINDS; kind++) {
        int partner = r->graph.partners[home][kind];
        if (partner != NO_RIVAL && partner != rival &&
            has_lane(&r->parts[partner / LANES].refuted, partner % LANES) &&
            are_joined(r, partner, rival))
            return true;
    }
    return false;
}

static chain_rank with_turn(chain_rank rank, gk_candidate start, attempt way) {
    return rank + (chain_rank)turn_of(node_of(start.cell, start.digit), way);
}

// Offers the chain that refutes a rival, and those just as long that prove one of its partners.
static void offer_refutation(reach *r, const se_puzzle *s, int rival, chain_rank rank,
                             chain_choice *choice) {
    const listed_rival *victim = &r->graph.rivals[rival];
    offer_chain(choice, s, with_turn(rank, victim->is, AS_TRUE), victim->is.cell, victim->is.digit);
    for (int kind = r->one_digit ? IN_BOX : IN_CELL; kind < GROUP_KINDS; kind++) {
        int home = victim->homes[kind];
        gk_candidate truth = r->graph.truths[home];
        chain_rank proof = with_turn(rank, truth, AS_FALSE);
        if ((r->graph.partners[home][kind] == rival) & is_wanted(choice, proof) &&
            proves_itself(r, home, rival))
            offer_chain(choice, s, proof, truth.cell, truth.digit);
    }
}

// Offers the shortest chains, of 2k + 2 nodes for k links. Returns whether there are any, unless
// not even a cycle of their length would be wanted.
static bool offer_forcing_chains(reach *r, const se_puzzle *s, chain_kind kind,
                                 chain_choice *choice) {
    gk_se_begin_reach(r, kind == X_LINKS, LINKED_RIVALS);
    bool found = false;
    while (!found && is_wanted(choice, rank_cycle(kind, r->links + 1, 0)) && lengthen_chains(r)) {
        for (int part = 0; part < r->part_count; part++) {
            if (!any_lane(r->parts[part].refuted))
                continue;
            found = true;
            FOR_EACH_LANE(lane, r->parts[part].refuted)
                offer_refutation(r, s, part * LANES + lane,
                                 rank_forcing_chain(kind, 2 * r->links + 2, 0), choice);
        }
    }
    return found;
}

// A cycle removes nothing that a forcing chain with the same links does not, so cycles matter only
// where such chains exist.
static void offer_family(scratch *room, const se_puzzle *s, chain_kind kind, chain_choice *choice) {
    reach *r = &room->chains;
    if (!offer_forcing_chains(r, s, kind, choice))
        return;
    int links = r->links;
    gk_se_offer_cycles(&room->walks, &r->graph, s, kind,
                       kind == X_LINKS ? gk_se_homes_of_x_cycles(r, choice)
                                       : gk_se_homes_of_mixed_cycles(r, links),
                       links, choice);
}

// A digit that had no X-chain has none until it changes.
static void offer_x_chains(scratch *room, se_puzzle *s, chain_choice *choice) {
    unsigned changed = 0;
    UNROLLED(digit, DIGITS)
        changed |= (unsigned)(s->examined[FOR_X_CHAINS][digit] != s->board.places[digit]) << digit;
    gk_se_find_links(&room->chains.graph, s, changed);
    offer_family(room, s, X_LINKS, choice);
    if (choice->best == NO_CHAIN)
        note_examined(s, s->examined[FOR_X_CHAINS]);
}

int gk_se_single_chain(se_puzzle *s, scratch *room, int size) {
    (void)size;
    link_graph *graph = &room->chains.graph;
    chain_choice choice = {.best = NO_CHAIN};
    if (!changed_since(s, s->examined[FOR_CHAINS])) {
        gk_se_find_links(graph, s, ALL_NINE); // The next techniques expect it.
        return SE_NOTHING;
    }
    offer_x_chains(room, s, &choice);
    bool wants_mixed = is_wanted(&choice, rank_cycle(MIXED_LINKS, 1, 0));
    if (wants_mixed) {
        gk_se_find_links(graph, s, ALL_NINE);
        offer_family(room, s, MIXED_LINKS, &choice);
    }
    if (choice.best != NO_CHAIN && is_wanted(&choice, rank_cycle(Y_LINKS, SHORTEST_Y_CYCLE, 0))) {
        home_set among = gk_se_homes_of_y_cycles(s);
        if (among && !wants_mixed)
            gk_se_find_links(graph, s, ALL_NINE);
        gk_se_offer_cycles(&room->walks, graph, s, Y_LINKS, among, SHORTEST_Y_CYCLE, &choice);
    }
    return apply_choice(s, &choice);
}
