// cmocka, and the helpers that every C test wants.
#pragma once

#include "grid/grid.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

// The exit status by which ctest reports a skip.
enum { EXIT_SKIPPED = 77 };

// Defines a test that needs no fixture.
#define TEST(name) static void name(void **state __attribute__((unused)))

#define FOR_EACH_VARIANT(variant)                                                                  \
    for (gradoku_variant variant = GRADOKU_CLASSIC; variant <= GRADOKU_DIAGONAL; variant++)

// Zeroed, and never null.
void *allocate(size_t count, size_t size);

const gk_geometry *geometry_of(gradoku_variant variant);

// From the first 81 characters.
gradoku_grid grid_of(const char *text);

gradoku_order order_of(const char *text);

// Fails with the puzzle, `context` and both ratings, unless they are the same.
void assert_same_rating(const gradoku_grid *puzzle, const char *context,
                        const gradoku_rating *expected, const gradoku_rating *actual);

// Fails unless every digit of the solution is still placed or a candidate.
void assert_holds_solution(const gk_board *board, const gradoku_grid *solution);

// Fails unless the grid is full, breaks no rule, and keeps the puzzle's clues.
void assert_solves(gradoku_variant variant, const gradoku_grid *puzzle, const gradoku_grid *grid);
