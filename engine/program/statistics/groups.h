// Statistics for each value of a column.
#pragma once

#include "statistics/statistics.h"

// Bounds the memory, when somebody groups by a column of ids.
enum { MOST_GROUPS = 1000 };

typedef struct {
    span label;
    statistics *counts;
    double number; // For sorting: the label's value, or infinity if it is other text.
} group;

// Starts zeroed.
typedef struct {
    group at[MOST_GROUPS];
    size_t count;
} group_list;

// Adds a group if the label is new. Null if there is no room for it.
statistics *group_counts(group_list *groups, span label);

// Puts numbers first, by value, and then other labels. No group may be looked up afterwards. `rate`
// writes commas whatever its input had, so the labels themselves may also show a decimal comma.
void groups_sort(group_list *groups, bool allows_comma);
