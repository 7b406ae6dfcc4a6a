// The sets of rules of docs/braids.md: B(x), inside no trial, one, or two.
#pragma once

#include "scales/braids/board.h"
#include "work/engine.h"

// Braids of any length do what one more trial does.
enum { ANY_LENGTH = MOST_BRAID_GROUPS, MOST_TRIALS = 2, NOT_BEGUN = -1 };

// A trial that has survived so far. It can go on from here when the board around it has changed, or
// when braids may be longer.
typedef struct {
    braid_board board;
    int length; // Of the braids that have stalled on it, or 0 for singles alone; or NOT_BEGUN.
} survivor;

typedef struct {
    const gradoku_engine *engine;
    braid_puzzle puzzle;
    round_table rounds;
    braid_board board;
    survivor survivors[MOST_TRIALS][MOST_BRAID_CANDIDATES];
} braid_solver;

// The board must have no single.
void gk_load_braid_solver(braid_solver *solver, const gradoku_engine *engine, const gk_board *board,
                          const gradoku_grid *solution) PER_ISA(gk_load_braid_solver);

// Goes on with the loaded puzzle by braids up to a `length`, within so many `trials`. Neither may
// be less than in the call before. Returns whether it is solved, or the engine is told to stop.
bool gk_solve_by_braids(braid_solver *solver, int trials, int length) PER_ISA(gk_solve_by_braids);
