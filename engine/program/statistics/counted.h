// The columns that have a table in statistics, and a chart in reports.
#pragma once

#include "idioms.h"

// In the sequence in which a report has them.
typedef enum {
    CHART_NONE,
    CHART_BARS,          // A bar for each value.
    CHART_WITHIN_GRADES, // A histogram for each grade.
    CHART_GRADE_SHARES,  // For each value, the share of each grade.
    CHART_HISTOGRAM,     // Numbers along an axis.
} chart_kind;

typedef struct {
    chart_kind kind;
    const char *heading, *title, *note; // The heading stands over the values in its table.
} column_chart;

typedef struct {
    const char *table; // Its name in statistics, or null if the column is not counted.
    column_chart chart;
    bool is_banded; // Its values are too many to count one by one.
} counted_column;

extern const counted_column counted_columns[GRADOKU_COLUMN_COUNT];
