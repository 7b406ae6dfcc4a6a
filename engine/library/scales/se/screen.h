// A screen tells at little cost where a stalled trace has chains of static links. Most have none.
// Each candidate is supposed true in a lane of its own, and the links are followed in any order, as
// only the outcome is wanted. The slow search in Sudoku Explainer's order then runs just there.
#pragma once

#include "scales/se/trace.h"
#include "simd/counting.h"

enum { SCREEN_PARTS = (MOST_CANDIDATES + LANES - 1) / LANES };

// As many suppositions as there are lanes.
typedef struct {
    lanes members[GROUPS];           // The lanes of each group's members.
    lanes supposed[MOST_CANDIDATES]; // By a candidate's number: its lane, if that is in this part.
    lanes live;                      // The candidates that the trace still has.
    lanes is_true[MOST_CANDIDATES];  // By number: the suppositions that make it true.
    census true_in[GROUPS];          // Counts `is_true` over each group's members.
} screen_part;

typedef struct {
    const chain_base *base;
    int count, part_count;
    uint16_t nodes[CANDIDATES + 8], numbers[CANDIDATES]; // The candidates of the base, numbered.
    screen_part parts[SCREEN_PARTS];
} link_screen;

// For the traces of one base.
void gk_se_prepare_screen(link_screen *screen, const chain_base *base)
    PER_ISA(gk_se_prepare_screen);

// Finds the nodes whose being true leads to their being false, and returns whether there are any.
// A chain can be read both ways, so such a node makes both ends of each of its strong links true.
// The ends of all such links are added to the `area`.
bool gk_se_find_refuted(link_screen *screen, const trace *t, node_set *refuted,
                        uint16_t area[CELLS]) PER_ISA(gk_se_find_refuted);

// After that: whether one node's being true makes another true.
static inline bool implies(const link_screen *screen, size_t node, size_t other) {
    int lane = screen->numbers[node];
    return has_lane(&screen->parts[lane / LANES].is_true[screen->numbers[other]], lane % LANES);
}

// Finds the groups whose members all make one node false, and returns whether there are any.
bool gk_se_find_agreeing(link_screen *screen, const trace *t, node_set *groups)
    PER_ISA(gk_se_find_agreeing);
