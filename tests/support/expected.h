// The cases of tests/expected/, as the library's own types.
#pragma once

#include "gradoku.h"

typedef struct {
    gradoku_variant variant;
    gradoku_order order;
    gradoku_grid *puzzles;
    gradoku_rating *ratings;
    size_t count;
} expected_case;

// The file's own columns give the variant and the order.
expected_case read_expected_case(const char *name);

// Puzzles of every grade, rated in the standard order.
expected_case read_standard_case(gradoku_variant variant);

// Puzzles on which the pass fires, under an order that tries it before the singles.
expected_case read_case_of_pass(gradoku_variant variant, gradoku_pass pass);

void free_expected_case(expected_case *expected);

// Calls `check` on each file that cases.tsv lists, if it has the usual columns.
void check_expected_cases(void (*check)(const char *name, const expected_case *expected));
