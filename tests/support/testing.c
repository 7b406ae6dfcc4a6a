#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        abort();
    return memory;
}

const gk_geometry *geometry_of(gradoku_variant variant) {
    static gk_geometry geometries[2];
    if (!geometries[variant].unit_count)
        gk_geometry_init(&geometries[variant], variant);
    return &geometries[variant];
}

gradoku_grid grid_of(const char *text) {
    assert_true(strlen(text) >= CELLS);
    gradoku_grid grid;
    memcpy(grid.cells, text, CELLS);
    return grid;
}

gradoku_order order_of(const char *text) {
    gradoku_order order;
    assert_int_equal(gradoku_order_parse(text, &order, NULL), GRADOKU_SUCCESS);
    return order;
}

static void print_rating(const char *label, const gradoku_rating *rating) {
    print_error("%s: status %d, clues %d, grade %d, hardest %d, rounds %d, left %d", label,
                rating->status, rating->clues, rating->grade, rating->hardest, rating->rounds,
                rating->left);
    for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
        if (rating->tallies[pass])
            print_error(", %s %d", gradoku_pass_name(pass), rating->tallies[pass]);
    print_error("\n");
}

void assert_same_rating(const gradoku_grid *puzzle, const char *context,
                        const gradoku_rating *expected, const gradoku_rating *actual) {
    if (memcmp(expected, actual, sizeof *expected) == 0)
        return;
    print_rating("expected", expected);
    print_rating("actual  ", actual);
    fail_msg("ratings differ for %.81s (%s)", puzzle->cells, context);
}

void assert_holds_solution(const gk_board *board, const gradoku_grid *solution) {
    for (int cell = 0; cell < CELLS; cell++)
        if (!has_cell(board->places[digit_at(solution, cell)], cell))
            fail_msg("cell %d has lost its digit of %.81s", cell, solution->cells);
}

void assert_solves(gradoku_variant variant, const gradoku_grid *puzzle, const gradoku_grid *grid) {
    int clashing[2];
    assert_int_equal(gk_count_clues(grid), CELLS);
    assert_false(gk_find_conflict(geometry_of(variant), grid, clashing));
    for (int cell = 0; cell < CELLS; cell++)
        if (digit_at(puzzle, cell) != BLANK)
            assert_int_equal(grid->cells[cell], puzzle->cells[cell]);
}
