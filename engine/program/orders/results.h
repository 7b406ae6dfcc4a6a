// A measured list as text.
#pragma once

#include "orders/optimise.h"

// As CSV: a row for each order, and a row for each pass of each.
void format_orders(const contender_list *orders, bool with_header, buffer *text);
void format_passes(const contender_list *orders, bool with_header, buffer *text);

// As a table for a terminal, ranked as by rank_orders.
void format_ranking(const contender_list *orders, search_goal goal, buffer *text);

// Indices into the list, best first: by puzzles finished, then by cost. The caller frees them.
size_t *rank_orders(const contender_list *orders, search_goal goal);
