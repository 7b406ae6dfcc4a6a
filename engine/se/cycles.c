// Cycles: a candidate's being true leads back to itself, by weak and strong links in turn.
//
// Either all of a cycle's true nodes hold or all of its false ones do, so a cell outside it that
// sees one of each, of one digit, loses that digit. Which cycles Sudoku Explainer finds depends on
// the order of its search. That search is repeated here, but only among the few candidates that a
// cycle with a victim could pass through.
#include "se/techniques.h"

typedef uint64_t home_set;

// A true node of the search, and the false one that led to it.
typedef struct {
    mark is_true, is_false;
    uint16_t parent, links;
} search_node;

typedef struct {
    const sheet *s;
    chain_kind kind;
    int base, most_links;
    choice *choice;
    uint16_t allowed[CELLS]; // Digits.
    search_node *nodes;
} cycle_search;

enum { MOST_LINKS = 32 };

static bool same_mark(mark a, mark b) {
    return a.cell == b.cell && a.digit == b.digit;
}

// Lists the marks linked to one: in its cell first, then in its box, its row and its column.
static int list_links(const cycle_search *search, mark from, bool strong, mark linked[MOST_LINKS]) {
    const sheet *s = search->s;
    int count = 0;
    unsigned digits = s->marks.digits[from.cell] ^ (1U << from.digit);
    if (search->kind != X_LINKS && (!strong || at_most_one(digits)))
        FOR_EACH_BIT(digit, digits & search->allowed[from.cell])
            linked[count++] = (mark){from.cell, (uint8_t)digit};
    const cell_address *at = &s->addresses[from.cell];
    for (int i = 0; i < 3 && (!strong || search->kind != Y_LINKS); i++) {
        unsigned spots = s->marks.spots[from.digit][at->units[i]] ^ (1U << at->positions[i]);
        if (strong && !at_most_one(spots))
            continue;
        FOR_EACH_BIT(position, spots) {
            int cell = cell_at(s, at->units[i], position);
            linked[count] = (mark){(uint8_t)cell, from.digit};
            count += (search->allowed[cell] >> from.digit) & 1;
        }
    }
    return count;
}

// Offers the cycle that ends with a node and `closing`, unless that is on it already.
static void offer_cycle(cycle_search *search, const search_node *last, mark closing) {
    const sheet *s = search->s;
    mark start = search->nodes[0].is_true;
    chain_rank rank = rank_chain(search->base, 2 * (last->links + 1), search->kind,
                                 (start.cell * DIGITS + start.digit) * 3);
    if (last->links == 0 || !is_wanted(search->choice, rank))
        return;
    victim_set by_true = {0}, by_false = {0};
    cell_set inside = 0;
    for (const search_node *node = last;; node = &search->nodes[node->parent]) {
        if (node->links && same_mark(node->is_false, closing))
            return;
        mark is_false = node->links ? node->is_false : closing;
        by_true.cells[node->is_true.digit] |= peers_of(s, node->is_true.cell);
        by_false.cells[is_false.digit] |= peers_of(s, is_false.cell);
        inside |= only_cell(node->is_true.cell) | only_cell(is_false.cell);
        if (!node->links)
            break;
    }
    for (int digit = 0; digit < DIGITS; digit++)
        by_true.cells[digit] &= by_false.cells[digit] & ~inside;
    if (!would_remove(s, &by_true))
        return;
    victim_set *victims = accept_chain(search->choice, rank);
    for (int digit = 0; digit < DIGITS; digit++)
        victims->cells[digit] |= by_true.cells[digit];
}

static bool is_solution(const sheet *s, mark m) {
    return true_digit(s, m.cell) == m.digit;
}

static void search_from(cycle_search *search, mark start) {
    uint16_t reached[CELLS] = {0};
    search_node *nodes = search->nodes;
    nodes[0] = (search_node){.is_true = start};
    for (int head = 0, count = 1; head < count; head++) {
        const search_node *node = &nodes[head];
        if (node->links >= search->most_links)
            return;
        mark weak[MOST_LINKS], strong[MOST_LINKS];
        int weak_count = list_links(search, node->is_true, false, weak);
        for (int i = 0; i < weak_count; i++) {
            // No path returns from a weak link between two rivals.
            if (is_solution(search->s, weak[i]) == is_solution(search->s, start))
                continue;
            int strong_count = list_links(search, weak[i], true, strong);
            for (int j = 0; j < strong_count; j++) {
                mark next = strong[j];
                if (same_mark(next, start)) {
                    offer_cycle(search, node, weak[i]);
                } else if (!((reached[next.cell] >> next.digit) & 1)) {
                    reached[next.cell] |= (uint16_t)(1U << next.digit);
                    nodes[count++] =
                        (search_node){next, weak[i], (uint16_t)head, (uint16_t)(node->links + 1)};
                }
            }
        }
    }
}

