// The way through a puzzle, one turn at a time.
//
// It plays the rounds that a rating counts, or else the steps of a short route. Where the order
// stalls it guesses, and when a guess leads to a contradiction it goes back and removes that
// candidate.
#pragma once

#include "explain/deduction.h"
#include "explain/route.h"
#include "explain/solver.h"

// The proof that a sparse grid has no solution can be endless, and nobody would read this many.
enum { MOST_GUESSES_IN_VAIN = 200 };

typedef struct {
    gradoku_engine *engine;
    gradoku_order order;
    gk_route *route; // Null for the full account.
    gk_board board;  // After the latest turn.
    bool solvable, ended;

    // The rest starts zeroed.
    gradoku_error error; // It ends the walkthrough.
    struct {
        gk_board before;
        gk_candidate guess;
    } guesses[CELLS]; // The first `depth` are in force.
    uint8_t depth;
    uint32_t rounds;
    uint64_t guesses_made;
    gk_failures failures;

    gradoku_turn turn; // The latest. It points to what follows.
    char heading[GRADOKU_NAME_ROOM + 48], text[128];
    gradoku_deduction *steps[CANDIDATES]; // Each uses up a candidate.
    uint32_t step_count;                  // With those that come after a contradiction.
} gk_walkthrough;

// Plays a turn. False after the last, or after an error.
bool gk_walkthrough_next(gk_walkthrough *walk);

// Frees the steps of the latest turn.
void gk_forget_steps(gk_walkthrough *walk);
