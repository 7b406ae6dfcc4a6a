#include "scales/se/walk.h"

#include "simd/cell_vector.h"

// To spare a branch, here and below, an entry is always written but counted only if it is wanted.
static inline void find_partners(walker *w, const pencil_marks *marks, const uint16_t *area,
                                 size_t node) {
    const se_puzzle *s = w->s;
    const node_address *at = &s->nodes[node];
    unsigned kinds = w->kind == X_LINKS   ? ~(1U << IN_CELL)
                     : w->kind == Y_LINKS ? 1U << IN_CELL
                                          : ~0U;
    size_t count = 0;
    UNROLLED(kind, GROUP_KINDS) {
        unsigned others = marks->groups[at->groups[kind]] & at->others[kind];
        int position = lowest_bit(others | 1U << 8); // Any will do if there are no others.
        uint16_t partner = s->members[at->groups[kind]][position];
        w->partners[node][count] = (hop){(uint16_t)node, partner, .strong_group = at->groups[kind]};
        unsigned is_in_area = (area[partner / DIGITS] >> partner % DIGITS) & 1;
        count += (count_bits(others) == 1) & (kinds >> kind) & is_in_area;
    }
    w->partner_counts[node] = (uint8_t)count;
    w->ranges[node] = (struct hop_range){0};
    UNROLLED(kind, GROUP_KINDS)
        w->linked.groups[at->groups[kind]] |= (uint16_t)(count ? ~at->others[kind] : 0);
}

void gk_se_begin_walks(walker *w, const se_puzzle *s, const pencil_marks *marks,
                       const uint16_t area[CELLS], chain_kind kind) {
    w->s = s;
    w->kind = kind;
    w->hop_count = 1; // A range that starts at zero is not yet listed.
    w->linked = (pencil_marks){0};
    uint16_t nodes[CANDIDATES + 8];
    for (int i = 0, count = list_nodes(s, area, nodes); i < count; i++)
        find_partners(w, marks, area, nodes[i]);
}

// In the cell first, then in the box, the row and the column.
static void list_hops(walker *w, size_t node) {
    const node_address *at = &w->s->nodes[node];
    hop *next = w->hops + w->hop_count;
    for (int kind = w->kind == X_LINKS ? IN_BOX : IN_CELL; kind < GROUP_KINDS; kind++) {
        uint16_t group = at->groups[kind];
        FOR_EACH_BIT(position, w->linked.groups[group] & at->fresh[kind]) {
            size_t via = w->s->members[group][position];
            UNROLLED(i, GROUP_KINDS) {
                *next = w->partners[via][i];
                next->weak_group = group;
                next += (i < w->partner_counts[via]) & (w->partners[via][i].next != node);
            }
        }
    }
    w->ranges[node] = (struct hop_range){w->hop_count, (int)(next - w->hops)};
    w->hop_count = w->ranges[node].end;
}

// Adds the paths that are one hop longer than a step, and returns the new number of steps.
static inline size_t take_hops(walker *w, size_t from, const hop *first, const hop *end,
                               size_t count) {
    uint16_t start = w->steps[0].last.next, links = (uint16_t)(w->steps[from].links + 1);
    uint64_t walk = w->walks;

    for (const hop *each = first; each < end; each++) {
        uint16_t next = each->next;
        bool is_new = w->reached_in[next] != walk;
        w->reached_in[next] = walk;
        w->steps[count].last = *each;
        w->steps[count].parent = (uint16_t)from;
        w->steps[count].links = links;
        if (next == start)
            w->closings[w->closing_count++] = (walk_step){*each, (uint16_t)from, links};
        count += is_new;
    }

    return count;
}

static inline size_t extend(walker *w, size_t from, size_t count) {
    size_t node = w->steps[from].last.next;
    if (!w->ranges[node].first)
        list_hops(w, node);
    return take_hops(w, from, w->hops + w->ranges[node].first, w->hops + w->ranges[node].end,
                     count);
}

static void begin_walk(walker *w, int start) {
    w->reached_in[start] = ++w->walks;
    w->closing_count = 0;
    w->steps[0] = (walk_step){.last.next = (uint16_t)start};
}

void gk_se_walk_around(walker *w, int start, int most_links) {
    begin_walk(w, start);
    for (size_t from = 0, count = 1; from < count && w->steps[from].links < most_links; from++)
        count = extend(w, from, count);
}

const walk_step *gk_se_walk_to_refute(walker *w, int start, int most_links) {
    begin_walk(w, start);
    const uint16_t *groups = w->s->nodes[start].groups;
    for (size_t from = 0, count = 1; from < count && w->steps[from].links <= most_links; from++) {
        const uint16_t *own = w->s->nodes[w->steps[from].last.next].groups;
        bool sees_start = (own[IN_CELL] == groups[IN_CELL]) | (own[IN_BOX] == groups[IN_BOX]) |
                          (own[IN_ROW] == groups[IN_ROW]) | (own[IN_COLUMN] == groups[IN_COLUMN]);
        if (from > 0 && sees_start)
            return &w->steps[from];
        count = extend(w, from, count);
    }
    return NULL;
}

const walk_step *gk_se_walk_to_prove(walker *w, int start, int most_links) {
    begin_walk(w, start);
    size_t count =
        take_hops(w, 0, w->partners[start], w->partners[start] + w->partner_counts[start], 1);
    for (size_t from = 1; from < count && w->steps[from].links < most_links && !w->closing_count;
         from++)
        count = extend(w, from, count);
    return w->closing_count ? w->closings : NULL;
}

// Either all of a cycle's true nodes hold or all of its false ones do, so a cell outside it that
// sees one of each, of one digit, loses that digit.
bool gk_se_cycle_victims(const walker *w, const walk_step *closing, const cell_set places[DIGITS],
                         victim_set *victims) {
    const cell_set *peers = w->s->geometry->peers;
    cell_vector by_true[DIGITS], by_false[DIGITS], found = {0};
    CLEAR_SMALL(by_true);
    CLEAR_SMALL(by_false);
    cell_set inside = 0;
    int uses_of_last = 0; // A cycle may not close through a false node that it has already passed.
    for (const walk_step *step = closing; step->links; step = &w->steps[step->parent]) {
        unsigned is_true = step->last.next, is_false = step->last.via;
        uses_of_last += is_false == closing->last.via;
        by_true[is_true % DIGITS] |= VECTOR_OF(peers[is_true / DIGITS]);
        by_false[is_false % DIGITS] |= VECTOR_OF(peers[is_false / DIGITS]);
        inside |= only_cell((int)is_true / DIGITS) | only_cell((int)is_false / DIGITS);
    }
    UNROLLED(digit, DIGITS) {
        cell_vector lost =
            by_true[digit] & by_false[digit] & VECTOR_OF(places[digit]) & ~(cell_vector)inside;
        victims->cells[digit] = (cell_set)lost;
        found |= lost;
    }
    return uses_of_last == 1 && any_cell(found);
}
