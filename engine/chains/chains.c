// Chains of any length, for all of a board's rivals at once: each lane supposes one of them true.
//
// A chain removes a candidate exactly when supposing it true leads, by weak and strong links in
// turn, to its being false. A strong link always joins a true candidate and a rival. So such a path
// first alternates between rivals forced on and true candidates forced off; then it crosses a weak
// link between two rivals; and the rest is a path of the first sort, read backwards. It is enough
// to follow the first sort, and to look for two forced rivals in one group.
#include "chains/position.h"
#include "lanes/vector.h"

// Sets of group kinds.
enum { CELL_GROUPS = 1 << IN_CELL, UNIT_GROUPS = (1 << GROUP_KINDS) - 1 - CELL_GROUPS };

// A rival with at least one strong link.
typedef struct {
    uint8_t causes[GROUP_KINDS]; // The homes whose loss forces it on, or else NEVER_OFF.
    uint16_t rival;
} linked_rival;

enum { NEVER_OFF = HOMES };

SPECIALISED int list_linked(const candidate_graph *graph, int kinds, unsigned strong,
                            linked_rival *linked) {
    int count = 0;
    for (int rival = 0; rival < graph->rival_count; rival++) {
        bool any = false;
        UNROLLED(kind, kinds) {
            uint8_t home = graph->rivals[rival].homes[kind];
            bool alone = ((strong >> kind) & 1) && graph->rivals_in[home][kind] == 1;
            linked[count].causes[kind] = alone ? home : NEVER_OFF;
            any |= alone;
        }
        linked[count].rival = (uint16_t)rival;
        count += any;
    }
    return count;
}

typedef struct {
    lanes forced_in[HOMES][GROUP_KINDS]; // Where some rival in the group is on.
    lanes off[HOMES + 1];                // Where the true candidate is forced off.
    lanes on[MAX_RIVALS];                // By linked rival.
} implications;

SPECIALISED void suppose_rivals(implications *found, const candidate_graph *graph, int kinds,
                                unsigned weak, int first, int count) {
    for (int home = 0; home < graph->home_count; home++)
        UNROLLED(kind, kinds)
            found->forced_in[home][kind] = NO_LANES;
    UNROLLED(kind, kinds)
        found->forced_in[NO_HOME][kind] = NO_LANES;
    for (int lane = 0; lane < count; lane++)
        UNROLLED(kind, kinds)
            if ((weak >> kind) & 1)
                add_lane(&found->forced_in[graph->rivals[first + lane].homes[kind]][kind], lane);
    for (int home = 0; home < graph->home_count; home++) {
        lanes off = NO_LANES;
        UNROLLED(kind, kinds)
            if ((weak >> kind) & 1)
                off |= found->forced_in[home][kind];
        found->off[home] = off;
    }
    found->off[NO_HOME] = found->off[NEVER_OFF] = NO_LANES;
}

// Returns where the rival is newly on.
SPECIALISED lanes follow_links(implications *found, const candidate_graph *graph, int kinds,
                               unsigned strong, unsigned weak, const linked_rival *link,
                               int index) {
    lanes on = NO_LANES;
    UNROLLED(kind, kinds)
        if ((strong >> kind) & 1)
            on |= found->off[link->causes[kind]];
    UNROLLED(kind, kinds)
        if ((weak >> kind) & 1)
            found->off[graph->rivals[link->rival].homes[kind]] |= on;
    lanes fresh = on & ~found->on[index];
    found->on[index] = on;
    return fresh;
}

// Tests the rivals from `first` on, as many as there are lanes, and returns those refuted.
SPECIALISED lanes refute_rivals(const candidate_graph *graph, int kinds, unsigned strong,
                                unsigned weak, const linked_rival *linked, int linked_count,
                                int first) {
    implications found;
    int count = graph->rival_count - first < LANES ? graph->rival_count - first : LANES;
    suppose_rivals(&found, graph, kinds, weak, first, count);
    for (int i = 0; i < linked_count; i++)
        found.on[i] = NO_LANES;

    for (;;) { // Back and forth, so that no direction of travel is slow.
        lanes fresh = NO_LANES;
        for (int i = 0; i < linked_count; i++)
            fresh |= follow_links(&found, graph, kinds, strong, weak, &linked[i], i);
        if (!any_lane(fresh))
            break;
        fresh = NO_LANES;
        for (int i = linked_count - 1; i >= 0; i--)
            fresh |= follow_links(&found, graph, kinds, strong, weak, &linked[i], i);
        if (!any_lane(fresh))
            break;
    }

    lanes refuted = NO_LANES;
    for (int i = 0; i < linked_count; i++) {
        int own_lane = linked[i].rival - first;
        if (own_lane >= 0 && own_lane < LANES) // It is there already, as the supposition.
            drop_lane(&found.on[i], own_lane);
    }
    for (int i = 0; i < linked_count; i++) {
        UNROLLED(kind, kinds) {
            int home = graph->rivals[linked[i].rival].homes[kind];
            if (!((weak >> kind) & 1) || (kind >= CLASSIC_KINDS && home == NO_HOME))
                continue;
            refuted |= found.forced_in[home][kind] & found.on[i];
            found.forced_in[home][kind] |= found.on[i];
        }
    }
    return refuted;
}

SPECIALISED bool remove_refuted(gk_board *board, const candidate_graph *graph, int kinds,
                                unsigned strong, unsigned weak) {
    linked_rival linked[MAX_RIVALS + 1];
    int linked_count = list_linked(graph, kinds, strong, linked);
    bool fired = false;
    for (int first = 0; first < graph->rival_count; first += LANES) {
        lanes refuted = refute_rivals(graph, kinds, strong, weak, linked, linked_count, first);
        if (!any_lane(refuted))
            continue;
        fired = true;
        FOR_EACH_LANE(lane, refuted)
            remove_rival(board, &graph->rivals[first + lane]);
    }
    return fired;
}

SPECIALISED bool apply_chains(position *at, unsigned strong, unsigned weak) {
    const candidate_graph *graph = graph_at(at);
    return graph->diagonal ? remove_refuted(at->board, graph, GROUP_KINDS, strong, weak)
                           : remove_refuted(at->board, graph, CLASSIC_KINDS, strong, weak);
}

bool gk_xy_chain(position *at) {
    return apply_chains(at, CELL_GROUPS, UNIT_GROUPS);
}

bool gk_aic(position *at) {
    return apply_chains(at, CELL_GROUPS | UNIT_GROUPS, CELL_GROUPS | UNIT_GROUPS);
}
