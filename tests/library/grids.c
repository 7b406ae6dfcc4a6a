// The calls on whole grids, and the catalogue as a binding sees it.
#include "library/engines.h"
#include "library/groups.h"
#include "library/samples.h"
#include "support/testing.h"

#include <stdlib.h>

enum { COUNT = 12 };

TEST(disguises_are_equivalent_and_fit_their_solutions) {
    gk_random random = seeded(30);
    FOR_EACH_VARIANT(variant) {
        gradoku_engine *engine = engine_after(variant, NULL);
        gradoku_grid *puzzles = good_puzzles(&random, variant, COUNT);
        gradoku_grid solutions[COUNT], forms[COUNT], later[COUNT], least[COUNT];
        gradoku_outcome outcomes[COUNT];
        assert_int_equal(gradoku_solve(engine, 1, puzzles, COUNT, outcomes, solutions), 0);
        assert_int_equal(gradoku_disguise(engine, 7, 0, puzzles, COUNT, forms), 0);
        assert_int_equal(gradoku_disguise(engine, 7, 0, solutions, COUNT, solutions), 0);
        assert_int_equal(gradoku_disguise(engine, 7, 1, puzzles + 1, COUNT - 1, later), 0);
        assert_memory_equal(later, forms + 1, (COUNT - 1) * sizeof *later);
        for (int i = 0; i < COUNT; i++) {
            assert_memory_not_equal(&forms[i], &puzzles[i], sizeof *forms);
            assert_solves(variant, &forms[i], &solutions[i]);
        }
        assert_int_equal(gradoku_canonical(engine, puzzles, COUNT, least), 0);
        assert_int_equal(gradoku_canonical(engine, forms, COUNT, forms), 0);
        assert_memory_equal(forms, least, sizeof least);
        free(puzzles);
    }
}

static bool in_sight(gradoku_variant variant, int cell, int other) {
    int row = cell / 9, column = cell % 9, other_row = other / 9, other_column = other % 9;
    return row == other_row || column == other_column ||
           (row / 3 == other_row / 3 && column / 3 == other_column / 3) ||
           (variant == GRADOKU_DIAGONAL && ((row == column && other_row == other_column) ||
                                            (row + column == 8 && other_row + other_column == 8)));
}

TEST(candidates_are_the_digits_out_of_sight) {
    gk_random random = seeded(31);
    FOR_EACH_VARIANT(variant) {
        gradoku_grid grid = sparse_grid(&random, variant, 20);
        gradoku_marks marks;
        assert_int_equal(gradoku_candidates(engine_after(variant, NULL), &grid, 1, &marks), 0);
        for (int cell = 0; cell < CELLS; cell++) {
            int digits = digit_at(&grid, cell) == BLANK ? 0x1ff : 0;
            for (int other = 0; other < CELLS; other++)
                if (digit_at(&grid, other) != BLANK && in_sight(variant, cell, other))
                    digits &= ~(1 << digit_at(&grid, other));
            assert_int_equal(marks.cells[cell], digits);
        }
    }
}

TEST(verdicts_tell_correct_incomplete_and_wrong) {
    gk_random random = seeded(32);
    gradoku_engine *engine = engine_after(GRADOKU_CLASSIC, NULL);
    gradoku_grid *puzzles = good_puzzles(&random, GRADOKU_CLASSIC, 4), grids[4];
    gradoku_outcome outcomes[4];
    assert_int_equal(gradoku_solve(engine, 1, puzzles, 4, outcomes, grids), 0);
    grids[1] = puzzles[1];
    grids[2].cells[0] = grids[2].cells[1];
    grids[3] = grids[0]; // It breaks no rule, but solves another puzzle.
    uint8_t verdicts[4];
    assert_int_equal(gradoku_verify(engine, puzzles, grids, 4, verdicts), 0);
    assert_memory_equal(verdicts,
                        ((uint8_t[]){GRADOKU_VERDICT_CORRECT, GRADOKU_VERDICT_INCOMPLETE,
                                     GRADOKU_VERDICT_WRONG, GRADOKU_VERDICT_WRONG}),
                        4);
    assert_int_equal(gradoku_verify(engine, NULL, grids, 4, verdicts), 0);
    assert_int_equal(verdicts[3], GRADOKU_VERDICT_CORRECT);
    char text[128];
    assert_int_equal(gradoku_verdict_detail(engine, NULL, &grids[0], text, sizeof text), 0);
    assert_string_equal(text, "");
    assert_int_equal(gradoku_verdict_detail(engine, NULL, &grids[2], text, sizeof text), 0);
    assert_non_null(strstr(text, "r1c2"));
    free(puzzles);
}

TEST(ranks_follow_grades_and_lead_back_to_passes) {
    assert_int_equal(gradoku_pass_rank(GRADOKU_NONE), -1);
    assert_int_equal(gradoku_pass_at_rank(GRADOKU_PASS_COUNT), GRADOKU_SEARCH);
    for (int rank = 0; rank < GRADOKU_PASS_COUNT; rank++) {
        gradoku_pass pass = gradoku_pass_at_rank(rank);
        assert_int_equal(gradoku_pass_rank(pass), rank);
        assert_true(gradoku_pass_grade(pass) <= gradoku_pass_grade(gradoku_pass_at_rank(rank + 1)));
        assert_int_equal(order_of(gradoku_pass_name(pass)).passes[0], pass);
        assert_non_null(gradoku_pass_pattern(pass));
    }
    assert_string_equal(gradoku_order_name(0), "standard");
}

int test_grids(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(disguises_are_equivalent_and_fit_their_solutions),
        cmocka_unit_test(candidates_are_the_digits_out_of_sight),
        cmocka_unit_test(verdicts_tell_correct_incomplete_and_wrong),
        cmocka_unit_test(ranks_follow_grades_and_lead_back_to_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
