// The way through a puzzle, one turn at a time, as data without words.
//
// It plays the rounds that a rating counts, or else the steps of a short route. Where the order
// stalls it guesses, and when a guess leads to a contradiction it goes back and removes that
// candidate.
#pragma once

#include "explain/route.h"
#include "explain/solver.h"

// The proof that a sparse grid has no solution can be endless, and nobody would read this many.
enum { MOST_GUESSES_IN_VAIN = 200 };

// gradoku_turn says what the members of the same name mean.
typedef struct {
    gradoku_turn_kind kind;
    gk_board before;
    int round, depth;
    gradoku_pass pass;
    size_t step_count; // The first so many of the walkthrough's.
    gk_candidate guess;
    gk_group guessed_group; // The cell, or the digit's unit, in which a guess is made,
    int alternatives;       // and how many candidates it had.
    gk_group contradiction;
} gk_turn;

typedef struct {
    const gk_geometry *geometry;
    gradoku_order order;
    gk_route *route; // Null for the full account.
    bool solvable, ended;
    gradoku_error error; // It ends the walkthrough.
    gk_board board;      // After the latest turn.
    gk_turn turn;        // The latest.

    struct {
        gk_board before;
        gk_candidate guess;
    } guesses[CELLS]; // The first `depth` are in force.
    int depth, rounds;
    uint64_t guesses_made;
    gk_failures failures;

    gk_step *steps; // Of the latest round. Each owns its links and its path.
    size_t step_count, step_capacity;
} gk_walkthrough;

// A start with clashing clues or several solutions has no turns. `route` may be null; otherwise
// the walkthrough follows it, and the caller has set its engine and its `hardest`.
void gk_walkthrough_init(gk_walkthrough *walk, const gk_start *start, const gradoku_order *order,
                         gk_route *route);
void gk_walkthrough_free(gk_walkthrough *walk);

// Plays a turn. False after the last, or after an error.
bool gk_walkthrough_next(gk_walkthrough *walk);
