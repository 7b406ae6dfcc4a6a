// A short way through a position: which removals to make, with singles placed between them.
//
// Whenever singles run out, the route takes a step of the easiest grade that has any: the one after
// which easier passes get furthest. It then drops each step that the rest can do without.
#pragma once

#include "passes/plain/step.h"
#include "work/engine.h"

// A step is kept as what it is for, and is found afresh on the board on which it is taken. So it
// holds there, whichever steps before it have been dropped.
typedef struct {
    gradoku_pass pass;
    gk_board targets; // Its candidates are those to be removed.
    gk_board before;  // The position in which it was chosen.
} gk_leg;

typedef struct {
    const gradoku_engine *engine;
    gradoku_pass hardest;  // Of the rating. GRADOKU_SEARCH if rounds do not finish the puzzle.
    gradoku_order order;   // Less the passes that are harder than that.
    gradoku_order singles; // Those of them that are easy.
    bool is_planned;
    bool is_stopped; // By the engine's check. Its steps then mean nothing.
    int length, taken;
    gk_leg legs[CANDIDATES]; // Each uses up a candidate.

    gk_step step; // The latest that was chosen, with room for its proof.
    gk_link links[2 * CANDIDATES];
    gk_move path[CANDIDATES];
    gk_set sets[2 * CANDIDATES];
} gk_route;

// For free(). Null if memory runs out.
gk_route *gk_route_new(const gradoku_engine *engine, const gradoku_order *order,
                       gradoku_pass hardest);

// The next step, or null if no one step will do. The caller applies it before it asks again, or
// else clears `is_planned`.
const gk_step *gk_route_next(gk_route *route, const gk_board *board);
