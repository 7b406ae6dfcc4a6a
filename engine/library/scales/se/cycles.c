// Cycles: a candidate's being true leads back to itself, by weak and strong links in turn.
//
// Walking from every node is costly. So sets of homes first give the ring: the few homes through
// which a cycle with a victim could pass. Only the nodes on the ring are then walked.
#include "scales/se/techniques.h"

// A rival's homes, by the links that this kind of cycle may use.
typedef struct {
    home_set weak, strong;
} rival_homes;

static rival_homes homes_of(const linked_rival *links, chain_kind kind) {
    rival_homes homes = {0};
    UNROLLED(group, GROUP_KINDS) {
        home_set home = (home_set)1 << links->homes[group];
        bool may_be_weak = group != IN_CELL || kind != X_LINKS;
        bool may_be_strong = group == IN_CELL ? kind != X_LINKS : kind != Y_LINKS;
        homes.weak |= may_be_weak ? home : 0;
        homes.strong |= may_be_strong && links->partners[group] < NO_PARTNER ? home : 0;
    }
    return homes;
}

// A cycle passes through a rival from one home to another, and one of the two links is strong.
static bool is_on_ring(rival_homes homes, home_set ring) {
    home_set touched = homes.weak & ring;
    return !!(homes.strong & ring) & !!(touched & (touched - 1));
}

// The rivals that have a strong link of one kind, among some homes.
typedef struct {
    int count;
    home_set entered; // The homes whose truths are partners of these rivals.
    gk_candidate marks[MOST_RIVALS];
    rival_homes homes[MOST_RIVALS];
} rival_list;

static void list_rivals(const link_graph *graph, chain_kind kind, home_set among,
                        rival_list *list) {
    list->count = 0;
    list->entered = 0;
    for (int i = 0; i < graph->linked_count; i++) {
        rival_homes homes = list->homes[list->count] = homes_of(&graph->linked[i], kind);
        list->marks[list->count] = graph->rivals[graph->linked[i].rival].is;
        bool is_usable = is_on_ring(homes, among);
        list->entered |= homes.strong & among & -(home_set)is_usable;
        list->count += is_usable;
    }
}

// Finds, for each home's truth, the truths that it makes true by up to `links` strong links.
static void find_implied(const rival_list *list, int links, home_set *implied) {
    home_set next[MOST_OPEN] = {0};
    for (int i = 0; i < list->count; i++)
        FOR_EACH_BIT(home, list->homes[i].weak & list->entered)
            next[home] |= list->homes[i].strong & list->entered;
    FOR_EACH_BIT(home, list->entered) {
        home_set reached = (home_set)1 << home, newest = reached;
        for (int link = 0; link < links && newest; link++) {
            home_set found = 0;
            FOR_EACH_BIT(from, newest)
                found |= next[from];
            newest = found & ~reached;
            reached |= found;
        }
        implied[home] = reached;
    }
}

// The homes on the closed paths through a rival. It gives none unless there could be a victim: a
// candidate that sees both the rival and a truth of the same digit on those paths.
static home_set promising_ring(const link_graph *graph, const se_puzzle *s, gk_candidate rival,
                               rival_homes homes, const home_set *implied) {
    home_set onward = 0, ring = 0;
    FOR_EACH_BIT(home, homes.strong)
        onward |= implied[home] & ~homes.strong;
    cell_set seeing_truth = 0;
    FOR_EACH_BIT(home, onward) {
        gk_candidate truth = graph->truths[home];
        if (!(implied[home] & homes.weak))
            continue;
        ring |= (home_set)1 << home;
        seeing_truth |= truth.digit == rival.digit ? peers_of(s, truth.cell) : 0;
    }
    bool has_victim = seeing_truth & peers_of(s, rival.cell) & s->board.places[rival.digit];
    return has_victim ? ring | homes.strong : 0;
}

// A cycle enters a home by one rival and leaves by another. This drops homes that lack two.
static home_set without_dead_ends(const rival_list *list, home_set ring) {
    for (home_set before = 0; ring && ring != before;) {
        home_set once = 0, twice = 0, entered = 0;
        for (int i = 0; i < list->count; i++) {
            home_set usable = is_on_ring(list->homes[i], ring) ? ring : 0;
            twice |= once & list->homes[i].weak & usable;
            once |= list->homes[i].weak & usable;
            entered |= list->homes[i].strong & usable;
        }
        before = ring;
        ring = twice & entered;
    }
    return ring;
}

static void allow(uint16_t area[CELLS], gk_candidate member) {
    area[member.cell] |= (uint16_t)(1U << member.digit);
}

// Finds the nodes through which a cycle with a victim could pass, and says whether there are any.
static bool find_area(const link_graph *graph, const se_puzzle *s, const rival_list *list,
                      int most_links, uint16_t area[CELLS]) {
    home_set implied[MOST_OPEN] = {0}, ring = 0;
    find_implied(list, most_links - 1, implied);
    for (int i = 0; i < list->count; i++)
        ring |= promising_ring(graph, s, list->marks[i], list->homes[i], implied);
    ring = without_dead_ends(list, ring);
    FOR_EACH_BIT(home, ring)
        allow(area, graph->truths[home]);
    for (int i = 0; ring && i < list->count; i++)
        if (is_on_ring(list->homes[i], ring))
            allow(area, list->marks[i]);
    return ring;
}

// Returns whether one of them was wanted.
static bool offer_cycles_from(walker *w, int start, int most_links, chain_choice *choice) {
    chain_rank before = choice->best;
    most_links -= !is_wanted(choice, rank_cycle(w->kind, most_links, turn_of(start, FOR_CYCLES)));
    gk_se_walk_around(w, start, most_links);
    for (const walk_step *closing = w->closings; closing < w->closings + w->closing_count;
         closing++) {
        chain_rank rank = rank_cycle(w->kind, closing->links, turn_of(start, FOR_CYCLES));
        victim_set found;
        if (is_wanted(choice, rank) && gk_se_cycle_victims(w, closing, w->s->board.places, &found))
            *choice = (chain_choice){rank, found};
    }
    return choice->best != before;
}

// Only a shorter cycle can beat one that is found, so the ring is then drawn again, and mostly
// empty.
void gk_se_offer_cycles(walker *w, const link_graph *graph, const se_puzzle *s, chain_kind kind,
                        home_set among, int fewest_links, chain_choice *choice) {
    if (!among || !is_wanted(choice, rank_cycle(kind, fewest_links, 0)))
        return;
    rival_list list;
    list_rivals(graph, kind, among, &list);
    for (int first = 0, found = true; found;) {
        int most_links = 1;
        while (most_links < MOST_OPEN &&
               is_wanted(choice, rank_cycle(kind, most_links + 1, turn_of(first, FOR_CYCLES))))
            most_links++;
        uint16_t area[CELLS] = {0}, starts[CANDIDATES + 8];
        if (most_links < fewest_links || !find_area(graph, s, &list, most_links, area))
            return;
        gk_se_begin_walks(w, s, &s->marks, area, kind);
        found = false;
        for (int i = 0, count = list_nodes(s, w->linked.digits, starts); i < count && !found; i++) {
            if (starts[i] < first)
                continue;
            found = offer_cycles_from(w, starts[i], most_links, choice);
            first = starts[i] + 1;
        }
    }
}
