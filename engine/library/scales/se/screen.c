#include "scales/se/screen.h"

void gk_se_prepare_screen(link_screen *screen, const chain_base *base) {
    screen->base = base;
    screen->count = list_nodes(base->s, base->marks.digits, screen->nodes);
    screen->part_count = (screen->count + LANES - 1) / LANES;
    for (screen_part *part = screen->parts; part < screen->parts + screen->part_count; part++) {
        memset(part->members, 0, sizeof part->members);
        memset(part->supposed, 0, (size_t)screen->count * sizeof(lanes));
    }
    for (int number = 0; number < screen->count; number++) {
        screen_part *part = &screen->parts[number / LANES];
        screen->numbers[screen->nodes[number]] = (uint16_t)number;
        add_lane(&part->supposed[number], number % LANES);
        UNROLLED(kind, GROUP_KINDS)
            add_lane(&part->members[base->s->nodes[screen->nodes[number]].groups[kind]],
                     number % LANES);
    }
}

// One end of a strong link.
typedef struct {
    uint16_t number, groups[GROUP_KINDS];
} link_end;

typedef struct {
    size_t count;
    bool any_new;
    link_end ends[GROUPS][2];
} link_list;

static void list_links(const link_screen *screen, const trace *t, link_list *links) {
    const se_puzzle *s = screen->base->s;
    static const pencil_marks none;
    uint16_t strong[GROUPS];
    size_t count = gk_se_list_small_groups(&t->marks, &none, false, strong);
    links->count = count;
    links->any_new = false;
    for (size_t i = 0; i < count; i++) {
        unsigned members = t->marks.groups[strong[i]];
        links->any_new |= members != screen->base->marks.groups[strong[i]];
        UNROLLED(end, 2) {
            size_t node = s->members[strong[i]][lowest_bit(members)];
            links->ends[i][end].number = screen->numbers[node];
            memcpy(links->ends[i][end].groups, s->nodes[node].groups, sizeof s->nodes->groups);
            members &= members - 1;
        }
    }
}

// The lanes in which a candidate is false, because another member of one of its groups is true.
static inline lanes is_false(const screen_part *part, size_t number, const uint16_t *groups) {
    census found = {0};
    UNROLLED(kind, GROUP_KINDS) {
        found.one |= part->true_in[groups[kind]].one;
        found.two |= part->true_in[groups[kind]].two;
    }
    return any_other(found, part->is_true[number]);
}

// Makes each end true where the other is false, and returns the lanes in which that is new.
static inline lanes follow_link(screen_part *part, const link_end ends[2]) {
    lanes fresh[2];
    UNROLLED(end, 2)
        fresh[end] =
            is_false(part, ends[!end].number, ends[!end].groups) & ~part->is_true[ends[end].number];
    if (!any_lane(fresh[0] | fresh[1]))
        return NO_LANES;
    UNROLLED(end, 2) {
        part->is_true[ends[end].number] |= fresh[end];
        UNROLLED(kind, GROUP_KINDS) {
            census *group = &part->true_in[ends[end].groups[kind]];
            *group = census_add(*group, fresh[end]);
        }
    }
    return fresh[0] | fresh[1];
}

static void follow_links(link_screen *screen, const trace *t, const link_list *links) {
    for (int i = 0; i < screen->part_count; i++) {
        screen_part *part = &screen->parts[i];
        lanes live = first_lanes(screen->count - i * LANES);
        for (int k = 0; k < t->false_count; k++)
            live &= ~part->supposed[screen->numbers[t->falses[k]]];
        part->live = live;
        memcpy(part->is_true, part->supposed, (size_t)screen->count * sizeof(lanes));
        for (int group = 0; group < GROUPS; group++)
            part->true_in[group] = (census){.one = part->members[group] & live};
        // Back and forth, so that no direction of travel is slow.
        for (size_t sweep = 0;; sweep++) {
            lanes fresh = NO_LANES;
            for (size_t k = 0; k < links->count; k++)
                fresh |= follow_link(part, links->ends[sweep % 2 ? links->count - 1 - k : k]);
            if (!any_lane(fresh))
                break;
        }
    }
}

bool gk_se_find_refuted(link_screen *screen, const trace *t, node_set *refuted,
                        uint16_t area[CELLS]) {
    link_list links;
    list_links(screen, t, &links);
    if (!links.any_new) // The base has no such chain, or an easier technique would have used it.
        return false;
    follow_links(screen, t, &links);
    *refuted = (node_set){0};
    bool any = false;
    for (int i = 0; i < screen->part_count; i++) {
        lanes clashing = NO_LANES;
        for (int group = 0; group < GROUPS; group += 4)
            UNROLLED(k, 4)
                clashing |= screen->parts[i].true_in[group + k].two;
        any |= any_lane(clashing);
        FOR_EACH_LANE(lane, clashing)
            add_node(refuted, screen->nodes[i * LANES + lane]);
        for (size_t k = 0; any_lane(clashing) && k < links.count; k++) {
            const link_end *ends = links.ends[k];
            bool is_used = any_lane(screen->parts[i].is_true[ends[0].number] &
                                    screen->parts[i].is_true[ends[1].number]);
            UNROLLED(end, 2)
                area[ends[end].groups[IN_CELL]] |=
                    (uint16_t)(is_used << screen->nodes[ends[end].number] % DIGITS);
        }
    }
    return any;
}

// By static links, A makes B false exactly when B makes A false. So a group's members all make a
// node false exactly when that node's lane leaves the group empty.
bool gk_se_find_agreeing(link_screen *screen, const trace *t, node_set *groups) {
    link_list links;
    list_links(screen, t, &links);
    follow_links(screen, t, &links);
    *groups = (node_set){0};
    bool any = false;
    for (const screen_part *part = screen->parts; part < screen->parts + screen->part_count;
         part++) {
        lanes emptied[GROUPS];
        for (int group = 0; group < GROUPS; group++)
            emptied[group] = part->live;
        for (size_t number = 0; number < (size_t)screen->count; number++) {
            const uint16_t *own = screen->base->s->nodes[screen->nodes[number]].groups;
            bool is_removed = (t->states[screen->nodes[number]] & VALUE) == IS_FALSE;
            lanes gone = is_false(part, number, own) | -(uint64_t)is_removed; // In every lane.
            UNROLLED(kind, GROUP_KINDS)
                emptied[own[kind]] &= gone;
        }
        for (size_t group = 0; group < GROUPS; group++) {
            if (any_lane(emptied[group]) & (t->marks.groups[group] != 0)) {
                add_node(groups, group);
                any = true;
            }
        }
    }
    return any;
}
