// Cell and region forcing chains: whichever candidate of a group is true, static links lead to the
// same conclusion. The proof's size is the sum of the branches, each a shortest path.
//
// Lanes find the group with the best proof. Only that one is then traced in Sudoku Explainer's
// order, which decides between its conclusions.
#include "scales/se/techniques.h"

// A group, with a branch for each of its members.
typedef struct {
    int group, first, count;     // The first member is a node.
    int branches[DIGITS];        // As numbered in reach.h.
    lanes concluded[MOST_PARTS]; // The rivals that all of them have made false so far.
} branching;

enum { MOST_BRANCHINGS = MOST_OPEN * GROUP_KINDS + 1 };

// Sudoku Explainer tries a group only from its first member, and only if that cell has three or
// more candidates. A group of two would give a single chain.
static int list_branchings(const reach *r, const se_puzzle *s, int last_kind,
                           branching *branchings) {
    const link_graph *graph = &r->graph;
    struct {
        int count, at[DIGITS];
    } rivals[MOST_OPEN][GROUP_KINDS];
    for (int home = 0; home < graph->home_count; home++)
        UNROLLED(kind, GROUP_KINDS)
            rivals[home][kind].count = 0;
    for (int rival = 0; rival < graph->rival_count; rival++) {
        UNROLLED(kind, GROUP_KINDS) {
            int home = graph->rivals[rival].homes[kind];
            rivals[home][kind].at[rivals[home][kind].count++] = supposing_rival(r, rival);
        }
    }
    int count = 0;
    for (int home = 0; home < graph->home_count; home++) {
        const node_address *at =
            &s->nodes[node_of(graph->truths[home].cell, graph->truths[home].digit)];
        for (int kind = 0; kind <= last_kind; kind++) {
            int group = at->groups[kind],
                first = s->members[group][lowest_bit(s->marks.groups[group])];
            branching *next = &branchings[count];
            next->group = group;
            next->first = first;
            next->count = 1 + rivals[home][kind].count;
            next->branches[0] = home;
            memcpy(next->branches + 1, rivals[home][kind].at, (DIGITS - 1) * sizeof(int));
            CLEAR_SMALL(next->concluded);
            count += (next->count > 2) & (count_bits(s->marks.digits[first / DIGITS]) > 2);
        }
    }
    return count;
}

// It goes through a cell's digits, each in its three units, and tries the cell itself last. The
// turn ends with the number of the group.
static chain_rank rank_branching(const branching *split, int nodes) {
    bool is_cell = split->group < CELLS;
    int digit = is_cell ? DIGITS : split->first % DIGITS;
    int role = is_cell ? 0 : role_of_unit(unit_of_group(split->group));
    int turn = then_by(then_by(split->first / DIGITS, digit, DIGITS + 1), role, 3);
    return rank_chain(SE_MULTIPLE_CHAINS, nodes, is_cell ? CELL_CHAINS : REGION_CHAINS,
                      then_by(turn, split->group, GROUPS));
}

// The strong links that a branch needs to make a rival false; one more than the level if too many.
static int links_to(reach *r, int supposition, int rival) {
    int links = r->level + 1;
    while (links > 0 && falsifies(r, links - 1, supposition, rival))
        links--;
    return links;
}

static int nodes_to_refute(reach *r, const branching *split, int rival) {
    int nodes = 0;
    for (int i = 0; i < split->count; i++)
        nodes += 2 * links_to(r, split->branches[i], rival) + 2;
    return nodes;
}

// The size of a proof of the truth at a home. Each branch gets there one link after it has made any
// of that truth's partners false.
static int nodes_to_prove(reach *r, const branching *split, int home) {
    int nodes = 0;
    for (int i = 0; i < split->count; i++) {
        int fewest = r->level;
        UNROLLED(kind, GROUP_KINDS) {
            int partner = r->graph.partners[home][kind];
            int links = partner == NO_RIVAL ? fewest : links_to(r, split->branches[i], partner);
            fewest = links < fewest ? links : fewest;
        }
        nodes += 2 * (fewest + 1) + 1;
    }
    return nodes;
}

static void offer(const branching *split, int nodes, chain_rank *best) {
    chain_rank rank = rank_branching(split, nodes);
    *best = rank < *best ? rank : *best;
}

static void offer_conclusions(reach *r, const branching *split, int rival, chain_rank *best) {
    int nodes = nodes_to_refute(r, split, rival);
    offer(split, nodes, best);
    // A proof of one of the rival's partners is at best one node shorter in each branch.
    if (nodes - split->count > nodes_of_rank(*best))
        return;
    UNROLLED(kind, GROUP_KINDS) {
        int home = r->graph.rivals[rival].homes[kind];
        if (r->graph.partners[home][kind] == rival)
            offer(split, nodes_to_prove(r, split, home), best);
    }
}

// The rivals of one part that all the branches make false within the present level.
static inline lanes agreed_on(reach *r, const branching *split, int part) {
    const lanes *falsified = falsified_at(r, r->level, part);
    lanes agreed = falsified[split->branches[0]] & falsified[split->branches[1]] &
                   falsified[split->branches[2]];
    for (int i = 3; i < split->count; i++)
        agreed &= falsified[split->branches[i]];
    return agreed;
}

static void offer_level(reach *r, branching *branchings, int count, chain_rank *best) {
    for (int part = 0; part < r->part_count; part++) {
        for (branching *split = branchings; split < branchings + count; split++) {
            lanes fresh = agreed_on(r, split, part) & ~split->concluded[part];
            if (!any_lane(fresh))
                continue;
            split->concluded[part] |= fresh;
            FOR_EACH_LANE(lane, fresh)
                offer_conclusions(r, split, part * LANES + lane, best);
        }
    }
}

// The search for a single chain has left the graph of this board.
int gk_se_multiple_chains(se_puzzle *s, scratch *room, int size) {
    (void)size;
    reach *r = &room->chains;
    branching branchings[MOST_BRANCHINGS];
    chain_rank best = NO_CHAIN;
    int count = list_branchings(r, s, IN_COLUMN, branchings);
    gk_se_begin_reach(r, false, ALL_RIVALS);
    // A proof that is new at level k has a branch of 2k + 2 nodes, and two more of at least two.
    while (2 * (r->level + 1) + 6 <= nodes_of_rank(best)) {
        gk_se_extend_reach(r);
        if (!gk_se_complete_level(r))
            break;
        offer_level(r, branchings, count, &best);
    }
    return best == NO_CHAIN ? SE_NOTHING
                            : gk_se_split_group(s, &room->dynamic, turn_of_rank(best) % GROUPS);
}

void gk_se_find_cell_victims(const se_puzzle *s, reach *r, lanes victims[MOST_PARTS]) {
    branching branchings[MOST_BRANCHINGS];
    int count = list_branchings(r, s, IN_CELL, branchings);
    gk_se_begin_reach(r, false, ALL_RIVALS);
    do
        gk_se_extend_reach(r);
    while (gk_se_complete_level(r) &&
           chain_rating(SE_MULTIPLE_CHAINS, 2 * r->level + 8) <= s->rating);
    for (int part = 0; part < r->part_count; part++) {
        for (branching *split = branchings; split < branchings + count; split++) {
            lanes agreed = agreed_on(r, split, part) & ~victims[part];
            FOR_EACH_LANE(lane, agreed)
                if (chain_rating(SE_MULTIPLE_CHAINS,
                                 nodes_to_refute(r, split, part * LANES + lane)) <= s->rating)
                    add_lane(&victims[part], lane);
        }
    }
}
