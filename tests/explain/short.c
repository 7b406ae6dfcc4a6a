// Short solutions: each step is true, follows from the board before it, and is no harder than the
// puzzle.
#include "passes/plain/rounds.h"
#include "support/expected.h"
#include "support/testing.h"

#include <string.h>

enum { PUZZLES_OF_A_CASE = 12 };

static gk_board board_of(const gk_geometry *geometry, const gradoku_position *position) {
    gk_board board = gk_board_of(geometry, &position->grid);
    FOR_EACH_CELL(cell, board.open)
        FOR_EACH_BIT(digit, gk_digits_in(&board, cell) & ~position->candidates.cells[cell])
            gk_remove_candidate(&board, candidate_at(cell, digit));
    return board;
}

// Applies the step to `board`. A whole round of its pass must do as much from the same start.
static void check_step(const gk_geometry *geometry, const gk_board *start, gk_board *board,
                       const gradoku_deduction *step, const gradoku_grid *solution) {
    gk_board whole = *start;
    assert_true(gk_plain_pass(geometry, step->pass, &whole, NULL));
    if (step->placement.digit) {
        int cell = step->placement.cell;
        assert_int_equal(digit_at(solution, cell), step->placement.digit - 1);
        assert_true(has_cell(board->open & ~whole.open, cell));
        gk_place_candidate(geometry, board, candidate_at(cell, step->placement.digit - 1));
    }
    for (int cell = 0; cell < CELLS; cell++) {
        FOR_EACH_BIT(digit, step->removals.cells[cell]) {
            gk_candidate removed = candidate_at(cell, digit);
            assert_int_not_equal(digit_at(solution, cell), digit);
            assert_true(has_candidate(board, removed) && !has_candidate(&whole, removed));
            gk_remove_candidate(board, removed);
        }
    }
}

static void check_solution(gradoku_engine *engine, const expected_case *known, const char *order,
                           size_t index) {
    const gk_geometry *geometry = geometry_of(known->variant);
    const gradoku_grid *puzzle = &known->puzzles[index];
    gradoku_pass hardest = known->ratings[index].hardest;
    gradoku_explanation *explanation;
    assert_int_equal(gradoku_short_explanation_new(engine, order, puzzle, NULL, &explanation), 0);
    const gradoku_grid *solution = &gradoku_explanation_summary(explanation)->solutions[0];
    gk_board board = gk_board_of(geometry, puzzle);
    const gradoku_turn *turn;
    for (;;) {
        assert_int_equal(gradoku_next_turn(explanation, &turn), GRADOKU_SUCCESS);
        if (!turn || turn->kind != GRADOKU_TURN_ROUND)
            break;
        gk_board before = board_of(geometry, &turn->before);
        assert_memory_equal(&before, &board, sizeof board);
        assert_int_equal(turn->step_count, 1);
        assert_true(gradoku_pass_rank(turn->pass) <= gradoku_pass_rank(hardest));
        check_step(geometry, &before, &board, turn->steps[0], solution);
    }
    if (hardest != GRADOKU_SEARCH)
        assert_true(!turn && !board.open);
    gradoku_explanation_free(explanation);
}

// Takes puzzles from all over the case.
static void check_case(const char *name, const expected_case *known) {
    (void)name;
    char order[GRADOKU_MAX_PASSES * GRADOKU_NAME_ROOM], *end = order;
    for (int i = 0; i < known->order.length; i++)
        end = stpcpy(stpcpy(end, " "), gradoku_pass_name(known->order.passes[i]));
    gradoku_engine *engine;
    assert_int_equal(gradoku_engine_new(known->variant, GRADOKU_ISA_AUTO, &engine), 0);
    size_t stride = known->count / PUZZLES_OF_A_CASE + 1;
    bool is_slow = known->order.passes[0] == GRADOKU_NESTED_TRIAL;
    for (size_t i = 0; i < (is_slow ? 1 : known->count); i += stride < 8 ? stride : 8)
        if (known->ratings[i].status == GRADOKU_OK)
            check_solution(engine, known, order, i);
    gradoku_engine_free(engine);
}

TEST(each_step_is_true_and_follows_from_the_board_before_it) {
    check_expected_cases(check_case);
}

// A step can spoil a rectangle or a grave that the rounds use later.
TEST(short_solutions_get_through_with_passes_that_are_not_confluent) {
    FOR_EACH_VARIANT(variant) {
        gradoku_engine *engine;
        assert_int_equal(gradoku_engine_new(variant, GRADOKU_ISA_AUTO, &engine), 0);
        for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++) {
            if (!gradoku_pass_assumes_unique(pass))
                continue;
            expected_case known = read_case_of_pass(variant, pass);
            gradoku_order full = order_of("full");
            assert_int_equal(
                gradoku_rate(engine, &full, known.puzzles, known.count, known.ratings, NULL), 0);
            for (size_t i = 0; i < known.count; i++)
                if (known.ratings[i].grade <= GRADOKU_EXPERT)
                    check_solution(engine, &known, "full", i);
            free_expected_case(&known);
        }
        gradoku_engine_free(engine);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_is_true_and_follows_from_the_board_before_it),
        cmocka_unit_test(short_solutions_get_through_with_passes_that_are_not_confluent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
