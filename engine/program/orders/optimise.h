// Searches for a better arrangement of an order's passes.
#pragma once

#include "base/buffer.h"
#include "orders/compare.h"

typedef enum { GOAL_NONE, GOAL_TIME, GOAL_ROUNDS } search_goal;

typedef struct {
    search_goal goal;
    double seconds;
    bool allow_regrade;

    // The rest starts zeroed, and tells the outcome.
    bool has_found;
    double gain;    // As a fraction of the first order's time or rounds.
    buffer verdict; // A sentence or two for people.
} order_search;

// Shuffles the puzzles, of which there must be two or more. Searches from the first order on some
// of them, and adds what it finds to the end of the list. Then compares the list on others.
void optimise_order(const comparison *how, order_search *wish, corpus puzzles, gk_random *random,
                    contender_list *orders);

// The figure to be made small: nanoseconds or rounds, for a puzzle.
double cost_of(const contender_list *orders, const contender *entry, search_goal goal);
