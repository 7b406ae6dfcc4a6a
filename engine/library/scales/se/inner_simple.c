// Whatever a cycle removes, a forcing chain does too. So the screen's refuted nodes are the only
// starts of forcing chains, and their chains say how long a cycle may be and still come first.
#include "scales/se/inner_simple.h"

typedef struct {
    const pencil_marks *marks;
    const link_screen *screen;
    walker *w;
    inner_chains *found;
    node_set refuted;
    cell_set refuted_places[DIGITS];
} simple_search;

static inner_chain chain_to(const walker *w, const walk_step *last, attempt way, int size) {
    inner_chain chain = {size, .id = (uint64_t)turn_of(w->steps[0].last.next, way)};
    for (const walk_step *step = last; step->links; step = &w->steps[step->parent]) {
        mix_into_id(&chain, (uint64_t)step->last.via << 16 | step->last.next);
        add_node(&chain.reasons, step->last.strong_group);
        if (way == FOR_CYCLES)
            add_node(&chain.reasons, step->last.weak_group);
    }
    return chain;
}

// A chain has two nodes for each strong link, and two more if it refutes its start.
static void try_forcing_chain(simple_search *search, int start, attempt way) {
    walker *w = search->w;
    int cell = start / DIGITS, extra = way == AS_TRUE ? 2 : 0, turn = turn_of(start, way);
    unsigned digits = digits_removed(search->found, start, way == AS_TRUE ? IS_FALSE : IS_TRUE);
    chain_rank last_useful = last_useful_rank(search->found, cell, digits);
    int most_links = last_useful == NO_CHAIN ? MOST_CANDIDATES : 0;
    while (most_links < MOST_CANDIDATES &&
           rank_forcing_chain(w->kind, 2 * (most_links + 1) + extra, turn) <= last_useful)
        most_links++;
    const walk_step *last =
        (way == AS_TRUE ? gk_se_walk_to_refute : gk_se_walk_to_prove)(w, start, most_links);
    if (!last)
        return;
    inner_chain chain = chain_to(w, last, way, 2 * last->links + extra);
    gk_se_keep_chain(search->found, rank_forcing_chain(w->kind, chain.size, turn), &chain, cell,
                     digits);
}

static void try_forcing_chains(simple_search *search) {
    const walker *w = search->w;
    node_set provable = {0};
    FOR_EACH_NODE(node, search->refuted) {
        try_forcing_chain(search, node, AS_TRUE);
        for (int i = 0; i < w->partner_counts[node]; i++)
            add_node(&provable, w->partners[node][i].next);
    }
    FOR_EACH_NODE(node, provable)
        try_forcing_chain(search, node, AS_FALSE);
}

static void try_cycles_from(simple_search *search, int start, int most_links) {
    walker *w = search->w;
    gk_se_walk_around(w, start, most_links);
    for (int i = 0; i < w->closing_count; i++) {
        const walk_step *closing = &w->closings[i];
        victim_set victims;
        if (!gk_se_cycle_victims(w, closing, search->refuted_places, &victims))
            continue;
        inner_chain chain = chain_to(w, closing, FOR_CYCLES, 2 * closing->links);
        chain_rank rank = rank_cycle(w->kind, closing->links, turn_of(start, FOR_CYCLES) + i);
        for (int digit = 0; digit < DIGITS; digit++)
            FOR_EACH_CELL(cell, victims.cells[digit])
                gk_se_keep_chain(search->found, rank, &chain, cell, 1U << digit);
    }
}

// A cycle's last hop is from a node that the start makes true, through a partner of the start.
static bool may_start_cycle(const simple_search *search, int start) {
    const walker *w = search->w;
    const se_puzzle *s = w->s;
    for (int i = 0; i < w->partner_counts[start]; i++) {
        const node_address *at = &s->nodes[w->partners[start][i].next];
        UNROLLED(kind, GROUP_KINDS) {
            FOR_EACH_BIT(position, w->linked.groups[at->groups[kind]] & at->fresh[kind]) {
                int last = s->members[at->groups[kind]][position];
                if (last != start && implies(search->screen, (size_t)start, (size_t)last))
                    return true;
            }
        }
    }
    return false;
}

static void try_cycles(simple_search *search) {
    const walker *w = search->w;
    chain_rank last_useful = 0;
    FOR_EACH_NODE(node, search->refuted) {
        chain_rank rank = last_useful_rank(search->found, node / DIGITS, 1U << node % DIGITS);
        last_useful = rank > last_useful ? rank : last_useful;
    }
    int most_links = 1;
    while (most_links < MOST_CANDIDATES && rank_cycle(w->kind, most_links + 1, 0) <= last_useful)
        most_links++;
    uint16_t starts[CANDIDATES + 8];
    for (int i = 0, count = list_nodes(w->s, w->linked.digits, starts); i < count; i++)
        if (may_start_cycle(search, starts[i]))
            try_cycles_from(search, starts[i], most_links);
}

void gk_se_find_simple_chains(const trace *t, link_screen *screen, walker *w, inner_chains *found) {
    simple_search search = {&t->marks, screen, w, .found = found};
    uint16_t area[CELLS] = {0};
    if (!gk_se_find_refuted(screen, t, &search.refuted, area))
        return;
    FOR_EACH_NODE(node, search.refuted) {
        search.refuted_places[node % DIGITS] |= only_cell(node / DIGITS);
        area[node / DIGITS] |= (uint16_t)(1U << node % DIGITS);
    }
    // The mixed links go first, as they settle every victim, which bounds the other walks.
    for (chain_kind kind = MIXED_LINKS; kind >= X_LINKS; kind--) {
        gk_se_begin_walks(w, screen->base->s, &t->marks, area, kind);
        if (kind != Y_LINKS)
            try_forcing_chains(&search);
        try_cycles(&search);
    }
}
