// One attempt at a puzzle: a fresh grid, a dig, and a search nearby if the dig misses.
//
// Its course depends only on the plan, its number and the answers to its questions, which have one
// right answer each. So no instruction set, batch size or thread can change what it finds.
#pragma once

#include "generate/digging.h"
#include "rating/job.h"

// How far a rated puzzle is from those wanted.
typedef struct {
    int distance; // Zero if it is one of them.
    bool too_hard, too_easy;
    bool promising; // Too hard, but a wanted pass fired.
} gk_miss;

// If `steep` is set, all puzzles whose passes are too easy are equally far.
gk_miss gk_measure(const gk_plan *plan, const gk_rating *rating, bool steep);

typedef struct {
    gradoku_grid puzzles[DUG_AT_ONCE], solutions[DUG_AT_ONCE]; // Each has just that solution.
    uint8_t wanted[DUG_AT_ONCE]; // It is cleared for a puzzle that misses the plan in any way.

    // The aims are tried from the cheapest up, and a puzzle goes no further than the first that it
    // misses. These count that one with those after it, and say how far off its value is.
    int aims_left[DUG_AT_ONCE], aim_misses[DUG_AT_ONCE];
    gk_rating ratings[DUG_AT_ONCE];
    gk_board stalls[DUG_AT_ONCE]; // Only for the puzzles that the order does not finish.
    int64_t statuses[DUG_AT_ONCE], values[DUG_AT_ONCE];
} gk_judging;

// Takes the first three members, and fills the rest.
gradoku_error gk_judge(gradoku_engine *engine, const gk_plan *plan, gk_judging *batch,
                       size_t count);

typedef struct {
    gk_digging digging; // It comes first, so that it leads to its attempt.
    cell_set best;      // The clues of the nearest puzzle so far.
    cell_set tried;     // The blanks that have been given back to it, to no avail.
    cell_set helpful;   // The cells that could bring it further: not those that the passes fill.
    gk_miss miss;       // Of the nearest puzzle.
    gk_random random;
    int setbacks; // Moves since the last that came nearer.
    enum { DIGGING, EASING, SHAKING } move;
    size_t place; // Its number is `first` plus this, which its owner sets.
} gk_attempt;

static inline gk_attempt *attempt_of(gk_digging *digging) {
    return (gk_attempt *)digging;
}

// After its start, and for as long as it goes on, an attempt needs its digging dug to the end, and
// the puzzle then rated under the plan's order. It ends when that rating is as wanted, or gives up.
void gk_start_attempts(gk_digging *const *diggings, int count, const gk_plan *plan, uint64_t first);
bool gk_attempt_goes_on(gk_attempt *attempt, const gk_plan *plan, const gk_rating *rating,
                        const gk_board *stall);

// A climb: an attempt for puzzles that fresh grids hardly ever give.
//
// It keeps the puzzles that are nearest to the request, and again and again tries those a move away
// from the best of them. It ends at the first that is wanted, so no two results are relatives. Like
// any attempt, its course depends only on the plan and its number.
typedef struct {
    bool found; // Otherwise it gave up, and the rest means nothing.
    gradoku_grid puzzle, solution;
    gk_rating rating;
} gk_summit;

gradoku_error gk_climb(gradoku_engine *engine, const gk_plan *plan, uint64_t number,
                       gk_summit *summit);
