#include "passes/solo/closure.h"

// A group is named by which of its home's groups it is, and by that home, which may be NO_HOME.
enum { HOME_SLOTS = 96 };

typedef struct {
    uint8_t rivals[DIAGONAL_GROUPS][HOME_SLOTS]; // How many it has.
    plane_offset plane[DIAGONAL_GROUPS][HOME_SLOTS];
    uint16_t next_seat[DIAGONAL_GROUPS][HOME_SLOTS];
} numbering;

SPECIALISED bool has_group(const gk_geometry *geometry, size_t cell, int which) {
    return which < CLASSIC_GROUPS || geometry->cell_units[cell][which - 1] != MAX_UNITS;
}

// Gives each group its plane and its first seat, by a counting sort on the number of its rivals.
SPECIALISED void number_groups(group_table *restrict table, const candidate_graph *graph,
                               const gk_geometry *geometry, int groups_each,
                               numbering *restrict numbers) {
    size_t of_size[DIGITS] = {0};
    for (int i = 0; i < graph->truth_count; i++)
        UNROLLED(which, groups_each)
            if (has_group(geometry, graph->truths[i].cell, which))
                of_size[numbers->rivals[which][graph->truths[i].cell]]++;
    // For each size, the next plane and the next seat share a word, so one addition moves both on.
    enum { SEAT_AT = 16 };
    uint32_t next[DIGITS], steps[DIGITS], packed = 0;
    table->groups_up_to[0] = 0;
    UNROLLED(rivals, DIGITS) {
        next[rivals] = packed;
        steps[rivals] = (uint32_t)sizeof(lanes) | (uint32_t)((rivals + 1) * groups_each) << SEAT_AT;
        packed += (uint32_t)of_size[rivals] * steps[rivals];
        table->groups_up_to[rivals + 1] = (uint16_t)packed / sizeof(lanes);
    }
    table->group_count = table->groups_up_to[DIGITS];
    // The groups of one home are kept apart, or each would wait for what the last one wrote.
    UNROLLED(which, groups_each) {
        for (int i = 0; i < graph->truth_count; i++) {
            size_t home = graph->truths[i].cell;
            if (!has_group(geometry, home, which))
                continue;
            size_t rivals = numbers->rivals[which][home];
            packed = next[rivals];
            next[rivals] = packed + steps[rivals];
            numbers->plane[which][home] = (plane_offset)packed;
            numbers->next_seat[which][home] = (uint16_t)(packed >> SEAT_AT);
        }
    }
}

// Gives a candidate a seat in each of its groups. A seat is the list of the candidate's groups,
// rotated to start with that group, whose entry then gives way to the candidate's number.
SPECIALISED void seat_candidate(group_table *restrict table, numbering *restrict numbers,
                                int groups_each, const uint8_t *homes, size_t index) {
    plane_offset planes[DIAGONAL_GROUPS] = {0};
    UNROLLED(which, groups_each)
        planes[which] = which >= CLASSIC_GROUPS && homes[which] == NO_HOME
                            ? planes[0]
                            : numbers->plane[which][homes[which]];
    uint64_t in_one_word = 0; // The four classic planes, which rotate in one instruction.
    UNROLLED(which, CLASSIC_GROUPS)
        in_one_word |= (uint64_t)planes[which] << 16 * which;
    memcpy(table->groups_of[index], &in_one_word, sizeof in_one_word);
    UNROLLED(which, groups_each) {
        if (which >= CLASSIC_GROUPS) {
            table->groups_of[index][which] = planes[which];
            table->seats_of[index][which] = table->seats_of[index][0];
            if (homes[which] == NO_HOME)
                continue;
        }
        size_t seat = table->seats_of[index][which] = numbers->next_seat[which][homes[which]];
        numbers->next_seat[which][homes[which]] = (uint16_t)(seat + (size_t)groups_each);
        if (groups_each == CLASSIC_GROUPS) {
            memcpy(&table->members[seat], &in_one_word, sizeof in_one_word);
            in_one_word = in_one_word >> 16 | in_one_word << 48;
        } else {
            UNROLLED(other, groups_each)
                table->members[seat + (size_t)other] = planes[(which + other) % groups_each];
        }
        table->members[seat + NUMBER_OF_MEMBER] = (uint16_t)index;
    }
}

