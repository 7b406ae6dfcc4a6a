// gradoku_next_step and gradoku_hint.
#include "support/expected.h"
#include "support/plain.h"
#include "support/testing.h"

#include <string.h>

#define PUZZLE "34.91....1....3......4.5....9.6.....5...7.6.47..39..2..6.2...78..3.....6......1.."

static gradoku_step next_step(gradoku_variant variant, const gradoku_order *order,
                              const gradoku_grid *grid, const gradoku_marks *ruled_out) {
    gradoku_engine *engine;
    gradoku_step step;
    assert_int_equal(gradoku_engine_new(variant, GRADOKU_ISA_AUTO, &engine), GRADOKU_SUCCESS);
    assert_int_equal(gradoku_next_step(engine, order, grid, ruled_out, &step), GRADOKU_SUCCESS);
    gradoku_engine_free(engine);
    return step;
}

// Follows hints until there is none, and returns the last answer.
static gradoku_step follow_hints(gradoku_variant variant, const gradoku_order *order,
                                 gradoku_grid *grid, int *hardest) {
    gradoku_marks ruled_out = {{0}};
    for (*hardest = GRADOKU_NONE;;) {
        gradoku_step step = next_step(variant, order, grid, &ruled_out);
        assert_int_equal(step.status, GRADOKU_OK);
        if (step.pass == GRADOKU_NONE || step.pass == GRADOKU_SEARCH)
            return step;
        *hardest = step.pass > *hardest ? step.pass : *hardest;
        bool removes = false, has_pattern = false;
        for (int cell = 0; cell < CELLS; cell++) {
            assert_false(ruled_out.cells[cell] &
                         (step.removals.cells[cell] | step.pattern.cells[cell]));
            ruled_out.cells[cell] |= step.removals.cells[cell];
            removes |= step.removals.cells[cell] != 0;
            has_pattern |= step.pattern.cells[cell] != 0;
        }
        assert_true(has_pattern && removes == (step.digit == 0));
        assert_non_null(strstr(step.text, ", so r"));
        if (step.digit)
            grid->cells[step.cell] = (char)('0' + step.digit);
    }
}

TEST(hints_lead_to_the_solution_within_the_grade) {
    FOR_EACH_VARIANT(variant) {
        expected_case known = read_standard_case(variant);
        for (gradoku_grade grade = GRADOKU_EASY; grade <= GRADOKU_EXTREME; grade++) {
            size_t i = 0;
            while (known.ratings[i].grade != grade || known.ratings[i].rounds == 0)
                i++;
            gradoku_grid grid = known.puzzles[i];
            int hardest;
            assert_int_equal(follow_hints(variant, NULL, &grid, &hardest).pass, GRADOKU_NONE);
            assert_solves(variant, &known.puzzles[i], &grid);
            assert_int_equal(gradoku_pass_grade(hardest), grade);
        }
        free_expected_case(&known);
    }
}

TEST(a_hint_says_what_and_why) {
    gradoku_grid grid = grid_of(PUZZLE);
    gradoku_step step = next_step(GRADOKU_CLASSIC, NULL, &grid, NULL);
    assert_int_equal(step.pass, GRADOKU_HIDDEN_SINGLE);
    assert_int_equal(step.cell, 37);
    assert_int_equal(step.digit, 3);
    assert_int_equal(step.pattern.cells[37], 1 << 2);
    assert_string_equal(step.text, "3 fits in only one cell of box 4, so r5c2 is 3.");
    assert_int_equal(sizeof step, 3072); // Callers allocate it, so this can never change.
}

TEST(a_weak_order_stalls) {
    gradoku_grid grid = grid_of(PUZZLE);
    gradoku_order singles = order_of("singles");
    int left = gk_plain_rate(geometry_of(GRADOKU_CLASSIC), &singles, &grid, NULL).left;
    int hardest;
    assert_int_equal(follow_hints(GRADOKU_CLASSIC, &singles, &grid, &hardest).pass, GRADOKU_SEARCH);
    assert_int_equal(CELLS - gk_count_clues(&grid), left);
}

static void assert_no_hint(gradoku_grid grid, const gradoku_marks *ruled_out,
                           gradoku_status status) {
    gradoku_step step = next_step(GRADOKU_CLASSIC, NULL, &grid, ruled_out);
    assert_memory_equal(&step, (&(gradoku_step){(uint8_t)status, .pass = GRADOKU_NONE}),
                        sizeof step);
}