// A rival's homes, by the links that this kind of cycle may use.
typedef struct {
    home_set weak, strong;
} rival_homes;

static rival_homes homes_of(const linked_rival *links, chain_kind kind) {
    rival_homes homes = {0};
    UNROLLED(group, GROUP_KINDS) {
        home_set home = (home_set)1 << links->homes[group];
        bool usable = kind != (group == IN_CELL ? X_LINKS : Y_LINKS);
        homes.weak |= usable || group != IN_CELL ? home : 0;
        homes.strong |= usable && links->partners[group] != NO_PARTNER ? home : 0;
    }
    return homes;
}

// The rivals that have a strong link of one kind.
typedef struct {
    int count;
    home_set entered; // The homes that one of them can make true.
    mark marks[MOST_RIVALS];
    rival_homes homes[MOST_RIVALS];
} rival_list;

static void list_rivals(const link_graph *graph, chain_kind kind, rival_list *list) {
    list->count = 0;
    list->entered = 0;
    for (int i = 0; i < graph->linked_count; i++) {
        rival_homes homes = list->homes[list->count] = homes_of(&graph->linked[i], kind);
        list->marks[list->count] = graph->rivals[graph->linked[i].rival].is;
        list->entered |= homes.strong;
        list->count += homes.strong != 0;
    }
}

// Finds which true candidates make which others true, by up to `links` strong links.
static void find_implied(const rival_list *list, int links, home_set *implied) {
    home_set next[MOST_OPEN] = {0};
    for (int i = 0; i < list->count; i++)
        FOR_EACH_BIT(home, list->homes[i].weak & list->entered)
            next[home] |= list->homes[i].strong;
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

// The homes on closed paths through a rival, if one of those might have a victim that sees it.
static home_set promising_ring(const link_graph *graph, const sheet *s, mark rival,
                               rival_homes homes, const home_set *implied) {
    home_set onward = 0, ring = 0;
    FOR_EACH_BIT(home, homes.strong)
        onward |= implied[home] & ~homes.strong;
    cell_set seeing_truth = 0;
    FOR_EACH_BIT(home, onward) {
        mark truth = graph->truths[home];
        if (!(implied[home] & homes.weak))
            continue;
        ring |= (home_set)1 << home;
        seeing_truth |= truth.digit == rival.digit ? peers_of(s, truth.cell) : 0;
    }
    bool has_victim = seeing_truth & peers_of(s, rival.cell) & s->board.places[rival.digit];
    return has_victim ? ring | homes.strong : 0;
}

static void allow(cycle_search *search, mark m) {
    search->allowed[m.cell] |= (uint16_t)(1U << m.digit);
}

void gk_se_offer_cycles(const link_graph *graph, const sheet *s, chain_kind kind, choice *c) {
    int base = kind == MIXED_LINKS ? SE_MIXED_CHAIN : SE_PURE_CYCLE, most_links = 1;
    while (most_links < MOST_OPEN && is_wanted(c, rank_chain(base, 2 * most_links + 2, kind, 0)))
        most_links++;
    if (most_links < 2)
        return;
    rival_list list;
    list_rivals(graph, kind, &list);
    home_set implied[MOST_OPEN], ring = 0;
    find_implied(&list, most_links - 1, implied);
    for (int i = 0; i < list.count; i++)
        ring |= promising_ring(graph, s, list.marks[i], list.homes[i], implied);
    if (!ring)
        return;

    search_node nodes[MOST_CANDIDATES];
    cycle_search search = {s, kind, base, most_links, c, .nodes = nodes};
    FOR_EACH_BIT(home, ring)
        allow(&search, graph->truths[home]);
    for (int i = 0; i < list.count; i++)
        if ((list.homes[i].strong & ring) && __builtin_popcountll(list.homes[i].weak & ring) >= 2)
            allow(&search, list.marks[i]);
    FOR_EACH_CELL(cell, s->board.open)
        FOR_EACH_BIT(digit, search.allowed[cell])
            search_from(&search, (mark){(uint8_t)cell, (uint8_t)digit});
}
