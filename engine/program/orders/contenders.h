// The orders to be compared, and what was measured for each.
#pragma once

#include "text/order_text.h"

// 7! arrangements are as many as anybody will wait for.
enum { MOST_PERMUTED = 7 };

typedef struct {
    uint64_t finished, rounds;
    // Against the first order: puzzles with another grade, and the sum of the squared
    // differences in rounds.
    uint64_t regraded, squared_gaps;
    uint64_t moved[GRADOKU_BEYOND + 1][GRADOKU_BEYOND + 1]; // From its grade to this order's.
    gradoku_pass_profile of_pass[GRADOKU_PASS_COUNT];
} order_counts;

typedef struct {
    gradoku_order order;
    char *label; // For people: its name or its file, or what sets it apart from the first order.
    char *name;  // For CSV, in a form that --order takes. Null if that is name_of_order.
    order_counts counts;
    double ns, ns_spread; // For a puzzle: the median and the interquartile range of the repeats.
    double gap_spread;    // That range, for the difference from the first order in each repeat.
} contender;

// A zeroed list is empty. The owner frees `at`.
typedef struct {
    contender *at;
    size_t count, capacity;
    size_t puzzles; // How many were compared on.
} contender_list;

// The label may be null in a list that is never shown.
void contenders_add(contender_list *orders, const gradoku_order *order, const char *label);

// The order as --order takes it. The caller frees the text.
buffer name_of_contender(const contender *entry);

// Adds the first order without each of its passes in turn.
void contenders_ablate(contender_list *orders);

// Adds the first order with every other arrangement of these passes, which it must have. So many of
// the first of them stay `fixed`.
void contenders_permute(contender_list *orders, gradoku_order passes, int fixed);

// The order with the pass at one position moved to another.
gradoku_order move_pass(gradoku_order order, int from, int to);