TEST(a_bad_grid_gets_its_status_and_no_hint) {
    gradoku_grid grid = grid_of(PUZZLE);
    assert_no_hint((gradoku_grid){{0}}, NULL, GRADOKU_MULTIPLE);
    assert_no_hint(grid, &(gradoku_marks){.cells[37] = 1 << 2}, GRADOKU_UNSOLVABLE);
    grid.cells[37] = '1';
    assert_no_hint(grid, NULL, GRADOKU_UNSOLVABLE);
    grid.cells[37] = '5';
    assert_no_hint(grid, NULL, GRADOKU_CONFLICT);
}

// Does all that each hint says, with the marks kept as an app would keep them.
static gradoku_hint_kind play_by_hints(gradoku_engine *engine, const gradoku_game *game,
                                       gradoku_grid *grid, gradoku_marks *marks) {
    for (;;) {
        gradoku_advice *advice;
        assert_int_equal(gradoku_hint(engine, NULL, game, &advice), GRADOKU_SUCCESS);
        gradoku_hint_kind kind = advice->kind;
        const gradoku_deduction *step = advice->step;
        assert_true(!step == (kind != GRADOKU_HINT_STEP) && (!step || advice->cell_count > 0));
        for (int cell = 0; step && cell < CELLS; cell++)
            marks->cells[cell] &= (uint16_t)~step->removals.cells[cell];
        if (step && step->placement.digit)
            grid->cells[step->placement.cell] = (char)('0' + step->placement.digit);
        gradoku_advice_free(advice);
        if (kind != GRADOKU_HINT_STEP)
            return kind;
    }
}

TEST(a_game_is_played_to_its_end_unless_it_has_a_mistake) {
    gradoku_engine *engine;
    assert_int_equal(gradoku_engine_new(GRADOKU_CLASSIC, GRADOKU_ISA_AUTO, &engine), 0);
    gradoku_grid puzzle = grid_of(PUZZLE), grid = puzzle;
    gradoku_marks marks;
    gradoku_candidates(engine, &puzzle, 1, &marks);
    gradoku_game game = {&puzzle, &grid, .marks = &marks};
    marks.cells[2] ^= 1 << 4;
    grid.cells[37] = '1';
    assert_int_equal(play_by_hints(engine, &game, &grid, &marks), GRADOKU_HINT_WRONG_DIGIT);
    grid.cells[37] = '.';
    assert_int_equal(play_by_hints(engine, &game, &grid, &marks), GRADOKU_HINT_LOST_CANDIDATE);
    marks.cells[2] ^= 1 << 4;
    assert_int_equal(play_by_hints(engine, &game, &grid, &marks), GRADOKU_HINT_SOLVED);
    assert_solves(GRADOKU_CLASSIC, &puzzle, &grid);
    gradoku_engine_free(engine);
}

TEST(wrong_arguments_are_refused) {
    gradoku_engine *engine;
    gradoku_grid grid = grid_of(PUZZLE);
    gradoku_step step;
    assert_int_equal(gradoku_engine_new(GRADOKU_CLASSIC, GRADOKU_ISA_AUTO, &engine), 0);
    const gradoku_error errors[] = {
        gradoku_hint(NULL, NULL, &(gradoku_game){.puzzle = &grid}, &(gradoku_advice *){0}),
        gradoku_hint(engine, NULL, &(gradoku_game){.grid = &grid}, &(gradoku_advice *){0}),
        gradoku_hint(engine, NULL, &(gradoku_game){.puzzle = &grid}, NULL),
        gradoku_next_step(NULL, NULL, &grid, NULL, &step),
        gradoku_next_step(engine, NULL, NULL, NULL, &step),
        gradoku_next_step(engine, NULL, &grid, NULL, NULL),
        gradoku_next_step(engine, &(gradoku_order){1, {GRADOKU_PASS_COUNT}}, &grid, NULL, &step),
    };
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        assert_int_equal(errors[i], GRADOKU_ERROR_ARGUMENT);
    gradoku_engine_free(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_lead_to_the_solution_within_the_grade),
        cmocka_unit_test(a_hint_says_what_and_why),
        cmocka_unit_test(a_weak_order_stalls),
        cmocka_unit_test(a_bad_grid_gets_its_status_and_no_hint),
        cmocka_unit_test(a_game_is_played_to_its_end_unless_it_has_a_mistake),
        cmocka_unit_test(wrong_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
