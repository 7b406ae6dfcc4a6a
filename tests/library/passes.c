// Pass by pass: on any board that still holds its solution, a fast pass and a plain one make the
// same change, and keep the solution.
#include "library/engines.h"
#include "library/groups.h"
#include "library/samples.h"
#include "support/expected.h"
#include "support/plain.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    gradoku_variant variant;
    gradoku_grid solution;
    gk_board board;
} position;

static void print_marks(const char *label, const gk_board *board) {
    print_error("%s %.81s\n", label, gk_filled_cells(board).cells);
    for (int cell = 0; cell < CELLS; cell++) {
        for (int digit = 0; digit < DIGITS; digit++)
            if (has_cell(board->places[digit], cell))
                print_error("%d", digit + 1);
        print_error("%s", column_of(cell) == 8 ? "\n" : " ");
    }
}

static bool compare_pass(const position *at, gradoku_pass pass) {
    gk_board plain = at->board;
    bool fired = gk_plain_pass(geometry_of(at->variant), pass, &plain, NULL);
    assert_holds_solution(&plain, &at->solution);
    FOR_EACH_ENGINE(engine, at->variant) {
        gk_board fast = at->board;
        if (apply_pass(engine, pass, &fast, &at->solution) == fired &&
            memcmp(&fast, &plain, sizeof fast) == 0)
            continue;
        print_marks("before", &at->board);
        print_marks("plain", &plain);
        print_marks("fast", &fast);
        fail_msg("%s differs (%s, %s)", gradoku_pass_name(pass), gradoku_variant_name(at->variant),
                 gradoku_isa_name(gradoku_engine_isa(engine)));
    }
    return fired;
}

static position start_of(gradoku_variant variant, const gradoku_grid *puzzle) {
    gk_census census = gk_plain_solve(geometry_of(variant), puzzle, 2);
    assert_int_equal(census.status, GRADOKU_OK);
    return (position){variant, census.solutions[0], gk_board_of(geometry_of(variant), puzzle)};
}

// Takes away false candidates at random, which makes boards that no order would reach.
static void thin_out(gk_random *random, position *at, int percent) {
    FOR_EACH_CELL(cell, at->board.open)
        for (int digit = 0; digit < DIGITS; digit++)
            if (digit != digit_at(&at->solution, cell) && random_below(random, 100) < percent)
                gk_remove_candidate(&at->board, candidate_at(cell, digit));
}

static void play_singles(position *at) {
    gradoku_order singles = order_of("singles");
    while (gk_plain_round(geometry_of(at->variant), &singles, &at->board, NULL) != GRADOKU_NONE)
        continue;
}

// Each puzzle is compared at its start, where singles run out, and as it is thinned out.
static void compare_passes(gk_random *random, position at, int fired[GRADOKU_PASS_COUNT]) {
    for (int stage = 0; stage < 4 && at.board.open; stage++) {
        for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
            if (pass != GRADOKU_NESTED_TRIAL) // It is slow, and has a test of its own.
                fired[pass] += compare_pass(&at, pass);
        if (stage == 0)
            play_singles(&at);
        else
            thin_out(random, &at, 20);
    }
}

// Random boards seldom have tridagons, or the patterns that assume one solution. So those passes
// are also compared all the way through puzzles that are known to need them, each in a few
// disguises.
static int compare_on_known_puzzles(gk_random *random, gradoku_variant variant, gradoku_pass pass) {
    enum { DISGUISES = 4 };
    expected_case known = read_case_of_pass(variant, pass);
    const gk_geometry *geometry = geometry_of(variant);
    int fired = 0;
    for (size_t i = 0; i < DISGUISES * known.count; i++) {
        gradoku_grid form = equivalent_form(random, variant, &known.puzzles[i / DISGUISES]);
        position at = start_of(variant, &form);
        do {
            fired += compare_pass(&at, pass);
        } while (gk_plain_round(geometry, &known.order, &at.board, NULL) != GRADOKU_NONE);
    }
    free_expected_case(&known);
    return fired;
}

TEST(each_pass_agrees_and_keeps_the_solution) {
    enum { COUNT = 60 };
    gk_random random = seeded(4);
    FOR_EACH_VARIANT(variant) {
        gradoku_grid *puzzles = good_puzzles(&random, variant, COUNT);
        int fired[GRADOKU_PASS_COUNT] = {0};
        for (int i = 0; i < COUNT; i++)
            compare_passes(&random, start_of(variant, &puzzles[i]), fired);
        for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
            if (gradoku_pass_assumes_unique(pass) || pass == GRADOKU_TRIDAGON)
                fired[pass] += compare_on_known_puzzles(&random, variant, pass);
        for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
            if (fired[pass] < 10 && pass != GRADOKU_NESTED_TRIAL)
                fail_msg("too few boards exercise %s", gradoku_pass_name(pass));
        free(puzzles);
    }
}

// The fast forms have limits on open cells, candidates, links and subsets, and code for several
// sizes of each. These boards lie on both sides of them all. They may have other solutions too.
TEST(each_pass_agrees_on_boards_of_every_size) {
    static const int clue_counts[] = {0, 16, 17, 22, 36},
                     percents_kept[] = {4, 10, 20, 35, 50, 70, 100};
    gk_random random = seeded(8);
    gradoku_grid *puzzles = good_puzzles(&random, GRADOKU_CLASSIC, COUNT_OF(clue_counts));
    for (size_t i = 0; i < COUNT_OF(clue_counts); i++) {
        position at = start_of(GRADOKU_CLASSIC, &puzzles[i]);
        gradoku_grid clues = at.solution;
        while (gk_count_clues(&clues) > clue_counts[i])
            clues.cells[random_below(&random, CELLS)] = '.';
        for (size_t k = 0; k < COUNT_OF(percents_kept); k++) {
            at.board = gk_board_of(geometry_of(GRADOKU_CLASSIC), &clues);
            thin_out(&random, &at, 100 - percents_kept[k]);
            for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
                if (pass != GRADOKU_NESTED_TRIAL && !gradoku_pass_assumes_unique(pass))
                    compare_pass(&at, pass);
        }
    }
    free(puzzles);
}

TEST(nested_trials_agree_and_keep_the_solution) {
    enum { COUNT = 6 };
    gk_random random = seeded(5);
    FOR_EACH_VARIANT(variant) {
        gradoku_grid *puzzles = good_puzzles(&random, variant, COUNT);
        for (int i = 0; i < COUNT; i++) {
            position at = start_of(variant, &puzzles[i]);
            thin_out(&random, &at, i % 2 * 5);
            assert_true(compare_pass(&at, GRADOKU_NESTED_TRIAL));
        }
        free(puzzles);
    }
}

int test_passes(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pass_agrees_and_keeps_the_solution),
        cmocka_unit_test(each_pass_agrees_on_boards_of_every_size),
        cmocka_unit_test(nested_trials_agree_and_keep_the_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
