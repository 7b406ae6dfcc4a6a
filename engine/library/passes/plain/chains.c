// Chains. Of two strongly linked nodes at least one is true, and of two weakly linked ones at
// most one. So along strong, weak, ..., strong, a false first end makes the last end true, and
// a victim that is weakly linked to both ends is false either way.
//
// Each candidate is tried as the victim, by a breadth-first search that starts from everything
// weakly linked to it. The first chain to come back to it is therefore a shortest one.
#include "passes/plain/chains.h"

#include "passes/catalogue.h"

// A node is a candidate; or, in a grouped chain, a digit's two or three places in a triad. Its
// `cell` is then CELLS plus the number of the triad.
typedef gk_candidate node;

// A candidate is linked strongly in its cell, row, column, box and two diagonals at most.
enum { MAX_PARTNERS = 6, NODES_EACH = CELLS + MAX_TRIADS, MOST_NODES = DIGITS * NODES_EACH };

// Some nodes of one digit.
typedef struct {
    cell_set cells;
    uint64_t triads;
} node_set;

// A strong link that the search has reached, and the one before it.
typedef struct {
    const gk_link *link;
    int previous; // An index into `reached`, or -1.
    int length;   // In strong links.
} reached_link;

typedef struct {
    gk_finder *finder;
    bool weak_in_cells;      // Weak links between cells are always allowed.
    uint64_t groups[DIGITS]; // The triads that are nodes.
    gk_link strong[NODES_EACH][DIGITS][MAX_PARTNERS];
    uint8_t strong_count[NODES_EACH][DIGITS];

    node_set entered[DIGITS];      // Nodes at which a strong link has begun,
    bool left[DIGITS][NODES_EACH]; // and those at which one has ended.
    reached_link reached[MOST_NODES];
    int count;
    const reached_link *last; // Of the chain that was found.
} chain_search;

static cell_set cells_of(const chain_search *search, node some) {
    const gk_finder *finder = search->finder;
    return some.cell < CELLS ? only_cell(some.cell)
                             : finder->geometry->triads[some.cell - CELLS].cells &
                                   candidates_of(finder->board, some.digit);
}

static void add_strong_link(chain_search *search, node one, node other, int unit) {
    search->strong[one.cell][one.digit][search->strong_count[one.cell][one.digit]++] =
        strong_link(one, other, unit);
    search->strong[other.cell][other.digit][search->strong_count[other.cell][other.digit]++] =
        strong_link(other, one, unit);
}

static void link_if_two(chain_search *search, gk_group group) {
    gk_candidate pair[DIGITS];
    if (gk_group_candidates(search->finder->geometry, search->finder->board, group, pair) == 2)
        add_strong_link(search, pair[0], pair[1], group.unit);
}

// Links each group to any node with which it makes up all the digit's places in a unit.
static void link_groups(chain_search *search, int digit) {
    const gk_geometry *geometry = search->finder->geometry;
    for (int triad = 0; triad < geometry->triad_count; triad++) {
        node group = candidate_at(CELLS + triad, digit);
        cell_set cells = cells_of(search, group);
        if (count_cells(cells) < 2)
            continue;
        for (int side = 0; side < 2; side++) {
            int unit = side ? geometry->triads[triad].box : geometry->triads[triad].line;
            cell_set places = places_in(search->finder, digit, unit);
            if (is_one_cell(places & ~cells))
                add_strong_link(search, group, candidate_at(first_cell(places & ~cells), digit),
                                unit);
            FOR_EACH_BIT(earlier, places != cells ? search->groups[digit] : 0) {
                node other = candidate_at(CELLS + earlier, digit);
                if ((cells | cells_of(search, other)) == places &&
                    cells_of(search, other) != places)
                    add_strong_link(search, group, other, unit);
            }
        }
        search->groups[digit] |= UINT64_C(1) << triad;
    }
}

// The cells in which `digit` would be weakly linked to the node.
static cell_set weak_cells(const chain_search *search, node some, int digit) {
    const gk_geometry *geometry = search->finder->geometry;
    if (some.cell >= CELLS)
        return digit == some.digit ? seeing_all(geometry, cells_of(search, some), ALL_CELLS) : 0;
    if (digit == some.digit)
        return geometry->peers[some.cell];
    return search->weak_in_cells ? only_cell(some.cell) : 0;
}

static void follow_strong_links(chain_search *search, node from, int previous) {
    int length = previous < 0 ? 1 : search->reached[previous].length + 1;
    for (int i = 0; i < search->strong_count[from.cell][from.digit]; i++) {
        const gk_link *link = &search->strong[from.cell][from.digit][i];
        if (search->left[link->to.digit][link->to.cell])
            continue;
        search->left[link->to.digit][link->to.cell] = true;
        search->reached[search->count++] = (reached_link){link, previous, length};
    }
}

