// Chains. Of two strongly linked candidates at least one is true, and of two weakly linked ones at
// most one. So along strong, weak, ..., strong, a false first end makes the last end true, and
// a victim that is weakly linked to both ends is false either way.
//
// Each candidate is tried as the victim, by a breadth-first search that starts from everything
// weakly linked to it. The first chain to come back to it is therefore a shortest one.
#include "passes/plain/finder.h"

// A candidate is linked strongly in its cell, row, column, box and two diagonals at most.
enum { MAX_PARTNERS = 6 };

typedef struct {
    gk_finder *finder;
    bool strong_in_units, strong_in_cells;
    bool weak_in_cells; // Weak links between cells are always allowed.
    gk_link strong[CELLS][DIGITS][MAX_PARTNERS];
    uint8_t strong_count[CELLS][DIGITS];
} link_graph;

// A strong link that the search has reached, and the one before it.
typedef struct {
    const gk_link *link;
    int previous; // An index into `reached`, or -1.
    int length;   // In strong links.
} reached_link;

typedef struct {
    const link_graph *graph;
    cell_set entered[DIGITS]; // Candidates at which a strong link has begun,
    cell_set left[DIGITS];    // and those at which one has ended.
    reached_link reached[CANDIDATES];
    int count;
} chain_search;

static void link_if_two(link_graph *graph, gk_group group) {
    gk_candidate pair[DIGITS];
    if (gk_group_candidates(graph->finder->geometry, graph->finder->board, group, pair) != 2)
        return;
    for (int end = 0; end < 2; end++) {
        gk_candidate from = pair[end];
        int index = graph->strong_count[from.cell][from.digit]++;
        graph->strong[from.cell][from.digit][index] = strong_link(from, pair[!end], group.unit);
    }
}

static void find_strong_links(link_graph *graph) {
    if (graph->strong_in_cells)
        for (int cell = 0; cell < CELLS; cell++)
            link_if_two(graph, cell_group(cell));
    if (graph->strong_in_units)
        for (int unit = 0; unit < graph->finder->geometry->unit_count; unit++)
            for (int digit = 0; digit < DIGITS; digit++)
                link_if_two(graph, unit_group(unit, digit));
}

// The cells in which `digit` would be weakly linked to the candidate.
static cell_set weak_cells(const link_graph *graph, gk_candidate candidate, int digit) {
    if (digit == candidate.digit)
        return graph->finder->geometry->peers[candidate.cell];
    return graph->weak_in_cells ? only_cell(candidate.cell) : 0;
}

static void follow_strong_links(chain_search *search, gk_candidate from, int previous) {
    const link_graph *graph = search->graph;
    int length = previous < 0 ? 1 : search->reached[previous].length + 1;
    for (int i = 0; i < graph->strong_count[from.cell][from.digit]; i++) {
        const gk_link *link = &graph->strong[from.cell][from.digit][i];
        if (has_cell(search->left[link->to.digit], link->to.cell))
            continue;
        search->left[link->to.digit] |= only_cell(link->to.cell);
        search->reached[search->count++] = (reached_link){link, previous, length};
    }
}

static void follow_weak_links(chain_search *search, gk_candidate from, int previous) {
    const link_graph *graph = search->graph;
    digit_set digits = graph->weak_in_cells ? (1U << DIGITS) - 1 : 1U << from.digit;
    FOR_EACH_BIT(digit, digits) {
        cell_set cells = weak_cells(graph, from, digit) & ~search->entered[digit] &
                         candidates_of(graph->finder->board, digit);
        search->entered[digit] |= cells;
        FOR_EACH_CELL(cell, cells)
            follow_strong_links(search, candidate_at(cell, digit), previous);
    }
}

// The last link of a shortest chain that removes the victim, or null.
static const reached_link *find_chain(chain_search *search, gk_candidate victim) {
    memset(search->entered, 0, sizeof search->entered);
    memset(search->left, 0, sizeof search->left);
    search->count = 0;
    follow_weak_links(search, victim, -1);
    for (int i = 0; i < search->count; i++) {
        const reached_link *last = &search->reached[i];
        if (has_cell(weak_cells(search->graph, last->link->to, victim.digit), victim.cell))
            return last;
        if (last->length < search->graph->finder->size)
            follow_weak_links(search, last->link->to, i);
    }
    return NULL;
}

static void report_chain(const chain_search *search, const reached_link *last) {
    const link_graph *graph = search->graph;
    gk_link links[2 * CANDIDATES];
    gk_step step = {.links = links, .link_count = 2 * last->length - 1, .is_chain = true};
    const reached_link *at = last;
    for (int i = step.link_count - 1; i > 0; i -= 2) {
        links[i] = *at->link;
        at = &search->reached[at->previous];
        links[i - 1] = weak_link(graph->finder->geometry, at->link->to, links[i].from);
    }
    links[0] = *at->link;

    step.reason[0] = "By a chain, {cell0} is {digit0}";
    step.reason[1] = same_candidate(links[0].from, last->link->to) ? "" : " or {end}";
    for (int i = 0; i < step.link_count; i += 2) {
        ADD(step, cell, links[i].from.cell, links[i].to.cell);
        ADD(step, digit, links[i].from.digit, links[i].to.digit);
        if (links[i].unit != NO_UNIT)
            ADD(step, unit, links[i].unit);
    }
    for (int digit = 0; digit < DIGITS; digit++)
        step.removals[digit] =
            weak_cells(graph, links[0].from, digit) & weak_cells(graph, last->link->to, digit);
    gk_report_step(graph->finder, &step);
}

void gk_plain_chain(gk_finder *finder) {
    bool is_xy = finder->pass == GRADOKU_XY_CHAIN, is_aic = finder->pass == GRADOKU_AIC;
    link_graph graph = {finder, .strong_in_units = !is_xy, .strong_in_cells = is_xy || is_aic,
                        .weak_in_cells = is_aic};
    find_strong_links(&graph);
    chain_search search = {.graph = &graph};

    gk_candidate victims[CANDIDATES];
    int lengths[CANDIDATES];
    int count = 0;
    int longest = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        FOR_EACH_CELL(cell, candidates_of(finder->result, digit)) {
            const reached_link *last = find_chain(&search, candidate_at(cell, digit));
            if (!last)
                continue;
            victims[count] = candidate_at(cell, digit);
            lengths[count++] = last->length;
            longest = last->length > longest ? last->length : longest;
        }
    }
    // A chain can have several victims. Going by length tells each with a shortest chain.
    for (int length = 1; length <= longest; length++)
        for (int i = 0; i < count; i++)
            if (lengths[i] == length && has_candidate(finder->result, victims[i]))
                report_chain(&search, find_chain(&search, victims[i]));
}
