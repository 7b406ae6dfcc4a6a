// Counts of puzzles by status, grade and so on. All are whole numbers, so parts add up exactly.
#ifndef GRADOKU_TABLE_STATISTICS_H
#define GRADOKU_TABLE_STATISTICS_H

#include "table/rows.h"

// In the sequence in which they are written.
typedef enum { BY_STATUS, BY_GRADE, BY_HARDEST, BY_USED, BY_CLUES, BY_ROUNDS, BY_COUNT } breakdown;

// A key is a number below this, or a rank as value_name takes it.
enum { MAX_KEYS = 730 };

typedef struct {
    uint64_t puzzles, rounds;
} key_total;

// Starts zeroed.
typedef struct {
    key_total totals[BY_COUNT][MAX_KEYS];
} statistics;

void statistics_add_rating(statistics *counts, const gradoku_rating *rating);
void statistics_add_rows(statistics *counts, const rows *block);
void statistics_merge(statistics *counts, const statistics *more);

// Appends the CSV table, in which a key that no puzzle has gets no row.
void statistics_format(const statistics *counts, bool with_header, buffer *text);

#endif