static void follow_weak_links(chain_search *search, node from, int previous) {
    digit_set digits = search->weak_in_cells ? (1U << DIGITS) - 1 : 1U << from.digit;
    FOR_EACH_BIT(digit, digits) {
        cell_set cells = weak_cells(search, from, digit) & ~search->entered[digit].cells &
                         candidates_of(search->finder->board, digit);
        search->entered[digit].cells |= cells;
        FOR_EACH_CELL(cell, cells)
            follow_strong_links(search, candidate_at(cell, digit), previous);
    }
    FOR_EACH_BIT(triad, search->groups[from.digit] & ~search->entered[from.digit].triads) {
        node group = candidate_at(CELLS + triad, from.digit);
        if (cells_of(search, group) & ~weak_cells(search, from, from.digit))
            continue;
        search->entered[from.digit].triads |= UINT64_C(1) << triad;
        follow_strong_links(search, group, previous);
    }
}

static int find_chain(void *context, gk_candidate victim) {
    chain_search *search = context;
    memset(search->entered, 0, sizeof search->entered);
    for (; search->count > 0; search->count--) {
        node end = search->reached[search->count - 1].link->to;
        search->left[end.digit][end.cell] = false;
    }
    follow_weak_links(search, victim, -1);
    for (int i = 0; i < search->count; i++) {
        const reached_link *last = search->last = &search->reached[i];
        if (has_cell(weak_cells(search, last->link->to, victim.digit), victim.cell))
            return last->length;
        if (last->length < search->finder->size)
            follow_weak_links(search, last->link->to, i);
    }
    return 0;
}

// A link is drawn to the first cell of a group.
static gk_candidate first_of(const chain_search *search, node some) {
    return candidate_at(first_cell(cells_of(search, some)), some.digit);
}

static gk_link link_between(const chain_search *search, node from, node to) {
    const gk_geometry *geometry = search->finder->geometry;
    gk_link link = weak_link(geometry, first_of(search, from), first_of(search, to));
    cell_set both = cells_of(search, from) | cells_of(search, to);
    for (int unit = geometry->unit_count - 1; count_cells(both) > 2 && unit >= 0; unit--)
        link.unit = both & ~geometry->unit_sets[unit] ? link.unit : (int8_t)unit;
    return link;
}

static void report_chain(void *context) {
    const chain_search *search = context;
    gk_link links[2 * ANY];
    gk_set nodes[2 * ANY];
    gk_step step = {.links = links,
                    .link_count = 2 * search->last->length - 1,
                    .is_chain = true,
                    .sets = nodes};
    for (const reached_link *at = search->last;; at = &search->reached[at->previous]) {
        links[2 * at->length - 2] = *at->link;
        if (at->previous < 0)
            break;
        links[2 * at->length - 3] =
            link_between(search, search->reached[at->previous].link->to, at->link->from);
    }
    node first = links[0].from, last = search->last->link->to;
    for (int digit = 0; digit < DIGITS; digit++)
        step.removals[digit] = weak_cells(search, first, digit) & weak_cells(search, last, digit);

    bool is_grouped = search->finder->pass == GRADOKU_GROUPED_AIC;
    step.reason[0] = is_grouped ? "By a grouped chain, {start}" : "By a chain, {start}";
    step.reason[1] = same_candidate(first, last) ? "" : " or {end}";
    for (int i = 0; i < step.link_count; i += 2) {
        for (int end = 0; end < 2; end++) {
            node *some = end ? &links[i].to : &links[i].from;
            add_cells(&step, cells_of(search, *some));
            ADD(step, digit, some->digit);
            if (is_grouped)
                nodes[step.set_count++] =
                    (gk_set){cells_of(search, *some), 1U << some->digit, links[i].unit};
            *some = first_of(search, *some);
        }
        if (links[i].unit != NO_UNIT)
            ADD(step, unit, links[i].unit);
    }
    gk_report_step(search->finder, &step);
}

void gk_report_chains(gk_finder *finder, const chain_source *source) {
    gk_candidate victims[CANDIDATES];
    int lengths[CANDIDATES], count = 0, longest = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        FOR_EACH_CELL(cell, candidates_of(finder->result, digit)) {
            victims[count] = candidate_at(cell, digit);
            lengths[count] = source->find(source->context, victims[count]);
            longest = lengths[count] > longest ? lengths[count] : longest;
            count += lengths[count] > 0;
        }
    }
    // A chain can have several victims. Going by length tells each with a shortest chain.
    for (int length = 1; length <= longest; length++)
        for (int i = 0; i < count; i++)
            if (lengths[i] == length && has_candidate(finder->result, victims[i]) &&
                source->find(source->context, victims[i]))
                source->report(source->context);
}

void gk_plain_chain(gk_finder *finder) {
    bool is_xy = finder->pass == GRADOKU_XY_CHAIN, is_grouped = finder->pass == GRADOKU_GROUPED_AIC;
    chain_search search = {finder, .weak_in_cells = is_grouped || finder->pass == GRADOKU_AIC};
    for (int cell = 0; (is_xy || search.weak_in_cells) && cell < CELLS; cell++)
        link_if_two(&search, cell_group(cell));
    for (int unit = 0; !is_xy && unit < finder->geometry->unit_count; unit++)
        for (int digit = 0; digit < DIGITS; digit++)
            link_if_two(&search, unit_group(unit, digit));
    for (int digit = 0; is_grouped && digit < DIGITS; digit++)
        link_groups(&search, digit);
    gk_report_chains(finder, &(chain_source){find_chain, report_chain, &search});
}
