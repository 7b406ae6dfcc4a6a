// The summary with which a command ends, on standard error.
#pragma once

#include "jobs/scan.h"
#include "text/figures.h"

void tell_of_left_out(const row_counts *counts);

// "Rated 1,000 puzzles in 5 ms (200,000 a second): 998 ok, 2 multiple.", and any skipped lines.
void print_totals(const char *verb, const scan_result *scanned);
void print_counts(const uint64_t *counts, const char *const *names); // That, from the colon on.
void print_skipped_lines(uint64_t lines, const char *lacking);

// A line for each grade that occurs, with a bar on a terminal. Shares are of `whole`, or if that is
// zero, of the puzzles that have a grade.
void print_grades(const uint64_t *grades, uint64_t whole);

// The exit status: with --strict, a failure if any record was not `ok` or not read, and it says so.
int strict_status(const scan_result *scanned);
