// A climb: an attempt for puzzles that fresh grids hardly ever give.
//
// It keeps the puzzles that are nearest to the request, and again and again tries those a move away
// from the best of them. It ends at the first that is wanted, so no two results are relatives. Like
// any attempt, its course depends only on the plan and its number.
#ifndef GRADOKU_GENERATE_CLIMB_H
#define GRADOKU_GENERATE_CLIMB_H

#include "generate/plan.h"
#include "rating/job.h"

typedef struct {
    bool found; // Otherwise it gave up, and the rest means nothing.
    gradoku_grid puzzle, solution;
    gk_rating rating;
} gk_summit;

gradoku_error gk_climb(gradoku_engine *engine, const gk_plan *plan, uint64_t number,
                       gk_summit *summit);

#endif
