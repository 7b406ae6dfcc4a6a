#include "chains/closure.h"

typedef struct {
    uint16_t group[CELLS][GROUP_KINDS]; // By home and kind.
    uint16_t next_seat[MAX_GROUPS];
} numbering;

SPECIALISED bool has_group(const candidate *which, int kind) {
    return kind < CLASSIC_KINDS || which->homes[kind] != NO_HOME;
}

// A counting sort by size.
SPECIALISED void number_groups(group_table *table, const candidate_graph *graph, int kinds,
                               numbering *numbers) {
    int of_size[10] = {0};
    for (int home = 0; home < graph->home_count; home++)
        UNROLLED(kind, kinds)
            if (has_group(&graph->truths[home], kind))
                numbers->group[home][kind] = (uint16_t)of_size[graph->rivals_in[home][kind] + 1]++;
    int groups = 0, members = 0;
    table->groups_up_to[0] = 0;
    for (int size = 1; size <= 9; size++) {
        for (int i = 0; i < of_size[size]; i++, members += size)
            numbers->next_seat[groups++] = (uint16_t)members;
        table->groups_up_to[size] = (uint16_t)groups;
    }
    for (int home = 0; home < graph->home_count; home++)
        UNROLLED(kind, kinds)
            if (has_group(&graph->truths[home], kind))
                numbers->group[home][kind] += table->groups_up_to[graph->rivals_in[home][kind]];
    table->group_count = groups;
    table->member_count = members;
}

SPECIALISED void seat_candidate(group_table *table, numbering *numbers, int kinds,
                                const candidate *which, int index) {
    uint16_t groups[GROUP_KINDS];
    UNROLLED(kind, GROUP_KINDS) {
        bool present = kind < kinds && has_group(which, kind);
        groups[kind] = present ? numbers->group[which->homes[kind]][kind] : groups[IN_CELL];
        table->groups_of[index][kind] = groups[kind];
    }
    UNROLLED(kind, GROUP_KINDS) {
        if (kind >= kinds || !has_group(which, kind)) {
            table->seats_of[index][kind] = table->seats_of[index][IN_CELL];
            continue;
        }
        uint16_t seat = table->seats_of[index][kind] = numbers->next_seat[groups[kind]]++;
        UNROLLED(i, kinds - 1)
            table->members[seat].others[i] = groups[i < kind ? i : i + 1];
        table->members[seat].candidate = (uint16_t)index;
    }
}

SPECIALISED void build_groups(group_table *table, const candidate_graph *graph, int kinds) {
    numbering numbers;
    number_groups(table, graph, kinds, &numbers);
    for (int rival = 0; rival < graph->rival_count; rival++)
        seat_candidate(table, &numbers, kinds, &graph->rivals[rival], rival);
    for (int home = 0; home < graph->home_count; home++)
        seat_candidate(table, &numbers, kinds, &graph->truths[home], graph->rival_count + home);
}

void gk_build_groups(group_table *table, const candidate_graph *graph) {
    table->diagonal = graph->diagonal;
    table->candidate_count = graph->rival_count + graph->home_count;
    if (graph->diagonal)
        build_groups(table, graph, GROUP_KINDS);
    else
        build_groups(table, graph, CLASSIC_KINDS);
}

void gk_suppose(suppositions *state, const group_table *table, int first, int count) {
    state->alive = first_lanes(count);
    memset(state->filled, 0, (size_t)table->group_count * sizeof(lanes));
    state->filled[ALWAYS_FILLED] = ALL_LANES;
    for (int lane = 0; lane < count; lane++)
        UNROLLED(kind, GROUP_KINDS)
            add_lane(&state->filled[table->groups_of[first + lane][kind]], lane);
}

typedef struct {
    lanes *filled, *placed;
    const member *members; // Of the group whose turn is next.
    lanes alive;
    bool advanced;
} turns;

SPECIALISED void take_turn(turns *turn, int group, int size, int others, bool recording) {
    const member *members = turn->members;
    turn->members += size;
    lanes blocked[9];
    lanes none = ALL_LANES, at_most_one = ALL_LANES;
    UNROLLED(i, size) {
        blocked[i] = turn->filled[members[i].others[0]];
        UNROLLED(other, others - 1)
            blocked[i] |= turn->filled[members[i].others[other + 1]];
        at_most_one &= none | blocked[i];
        none &= blocked[i];
    }
    lanes filled = turn->filled[group];
    turn->alive &= filled | ~none;
    lanes forced = turn->alive & at_most_one & ~filled;
    if (!any_lane(forced))
        return;
    turn->advanced = true;
    turn->filled[group] = filled | forced;
    UNROLLED(i, size) {
        lanes placed = forced & ~blocked[i];
        UNROLLED(other, others)
            turn->filled[members[i].others[other]] |= placed;
        if (recording)
            turn->placed[members[i].candidate] |= placed;
    }
}

SPECIALISED bool take_turns(suppositions *state, const group_table *table, int others,
                            lanes *placed, bool recording) {
    turns turn = {state->filled, placed, table->members, state->alive, false};
    UNROLLED(smaller, 9)
        for (int group = table->groups_up_to[smaller]; group < table->groups_up_to[smaller + 1];
             group++)
            take_turn(&turn, group, smaller + 1, others, recording);
    state->alive = turn.alive;
    return turn.advanced;
}

bool gk_place_singles(suppositions *state, const group_table *table, lanes *placed) {
    if (table->diagonal)
        return take_turns(state, table, GROUP_KINDS - 1, placed, placed != NULL);
    if (placed)
        return take_turns(state, table, CLASSIC_KINDS - 1, placed, true);
    return take_turns(state, table, CLASSIC_KINDS - 1, NULL, false);
}
