// The calls on whole grids, and the catalogue as a binding sees it.
#include "generate/grids.h"
#include "grid/transform.h"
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

// The general search is the judge, and tests/generate/canonical.c is its judge in turn.
static void assert_forms_agree(gradoku_variant variant, const gradoku_grid *grids, size_t count) {
    gradoku_grid *expected = allocate(count, sizeof *grids),
                 *forms = allocate(count, sizeof *grids);
    for (size_t i = 0; i < count; i++)
        expected[i] = gk_canonical_form(variant, &grids[i]);
    FOR_EACH_ENGINE(engine, variant) {
        memcpy(forms, grids, count * sizeof *grids);
        assert_int_equal(gradoku_canonical(engine, forms, count, forms), 0);
        for (size_t i = 0; i < count; i++)
            if (memcmp(&forms[i], &expected[i], sizeof *forms) != 0)
                fail_msg("%.81s\n has the form %.81s\n not %.81s, with %s", grids[i].cells,
                         expected[i].cells, forms[i].cells,
                         gradoku_isa_name(gradoku_engine_isa(engine)));
    }
    free(expected);
    free(forms);
}

// Each row is the first, shifted. With 3 and 1 it is a solution with many automorphisms. With 1
// and 3 it breaks the rules only in its boxes.
static gradoku_grid shifted_grid(int by_row, int by_band) {
    gradoku_grid grid;
    for (int cell = 0; cell < CELLS; cell++)
        grid.cells[cell] = (char)('1' + (cell + cell / 9 % 3 * by_row + cell / 27 * by_band) % 9);
    return grid;
}

static gradoku_grid full_grid(gk_random *random, gradoku_variant variant) {
    gradoku_request request = gradoku_default_request();
    gk_plan plan;
    gk_make_plan(&plan, variant, &request);
    return gk_draw_grid(&plan, random);
}

TEST(fast_forms_agree_at_every_density) {
    enum { EACH = SANITIZED ? 6 : 24, GRIDS = EACH * (CELLS + 1) };
    static gradoku_grid grids[GRIDS];
    gk_random random = seeded(33);
    FOR_EACH_VARIANT(variant) {
        for (int i = 0; i < GRIDS; i++) {
            // First in runs of one density, so that ties fill their list, and then mixed.
            int clues = i < GRIDS / 2 ? i / (EACH / 2) : random_below(&random, CELLS + 1);
            grids[i] = i % 5 ? full_grid(&random, variant) : shifted_grid(3, 1);
            for (int cell = 0; cell < CELLS; cell++)
                if (random_below(&random, CELLS - cell) < clues)
                    clues--;
                else
                    grids[i].cells[cell] = ".0 :\xff"[random_below(&random, 5)];
            if (i % 7 == 1)
                grids[i].cells[random_below(&random, CELLS)] = (char)('1' + i % DIGITS);
        }
        assert_forms_agree(variant, grids, GRIDS);
    }
}

TEST(fast_forms_agree_on_full_grids) {
    enum { GRIDS = SANITIZED ? 16 : 64 };
    gk_random random = seeded(34);
    gradoku_grid grids[GRIDS] = {
        [1] = shifted_grid(3, 1), shifted_grid(6, 4), shifted_grid(1, 3), shifted_grid(3, 0)};
    for (int cell = 0; cell < CELLS; cell++) // The solution with the most automorphisms.
        grids[0].cells[cell] = (char)('1' + (cell / 3 + cell / 9) % 3 * 3 + (cell + cell / 27) % 3);
    for (int i = 5; i < GRIDS; i++) {
        grids[i] = i < 10 ? equivalent_form(&random, GRADOKU_CLASSIC, &grids[i - 5])
                          : full_grid(&random, GRADOKU_CLASSIC);
        if (i % 8 == 7 && i > 10)
            grids[i].cells[i] = grids[i].cells[i + 1];
    }
    assert_forms_agree(GRADOKU_CLASSIC, grids, GRIDS);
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
        cmocka_unit_test(fast_forms_agree_at_every_density),
        cmocka_unit_test(fast_forms_agree_on_full_grids),
        cmocka_unit_test(candidates_are_the_digits_out_of_sight),
        cmocka_unit_test(verdicts_tell_correct_incomplete_and_wrong),
        cmocka_unit_test(ranks_follow_grades_and_lead_back_to_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
