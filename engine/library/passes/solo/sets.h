// A position's almost locked sets, in lanes. The passes of a round share them.
#pragma once

#include "passes/solo/almost_locked.h"
#include "passes/solo/position.h"

// Sets go into lanes a part at a time. A board that easier passes have worked on has few enough for
// all its parts to be kept.
enum { KEPT_SETS = 512, KEPT_PARTS = KEPT_SETS / LANES };

typedef struct {
    bool is_tidy;
    int parts; // That it would take to hold them all.
    almost_locked_sets list;
    set_lanes kept[KEPT_PARTS], further[2];
} set_space;

static_assert(sizeof(set_space) <= TRIAL_SPACE_BYTES, "a position must have room for the sets");

static inline set_space *sets_at(position *at) {
    set_space *sets = (set_space *)at->trial_space;
    if (at->has_sets)
        return sets;
    at->has_sets = true;
    // The first passes are numbered in the order of their ranks.
    pass_set up_to_quads = only_pass(GRADOKU_HIDDEN_QUAD + 1) - 1;
    sets->is_tidy = !at->geometry->diagonal && !(up_to_quads & ~at->settled);
    gk_list_almost_locked(&sets->list, at->geometry, graph_at(at), sets->is_tidy);
    sets->parts = (sets->list.count + LANES - 1) / LANES;
    for (int part = 0; part < KEPT_PARTS && part < sets->parts; part++)
        gk_load_sets(&sets->kept[part], &sets->list, part * LANES, at->geometry, &at->graph);
    return sets;
}

// A part that is not kept is loaded again, into one of two rooms.
static inline const set_lanes *part_of(const position *at, set_space *sets, int part, int room) {
    if (part < KEPT_PARTS)
        return &sets->kept[part];
    gk_load_sets(&sets->further[room], &sets->list, part * LANES, at->geometry, &at->graph);
    return &sets->further[room];
}
