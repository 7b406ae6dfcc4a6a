// Counts of puzzles by the values of each column that is counted. All are whole numbers, so parts
// add up exactly.
#pragma once

#include "columns/rows.h"
#include "statistics/counted.h"
#include "tables/table.h"
#include "text/figures.h"

enum { GRADE_COUNT = GRADOKU_BEYOND + 1, MOST_PARTS = 4 }; // The depths that have braid ratings.

// A column's values are counted in these series. The parts are for a column that is counted within
// another, and go by the value of that one.
enum { EXACT, LOWER_BOUNDS, FIRST_PART, SERIES_COUNT = FIRST_PART + MOST_PARTS };

// What there is to count.
typedef struct {
    column_set columns;
    uint64_t passes; // The tallies among them: bit n stands for gradoku_pass n.
} counted_fields;

typedef struct {
    uint64_t puzzles, rounds;
    uint64_t of_grade[GRADE_COUNT];
} key_total;

// A key is a value's ordinal, or its band. Tallies and sets of passes count under the key of each
// pass they have.
typedef struct {
    key_total *of_key;
    size_t key_count;
} histogram;

// Of the puzzles offered, the one with the highest hash, so that their sequence does not matter.
typedef struct {
    uint64_t hash; // Zero until there is one.
    gradoku_grid puzzle;
    int64_t hardest, rounds; // Or GRADOKU_EMPTY.
} example;

// The ends of the efforts, which their bands do not tell.
typedef struct {
    bool is_set;
    int64_t least, most;
} extent;

// Starts zeroed.
typedef struct {
    column_set columns; // Those whose tables are to be shown. Whoever gathers the counts sets it.
    uint64_t rows, rated;
    uint64_t unsure; // Those of the rated that may not be `ok`. With any, there are no shares.
    histogram series[GRADOKU_COLUMN_COUNT][SERIES_COUNT];
    example of_grade[GRADE_COUNT];
    extent efforts[GRADE_COUNT];
} statistics;

// The fields of a table's rows that are counted.
counted_fields count_in_table(const table *layout);

// Adds one row of some columns, which must include the status. That is empty for a row that is
// only known not to be `ok`. `puzzle` may be null.
void statistics_add(statistics *counts, counted_fields fields, void *const *values, size_t row,
                    const gradoku_grid *puzzle);

void statistics_merge(statistics *counts, const statistics *more);

// All zero for a key that no puzzle has.
key_total total_at(const histogram *counts, size_t key);
uint64_t puzzles_with(const statistics *counts, gradoku_column column, size_t key);

// The number that a key stands for, or the least of its band.
int64_t number_at_key(gradoku_column column, size_t key);

// A key as it is written: "expert", "24", "7.1", or "9.5+" for a lower bound.
short_text statistics_key(gradoku_column column, size_t key, bool at_least);

// Of a series from FIRST_PART on, as in "depth 2".
short_text part_name(gradoku_column column, int series);

// The puzzles that the shares of a series are of.
uint64_t whole_of(const statistics *counts, gradoku_column column, int series);

#define STATISTICS_HEADER "table,key,puzzles,share,mean_rounds"

// Appends a CSV row for each key of the `columns` that some puzzle has. `row_end` closes each.
void statistics_format(const statistics *counts, column_set columns, span row_end, buffer *text);
