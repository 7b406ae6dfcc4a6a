// A bad puzzle gets its status, and nothing else comes of it. A hang meets ctest's time limit.
#include "library/engines.h"
#include "library/groups.h"
#include "library/samples.h"
#include "support/expected.h"
#include "support/plain.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#define BLANK_ROWS_3 "..........................."
#define EMPTY BLANK_ROWS_3 BLANK_ROWS_3 BLANK_ROWS_3
#define STALLING ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

static gradoku_rating unrated(const gradoku_grid *puzzle, gradoku_status status) {
    return (gradoku_rating){.status = (uint8_t)status, .clues = (uint8_t)gk_count_clues(puzzle)};
}

static void assert_status(gradoku_variant variant, gradoku_grid puzzle, gradoku_status status) {
    gradoku_rating rating = unrated(&puzzle, status);
    gradoku_outcome outcome = {status == GRADOKU_MULTIPLE ? 2 : 0, .status = (uint8_t)status};
    assert_int_equal(gk_plain_solve(geometry_of(variant), &puzzle, 2).status, status);
    assert_rated(variant, NULL, &puzzle, 1, &rating);
    assert_solved(variant, 2, &puzzle, 1, &outcome);
}

TEST(the_empty_grid_has_many_solutions) {
    FOR_EACH_VARIANT(variant) {
        gradoku_grid empty = grid_of(EMPTY);
        assert_status(variant, empty, GRADOKU_MULTIPLE);
        assert_solved(variant, 5000, &empty, 1,
                      &(gradoku_outcome){5000, .status = GRADOKU_MULTIPLE});
    }
}

TEST(the_stalling_puzzle_is_unsolvable_in_every_form) {
    gk_random random = seeded(6);
    gradoku_grid stalling = grid_of(STALLING);
    assert_status(GRADOKU_CLASSIC, stalling, GRADOKU_UNSOLVABLE);
    for (int i = 0; i < 100; i++)
        assert_status(GRADOKU_CLASSIC, equivalent_form(&random, GRADOKU_CLASSIC, &stalling),
                      GRADOKU_UNSOLVABLE);
}

TEST(sparse_grids_get_their_status) {
    enum { COUNT = 220 };
    gk_random random = seeded(7);
    FOR_EACH_VARIANT(variant) {
        gradoku_grid grids[COUNT];
        gradoku_rating ratings[COUNT];
        gradoku_outcome outcomes[COUNT];
        for (int i = 0; i < COUNT; i++) {
            grids[i] = sparse_grid(&random, variant, 1 + i % 22);
            gk_census census = gk_plain_solve(geometry_of(variant), &grids[i], 2);
            outcomes[i] = (gradoku_outcome){census.count, .status = (uint8_t)census.status};
            ratings[i] = unrated(&grids[i], census.status);
        }
        assert_rated(variant, NULL, grids, COUNT, ratings);
        assert_solved(variant, 2, grids, COUNT, outcomes);
    }
}

TEST(only_diagonal_rules_see_a_clash_on_a_diagonal) {
    static const int pairs[][2] = {{0, 80}, {8, 72}, {40, 64}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        gradoku_grid grid = grid_of(EMPTY);
        grid.cells[pairs[i][0]] = grid.cells[pairs[i][1]] = '7';
        assert_status(GRADOKU_CLASSIC, grid, GRADOKU_MULTIPLE);
        assert_status(GRADOKU_DIAGONAL, grid, GRADOKU_CONFLICT);
    }
}

TEST(a_full_grid_is_easy_unless_it_breaks_a_rule) {
    FOR_EACH_VARIANT(variant) {
        gradoku_grid full =
            gk_plain_solve(geometry_of(variant), &(gradoku_grid){{0}}, 2).solutions[0];
        assert_rated(variant, NULL, &full, 1,
                     &(gradoku_rating){.clues = CELLS, .hardest = GRADOKU_NONE});
        full.cells[80] = full.cells[79];
        assert_status(variant, full, GRADOKU_CONFLICT);
        memset(full.cells, '9', CELLS);
        assert_status(variant, full, GRADOKU_CONFLICT);
    }
}

TEST(every_byte_but_a_digit_is_a_blank) {
    enum { BYTES = 256 };
    expected_case known = read_standard_case(GRADOKU_CLASSIC);
    for (int byte = 0; byte < BYTES; byte++)
        for (int cell = 0; cell < CELLS; cell++)
            if (known.puzzles[byte].cells[cell] == '.' && (byte < '1' || byte > '9'))
                known.puzzles[byte].cells[cell] = (char)byte;
    assert_rated(GRADOKU_CLASSIC, NULL, known.puzzles, BYTES, known.ratings);
    free_expected_case(&known);
}

// Turns a good puzzle into a bad one, of a kind that `choice` picks.
static gradoku_rating spoil(gk_random *random, gradoku_variant variant, gradoku_grid *puzzle,
                            int choice) {
    if (choice % 50 == 0) {
        *puzzle = grid_of(choice % 500 == 0 ? STALLING : EMPTY);
    } else if (choice % 7 == 0) {
        for (int cell = 0; cell < CELLS; cell++)
            puzzle->cells[cell] = (char)random_below(random, 256);
    }
    gradoku_status status;
    while ((status = gk_plain_solve(geometry_of(variant), puzzle, 2).status) == GRADOKU_OK)
        damage(random, puzzle);
    return unrated(puzzle, status);
}

TEST(bad_puzzles_leave_their_neighbours_alone) {
    gk_random random = seeded(8);
    FOR_EACH_VARIANT(variant) {
        expected_case batch = read_standard_case(variant);
        for (size_t i = 0; i < batch.count; i++)
            if (random_below(&random, 3) == 0)
                batch.ratings[i] =
                    spoil(&random, variant, &batch.puzzles[i], random_below(&random, 1000));
        assert_rated(variant, NULL, batch.puzzles, batch.count, batch.ratings);
        free_expected_case(&batch);
    }
}

int test_bad_puzzles(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_empty_grid_has_many_solutions),
        cmocka_unit_test(the_stalling_puzzle_is_unsolvable_in_every_form),
        cmocka_unit_test(sparse_grids_get_their_status),
        cmocka_unit_test(only_diagonal_rules_see_a_clash_on_a_diagonal),
        cmocka_unit_test(a_full_grid_is_easy_unless_it_breaks_a_rule),
        cmocka_unit_test(every_byte_but_a_digit_is_a_blank),
        cmocka_unit_test(bad_puzzles_leave_their_neighbours_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
