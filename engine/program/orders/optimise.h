// Searches for a better arrangement of an order's passes.
#pragma once

#include "base/buffer.h"
#include "orders/compare.h"

typedef enum { GOAL_NONE, GOAL_TIME, GOAL_ROUNDS } search_goal;

typedef struct {
    search_goal goal;
    double seconds;
    bool allow_regrade;
} search_options;

typedef enum { FOUND_NOTHING, GAIN_REFUTED, GAIN_IN_NOISE, GAIN_CONFIRMED } search_verdict;

typedef struct {
    search_goal goal;
    search_verdict verdict;
    size_t arrangements, searched; // How many were tried, and on how many puzzles.
    double gain, noise;            // As fractions of the first order's time or rounds.
} search_result;

// Searches from the first order, on some of the puzzles, and adds what it finds to the end
// of the list. Then compares the list on others. There must be two or more, and shuffled.
search_result optimise_order(const comparison *how, const search_options *options, corpus puzzles,
                             contender_list *orders);

// The figure to be made small: nanoseconds or rounds, for a puzzle.
double cost_of(const contender_list *orders, const contender *entry, search_goal goal);

// A sentence or two for people.
buffer describe_search(const search_result *result, const contender_list *orders);
