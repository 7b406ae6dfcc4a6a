// Forcing chains: a candidate's being true leads, by static links, to its being false, or the
// reverse. Sudoku Explainer sorts them together with the cycles.
#include "scales/se/techniques.h"

// Whether the truth at a home, supposed false, comes out true within the present level. It does if
// one of its partners, which is then true, makes false another: the `rival`.
static bool proves_itself(reach *r, int home, int rival) {
    for (int kind = r->one_digit ? IN_BOX : IN_CELL; kind < GROUP_KINDS; kind++) {
        int partner = r->graph.partners[home][kind];
        if (partner != NO_RIVAL && falsifies(r, r->level - 1, supposing_rival(r, partner), rival))
            return true;
    }
    return false;
}

// The `rank` still lacks its turn.
static void offer_settled(const se_puzzle *s, gk_candidate start, attempt way, chain_rank rank,
                          chain_choice *choice) {
    int turn = turn_of(node_of(start.cell, start.digit), way);
    offer_chain(choice, s, rank + (chain_rank)turn, start.cell, start.digit);
}

// Offers the chain that refutes a rival, and those just as long that prove one of its partners.
static void offer_refutation(reach *r, const se_puzzle *s, int rival, chain_rank rank,
                             chain_choice *choice) {
    const listed_rival *victim = &r->graph.rivals[rival];
    offer_settled(s, victim->is, AS_TRUE, rank, choice);
    for (int kind = r->one_digit ? IN_BOX : IN_CELL; kind < GROUP_KINDS; kind++) {
        int home = victim->homes[kind];
        if (r->graph.partners[home][kind] == rival && proves_itself(r, home, rival))
            offer_settled(s, r->graph.truths[home], AS_FALSE, rank, choice);
    }
}

static void offer_forcing_chains(reach *r, const se_puzzle *s, chain_kind kind,
                                 chain_choice *choice) {
    if (!is_wanted(choice, rank_forcing_chain(kind, 0, 0)))
        return;
    gk_se_begin_reach(r, kind == X_LINKS, true);
    lanes offered[MOST_PARTS] = {0};
    for (int nodes = 4; is_wanted(choice, rank_forcing_chain(kind, nodes, 0)); nodes += 2) {
        if (r->level > 0 && !gk_se_complete_level(r))
            break;
        gk_se_extend_reach(r);
        for (int part = 0; part < r->part_count; part++) {
            lanes fresh = r->parts[part].refuted & ~offered[part];
            offered[part] |= fresh;
            FOR_EACH_LANE(lane, fresh)
                offer_refutation(r, s, part * LANES + lane, rank_forcing_chain(kind, nodes, 0),
                                 choice);
        }
    }
}

// Whether a cycle at most one link longer than the level could have a victim. That needs a weak
// link from a rival to a truth in a unit with a third place. The cycle closes if the rival's being
// false makes a partner of that truth false.
static bool has_useful_cycle(const reach *r) {
    const link_graph *graph = &r->graph;
    bool found = false;
    for (const linked_rival *links = graph->linked; links < graph->linked + graph->linked_count;
         links++) {
        for (int kind = IN_BOX; kind < GROUP_KINDS; kind++) {
            if (links->partners[kind] < NO_PARTNER)
                continue;
            UNROLLED(other, GROUP_KINDS) {
                int partner = graph->partners[links->homes[kind]][other];
                found |=
                    partner != NO_RIVAL &&
                    has_lane(&r->parts[partner / LANES].if_false[links->rival], partner % LANES);
            }
        }
    }
    return found;
}

// A cycle removes nothing that a forcing chain with the same links does not, so cycles matter only
// where such chains exist.
static void offer_family(scratch *room, const se_puzzle *s, chain_kind kind, chain_choice *choice) {
    reach *r = &room->chains;
    chain_rank before = choice->best;
    offer_forcing_chains(r, s, kind, choice);
    if (choice->best != before && (kind == X_LINKS || has_useful_cycle(r)))
        gk_se_offer_cycles(&room->walks, &r->graph, s, kind, r->level, choice);
}

int gk_se_single_chain(se_puzzle *s, scratch *room, int size) {
    (void)size;
    reach *r = &room->chains;
    chain_choice choice = {.best = NO_CHAIN};
    gk_se_find_links(&r->graph, s);
    offer_family(room, s, X_LINKS, &choice);
    offer_family(room, s, MIXED_LINKS, &choice);
    if (choice.best != NO_CHAIN) // A Y-cycle of three cells or two is a naked set.
        gk_se_offer_cycles(&room->walks, &r->graph, s, Y_LINKS, 4, &choice);
    return apply_choice(s, &choice);
}
