// Places singles until there are no more, with a different candidate supposed true in each lane.
//
// The state is a plane for each group, set where the group is filled. A candidate is available
// where none of its groups is. Groups take their turns one after another, so a placement is seen at
// once, two can never clash, and the only contradiction is a group with nothing available.
#pragma once

#include "passes/solo/graph.h"
#include "simd/vector.h"

// ALWAYS_FILLED is a plane that is all set: a member that points at it is never available.
enum { MAX_GROUPS = CELLS + DIGITS * MAX_UNITS, ALWAYS_FILLED = MAX_GROUPS };

// A group's plane, as an offset in bytes, which spares the inner loop a shift at every step.
typedef uint16_t plane_offset;

static inline lanes *plane_at(lanes *planes, plane_offset offset) {
    return (lanes *)((char *)planes + offset);
}

// A member is a candidate as seen from one of its groups. It has a seat of `groups_each` words in
// the table's `members`: the candidate's number, and then the planes of its other groups.
enum { NUMBER_OF_MEMBER, FIRST_OTHER_GROUP };

// Candidates are numbered with the rivals first. Groups are numbered from the smallest up, and
// their members lie in that order. A candidate's cell stands in for a diagonal that it is not on.
typedef struct {
    int candidate_count, group_count;
    int groups_each;           // CLASSIC_GROUPS or DIAGONAL_GROUPS.
    uint16_t groups_up_to[10]; // How many have at most this many members.
    plane_offset groups_of[CANDIDATES][DIAGONAL_GROUPS];
    uint16_t seats_of[CANDIDATES][DIAGONAL_GROUPS]; // Where its seat starts, in each group.
    uint16_t members[CANDIDATES * DIAGONAL_GROUPS * DIAGONAL_GROUPS];
} group_table;

typedef struct {
    lanes alive; // No contradiction so far.
    lanes filled[MAX_GROUPS + 1];
} suppositions;

void gk_build_groups(group_table *table, const candidate_graph *graph, const gk_geometry *geometry)
    PER_ISA(gk_build_groups);

// Places the `count` candidates from `first` on, one in each lane.
void gk_suppose(suppositions *state, const group_table *table, int first, int count)
    PER_ISA(gk_suppose);

// Small groups make most of the placements, so they are worth more turns than the others.
typedef enum { SMALL_GROUPS, LARGE_GROUPS } group_choice;

// Gives the groups a turn each, and returns whether any placed something. Unless `placed` is null,
// placements are added to it, by candidate.
bool gk_place_singles(suppositions *state, const group_table *table, group_choice choice,
                      lanes *placed) PER_ISA(gk_place_singles);

// Makes a candidate unavailable in every lane.
SPECIALISED void ban_candidate(group_table *table, size_t index, int groups_each) {
    UNROLLED(which, groups_each)
        table->members[table->seats_of[index][which] + FIRST_OTHER_GROUP] =
            ALWAYS_FILLED * sizeof(lanes);
}

// Makes it available again. The cell goes last, as its seat may stand in for a diagonal's.
SPECIALISED void allow_candidate(group_table *table, size_t index, int groups_each) {
    UNROLLED(turn, groups_each) {
        int which = groups_each - 1 - turn;
        table->members[table->seats_of[index][which] + FIRST_OTHER_GROUP] =
            table->groups_of[index][(which + 1) % groups_each];
    }
}
