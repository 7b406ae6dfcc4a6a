// The pages of --report. Each is self-contained, and has no script. Writing one closes its
// output.
#pragma once

#include "orders/optimise.h"
#include "output/output.h"
#include "statistics/groups.h"

typedef struct {
    const reader_options *input;
    int64_t variant;     // GRADOKU_EMPTY if it is not known.
    gradoku_order order; // Likewise empty.
    const statistics *totals;
    const char *by; // The column that `groups` come from, or null.
    const group_list *groups;
} rated_collection;

void report_statistics(output *out, const rated_collection *rated);

// `search` has GOAL_NONE if there was none.
void report_orders(output *out, const reader_options *input, const contender_list *orders,
                   const order_search *search);