SPECIALISED void build_groups(group_table *restrict table, const candidate_graph *graph,
                              const gk_geometry *geometry, int groups_each) {
    numbering numbers;
    uint8_t homes[CANDIDATES][8];
    size_t count = 0;
    UNROLLED(which, groups_each)
        CLEAR_SMALL(numbers.rivals[which]);
    for (; count < (size_t)graph->rival_count; count++) {
        gk_candidate rival = graph->rivals[count];
        UNROLLED(which, groups_each) {
            size_t home = home_of(graph, geometry, rival, which);
            homes[count][which] = (uint8_t)home;
            numbers.rivals[which][home]++;
        }
    }
    for (int i = 0; i < graph->truth_count; i++, count++)
        UNROLLED(which, groups_each)
            homes[count][which] =
                has_group(geometry, graph->truths[i].cell, which) ? graph->truths[i].cell : NO_HOME;
    number_groups(table, graph, geometry, groups_each, &numbers);
    for (size_t index = 0; index < count; index++)
        seat_candidate(table, &numbers, groups_each, homes[index], index);
    table->candidate_count = (int)count;
    table->groups_each = groups_each;
}

void gk_build_groups(group_table *table, const candidate_graph *graph,
                     const gk_geometry *geometry) {
    if (geometry->diagonal)
        build_groups(table, graph, geometry, DIAGONAL_GROUPS);
    else
        build_groups(table, graph, geometry, CLASSIC_GROUPS);
}

void gk_suppose(suppositions *state, const group_table *table, int first, int count) {
    state->alive = first_lanes(count);
    memset(state->filled, 0, (size_t)table->group_count * sizeof(lanes));
    state->filled[ALWAYS_FILLED] = ALL_LANES;
    for (int lane = 0; lane < count; lane++) {
        const plane_offset *groups = table->groups_of[first + lane];
        UNROLLED(which, DIAGONAL_GROUPS)
            if (which < CLASSIC_GROUPS || which < table->groups_each)
                add_lane(plane_at(state->filled, groups[which]), lane);
    }
}

// A small group does not stop to ask whether any lane has something to place.
enum { SMALL_GROUP = 3 };

typedef struct {
    lanes *filled, *placed;
    lanes alive, advanced;
} sweep_state;

// A member is blocked where one of its other groups is filled. If this group is not filled, a lane
// with no member available dies, and a lane with just one places it.
SPECIALISED void take_turn(sweep_state *sweep, lanes *group, const uint16_t *members, int size,
                           int groups_each, bool recording) {
    lanes blocked[9];
    lanes none_available = ALL_LANES, one_or_none = ALL_LANES;
    UNROLLED(i, size) {
        blocked[i] = NO_LANES;
        UNROLLED(other, groups_each - 1)
            blocked[i] |=
                *plane_at(sweep->filled, members[i * groups_each + FIRST_OTHER_GROUP + other]);
        one_or_none &= none_available | blocked[i];
        none_available &= blocked[i];
    }
    lanes filled = *group;
    sweep->alive = sweep->alive & ~(none_available & ~filled);
    lanes forced = sweep->alive & one_or_none & ~filled;
    if (size > SMALL_GROUP && !any_lane(forced))
        return;
    sweep->advanced |= forced;
    *group = filled | forced;
    lanes *planes = opaque(sweep->filled); // Or the compiler would keep every address above.
    UNROLLED(i, size) {
        lanes placed = forced & ~blocked[i];
        UNROLLED(other, groups_each - 1)
            *plane_at(planes, members[i * groups_each + FIRST_OTHER_GROUP + other]) |= placed;
        if (recording)
            sweep->placed[members[i * groups_each + NUMBER_OF_MEMBER]] |= placed;
    }
}

SPECIALISED bool take_turns(suppositions *state, const group_table *table, group_choice choice,
                            int groups_each, lanes *placed, bool recording) {
    sweep_state sweep = {state->filled, placed, state->alive, NO_LANES};
    const uint16_t *members = table->members;
    UNROLLED(smaller, 9) {
        int size = smaller + 1;
        lanes *group = state->filled + table->groups_up_to[smaller],
              *end = state->filled + table->groups_up_to[size];
        if (choice == SMALL_GROUPS ? size > SMALL_GROUP : size <= SMALL_GROUP) {
            members += (end - group) * size * groups_each;
            continue;
        }
        for (; group < end; group++, members += size * groups_each)
            take_turn(&sweep, group, members, size, groups_each, recording);
    }
    state->alive = sweep.alive;
    return any_lane(sweep.advanced & sweep.alive);
}

bool gk_place_singles(suppositions *state, const group_table *table, group_choice choice,
                      lanes *placed) {
    if (table->groups_each == DIAGONAL_GROUPS)
        return take_turns(state, table, choice, DIAGONAL_GROUPS, placed, placed != NULL);
    if (placed)
        return take_turns(state, table, choice, CLASSIC_GROUPS, placed, true);
    return take_turns(state, table, choice, CLASSIC_GROUPS, NULL, false);
}
