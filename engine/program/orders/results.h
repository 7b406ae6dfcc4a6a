// A measured list as text. Writing it closes the output.
#pragma once

#include "orders/optimise.h"
#include "output/output.h"

// As CSV: a row for each order, and a row for each pass of each.
void write_orders(output *out, const contender_list *orders, bool with_header);
void write_passes(output *out, const contender_list *orders, bool with_header);

// As a table for a terminal, ranked as by rank_orders.
void write_ranking(output *out, const contender_list *orders, search_goal goal);

// Indices into the list, best first: by puzzles finished, then by cost. The caller frees them.
size_t *rank_orders(const contender_list *orders, search_goal goal);
