// The summary with which a command ends, on standard error.
#pragma once

#include "columns/rows.h"
#include "options/settings.h"
#include "text/figures.h"

typedef struct {
    uint64_t rows, statuses[GRADOKU_MALFORMED + 1], grades[GRADOKU_BEYOND + 1];
} row_counts;

// Counts what the filled columns tell. Grades are counted only among kept rows.
void count_rows(row_counts *counts, const rows *block, bool only_kept);
void add_counts(row_counts *counts, const row_counts *more);

// Fills the columns that are needed, and counts the rows that are not `ok`, kept or not.
uint64_t count_failures(rows *block, worker *self);
void tell_of_left_out(uint64_t failures);

// "Rated 1,000 puzzles in 5 ms (200,000 a second): 998 ok, 2 multiple."
void print_totals(const char *verb, const row_counts *counts, double seconds);
void print_counts(const uint64_t *counts, const char *const *names); // That, from the colon on.
void print_skipped_lines(uint64_t lines, const char *lacking);

// A line for each grade that occurs, with a bar on a terminal.
void print_grades(const row_counts *counts);

// The exit status of a job in which so many records were not `ok`. Puzzles that were not read count
// too. Says why, if it is a failure.
int strict_status(const settings *common, uint64_t bad);
