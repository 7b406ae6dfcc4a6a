// Singles to the end under many suppositions about one board, one in each lane.
//
// The state is a plane for each group, set where the group is filled. A candidate is available
// where none of its groups is. Groups take their turns one after another, so a placement is seen at
// once, two can never clash, and the only contradiction is a group with nothing available.
#ifndef GRADOKU_CHAINS_CLOSURE_H
#define GRADOKU_CHAINS_CLOSURE_H

#include "chains/graph.h"
#include "lanes/vector.h"

// ALWAYS_FILLED is a plane that is all set: a member that points at it is never available.
enum { MAX_GROUPS = CELLS * GROUP_KINDS, ALWAYS_FILLED = MAX_GROUPS };

// A candidate, as seen from one of its groups.
typedef struct {
    uint16_t others[GROUP_KINDS - 1]; // Its other groups, the first repeated to fill the array.
    uint16_t candidate;
} member;

// Candidates are numbered with the rivals first. Groups are numbered from the smallest up, and
// their members lie in that order.
typedef struct {
    int candidate_count, group_count, member_count;
    bool diagonal;
    uint16_t groups_up_to[10];                   // How many have at most this many members.
    uint16_t groups_of[CANDIDATES][GROUP_KINDS]; // Padded like `others`.
    uint16_t seats_of[CANDIDATES][GROUP_KINDS];  // Its entries in `members`, padded likewise.
    member members[CANDIDATES * GROUP_KINDS];
} group_table;

typedef struct {
    lanes alive; // No contradiction so far.
    lanes filled[MAX_GROUPS + 1];
} suppositions;

void gk_build_groups(group_table *table, const candidate_graph *graph) PER_ISA(gk_build_groups);

// Places the `count` candidates from `first` on, one in each lane.
void gk_suppose(suppositions *state, const group_table *table, int first, int count)
    PER_ISA(gk_suppose);

// Gives every group one turn, and returns whether anything was placed. Unless `placed` is null,
// placements are added to it, by candidate.
bool gk_place_singles(suppositions *state, const group_table *table, lanes *placed)
    PER_ISA(gk_place_singles);

// Makes a candidate unavailable in every lane.
static inline void ban_candidate(group_table *table, int index) {
    UNROLLED(kind, GROUP_KINDS)
        table->members[table->seats_of[index][kind]].others[0] = ALWAYS_FILLED;
}

// Makes it available again.
static inline void allow_candidate(group_table *table, int index) {
    const uint16_t *groups = table->groups_of[index];
    UNROLLED(kind, GROUP_KINDS)
        table->members[table->seats_of[index][kind]].others[0] = groups[groups[kind] == groups[0]];
}

#endif
