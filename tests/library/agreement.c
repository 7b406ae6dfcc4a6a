// The fast path against the expected results, the plain implementation, and itself on equivalent
// puzzles.
#include "library/engines.h"
#include "library/groups.h"
#include "library/samples.h"
#include "passes/catalogue.h"
#include "support/expected.h"
#include "support/plain.h"
#include "support/testing.h"

#include <stdlib.h>

static void check_case(const char *name __attribute__((unused)), const expected_case *expected) {
    assert_rated(expected->variant, &expected->order, expected->puzzles, expected->count,
                 expected->ratings);
}

TEST(gives_the_expected_ratings) {
    check_expected_cases(check_case);
}

static expected_case rate_plainly(gk_random *random, gradoku_variant variant, gradoku_order order,
                                  size_t count) {
    expected_case sample = {variant, order, mixed_puzzles(random, variant, count),
                            allocate(count, sizeof(gradoku_rating)), count};
    for (size_t i = 0; i < count; i++)
        sample.ratings[i] = gk_plain_rate(geometry_of(variant), &order, &sample.puzzles[i], NULL);
    return sample;
}

// A batch of any size from a small sample, since equivalent forms must rate the same.
static void check_equivalent_forms(gk_random *random, const expected_case *sample, size_t count) {
    gradoku_grid *forms = allocate(count, sizeof *forms);
    gradoku_rating *ratings = allocate(count, sizeof *ratings);
    for (size_t i = 0; i < count; i++) {
        int original = random_below(random, (int)sample->count);
        forms[i] = equivalent_form(random, sample->variant, &sample->puzzles[original]);
        ratings[i] = sample->ratings[original];
    }
    assert_rated(sample->variant, &sample->order, forms, count, ratings);
    free(forms);
    free(ratings);
}

TEST(agrees_in_batches_of_every_size) {
    static const size_t sizes[] = {1, 2, 63, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513, 4500};
    gk_random random = seeded(1);
    gradoku_order order = gk_standard_order();
    order.length--; // Plain nested trials are slow; the expected results have enough of them.
    FOR_EACH_VARIANT(variant) {
        expected_case sample = rate_plainly(&random, variant, order, 250);
        check_case("", &sample);
        for (size_t i = 0; i < COUNT_OF(sizes); i++)
            check_equivalent_forms(&random, &sample, sizes[i]);
        free_expected_case(&sample);
    }
}

TEST(agrees_under_random_orders) {
    gk_random random = seeded(2);
    for (int i = 0; i < 2 * GRADOKU_PASS_COUNT; i += SANITIZED ? 5 : 1) {
        // A costly pass at the head of an order runs in every round, so most orders do without.
        int length = 1 + i / 2;
        int easiest = gradoku_pass_rank(i % 3 ? GRADOKU_X_CHAIN : GRADOKU_NESTED_TRIAL);
        gradoku_order order = random_order(&random, length, length > easiest ? length : easiest);
        expected_case sample =
            rate_plainly(&random, i % 2 ? GRADOKU_DIAGONAL : GRADOKU_CLASSIC, order, 9);
        check_case("", &sample);
        if (i % 4 < 2)
            check_equivalent_forms(&random, &sample, 1 + (size_t)random_below(&random, 600));
        free_expected_case(&sample);
    }
}

TEST(agrees_when_every_pass_is_a_stage_of_its_own) {
    gk_random random = seeded(6);
    gradoku_order order = order_of(MOST_STAGES_ORDER);
    expected_case sample = rate_plainly(&random, GRADOKU_CLASSIC, order, 9);
    check_case("", &sample);
    free_expected_case(&sample);
}

// Rules out about one candidate in eight. Unless it `spoils` the puzzle, they are all false.
static gradoku_marks random_marks(gk_random *random, const gradoku_grid *solution, bool spoils) {
    gradoku_marks marks;
    for (int cell = 0; cell < CELLS; cell++) {
        uint64_t bits = random_next(random), one_in_eight = bits & bits >> 16 & bits >> 32;
        marks.cells[cell] =
            (uint16_t)(one_in_eight & ~(spoils ? 0 : 1U << digit_at(solution, cell)));
    }
    return marks;
}

static gk_board board_less(gradoku_variant variant, const gradoku_grid *grid,
                           const gradoku_marks *marks) {
    gk_board board = gk_board_of(geometry_of(variant), grid);
    FOR_EACH_CELL(cell, board.open)
        for (int digit = 0; digit < DIGITS; digit++)
            if ((marks->cells[cell] >> digit) & 1)
                gk_remove_candidate(&board, candidate_at(cell, digit));
    return board;
}

static bool has_room_for(const gk_board *board, const gradoku_grid *solution) {
    FOR_EACH_CELL(cell, board->open)
        if (!has_candidate(board, candidate_at(cell, digit_at(solution, cell))))
            return false;
    return true;
}

TEST(agrees_on_positions) {
    enum { COUNT = 150 };
    gk_random random = seeded(7);
    gradoku_order order = order_of("full");
    order.length--;
    FOR_EACH_VARIANT(variant) {
        gradoku_grid *puzzles = good_puzzles(&random, variant, COUNT);
        gradoku_marks marks[COUNT];
        gradoku_tallies expected[COUNT] = {0}, tallies[COUNT];
        int64_t expected_statuses[COUNT], statuses[COUNT], counts[COUNT];
        for (int i = 0; i < COUNT; i++) {
            gradoku_grid solution =
                gk_plain_solve(geometry_of(variant), &puzzles[i], 2).solutions[0];
            marks[i] = random_marks(&random, &solution, i % 8 == 0);
            gk_board board = board_less(variant, &puzzles[i], &marks[i]);
            expected_statuses[i] =
                has_room_for(&board, &solution) ? GRADOKU_OK : GRADOKU_UNSOLVABLE;
            for (gradoku_pass pass; expected_statuses[i] == GRADOKU_OK &&
                                    (pass = gk_plain_round(geometry_of(variant), &order, &board,
                                                           NULL)) != GRADOKU_NONE;)
                expected[i][pass]++;
        }
        gradoku_batch batch = {puzzles, COUNT, .order = &order, .ruled_out = marks};
        const gradoku_array arrays[] = {{GRADOKU_COLUMN_STATUS, .values = statuses},
                                        {GRADOKU_COLUMN_TALLIES, .values = tallies},
                                        {GRADOKU_COLUMN_SOLUTIONS, .values = counts}};
        FOR_EACH_ENGINE(engine, variant) {
            assert_int_equal(gradoku_fill_batch(engine, &batch, arrays, COUNT_OF(arrays)), 0);
            assert_memory_equal(statuses, expected_statuses, sizeof statuses);
            assert_memory_equal(tallies, expected, sizeof tallies);
            for (int i = 0; i < COUNT; i++)
                assert_int_equal(counts[i], statuses[i] == GRADOKU_OK);
        }
        free(puzzles);
    }
}

typedef struct {
    uint16_t rounds[CELLS];
    uint8_t passes[CELLS], grades[CELLS];
} cell_story;

static cell_story plain_story(gradoku_variant variant, const gradoku_order *order,
                              const gradoku_grid *puzzle) {
    cell_story story = {0};
    gk_board board = gk_board_of(geometry_of(variant), puzzle);
    gradoku_pass unlocking = GRADOKU_NONE;
    for (int round = 1, grade = 0; board.open; round++) {
        cell_set before = board.open;
        gradoku_pass pass = gk_plain_round(geometry_of(variant), order, &board, NULL);
        if (pass == GRADOKU_NONE)
            pass = GRADOKU_SEARCH, board.open = 0;
        unlocking = gradoku_pass_rank(pass) > gradoku_pass_rank(unlocking) ? pass : unlocking;
        grade = (int)gradoku_pass_grade(pass) > grade ? (int)gradoku_pass_grade(pass) : grade;
        FOR_EACH_CELL(cell, before & ~board.open) {
            story.rounds[cell] = (uint16_t)round;
            story.passes[cell] = (uint8_t)(pass == GRADOKU_SEARCH ? 255 : unlocking + 1);
            story.grades[cell] = (uint8_t)(grade + 1);
        }
        unlocking = before == board.open ? unlocking : GRADOKU_NONE;
    }
    return story;
}

// Copies fill more than one batch, so that lanes are regrouped on the way.
static void check_cells(gk_random *random, gradoku_variant variant, gradoku_order order,
                        size_t kinds) {
    enum { COUNT = 700 };
    static gradoku_grid copies[COUNT];
    static uint16_t rounds[COUNT][CELLS];
    static uint8_t passes[COUNT][CELLS], grades[COUNT][CELLS];
    gradoku_grid *puzzles = mixed_puzzles(random, variant, kinds);
    cell_story *stories = allocate(kinds, sizeof *stories);
    for (size_t i = 0; i < kinds; i++)
        if (gk_plain_solve(geometry_of(variant), &puzzles[i], 2).status == GRADOKU_OK)
            stories[i] = plain_story(variant, &order, &puzzles[i]);
    for (size_t i = 0; i < COUNT; i++)
        copies[i] = puzzles[i % kinds];
    const gradoku_array arrays[] = {{GRADOKU_COLUMN_CELL_ROUND, .values = rounds},
                                    {GRADOKU_COLUMN_CELL_PASS, .values = passes},
                                    {GRADOKU_COLUMN_CELL_GRADE, .values = grades}};
    FOR_EACH_ENGINE(engine, variant) {
        gradoku_batch batch = {copies, COUNT, .order = &order};
        assert_int_equal(gradoku_fill_batch(engine, &batch, arrays, COUNT_OF(arrays)), 0);
        for (size_t i = 0; i < COUNT; i++) {
            assert_memory_equal(rounds[i], stories[i % kinds].rounds, sizeof *rounds);
            assert_memory_equal(passes[i], stories[i % kinds].passes, sizeof *passes);
            assert_memory_equal(grades[i], stories[i % kinds].grades, sizeof *grades);
        }
    }
    free(stories);
    free(puzzles);
}

TEST(agrees_on_how_each_cell_was_filled) {
    gk_random random = seeded(11);
    FOR_EACH_VARIANT(variant) {
        check_cells(&random, variant, order_of("standard"), 60);
        for (int length = 2; length < 14; length += SANITIZED ? 7 : 2)
            check_cells(&random, variant, random_order(&random, length, RANK_TRIAL), 30);
    }
}

TEST(candidates_alone_can_make_a_solution_unique) {
    gradoku_grid empty = {{0}}, found;
    gradoku_grid solution = gk_plain_solve(geometry_of(GRADOKU_CLASSIC), &empty, 2).solutions[0];
    gradoku_marks marks;
    for (int cell = 0; cell < CELLS; cell++)
        marks.cells[cell] = cell < 72 ? (uint16_t) ~(1U << (solution.cells[cell] - '1')) : 0;
    int64_t required, depth;
    gradoku_order singles = order_of("singles");
    gradoku_batch batch = {&empty, 1, .order = &singles, .ruled_out = &marks};
    const gradoku_array arrays[] = {{GRADOKU_COLUMN_SOLUTION, .values = &found},
                                    {GRADOKU_COLUMN_REQUIRED, .values = &required},
                                    {GRADOKU_COLUMN_DEPTH, .values = &depth}};
    FOR_EACH_ENGINE(engine, GRADOKU_CLASSIC) {
        assert_int_equal(gradoku_fill_batch(engine, &batch, arrays, 2), GRADOKU_SUCCESS);
        assert_memory_equal(&found, &solution, sizeof found);
        assert_int_equal(required, 0); // Naked singles fire, and hidden ones would do.
        assert_int_equal(gradoku_fill_batch(engine, &batch, arrays, 3), GRADOKU_ERROR_ARGUMENT);
    }
}

TEST(agrees_on_the_number_of_solutions) {
    enum { COUNT = 300, MOST = 40 };
    static const uint64_t limits[] = {1, 2, 3, MOST};
    gk_random random = seeded(3);
    FOR_EACH_VARIANT(variant) {
        gradoku_grid *puzzles = good_puzzles(&random, variant, COUNT);
        gradoku_outcome outcomes[COUNT];
        for (int i = 0; i < COUNT; i++) {
            damage(&random, &puzzles[i]);
            gk_census census = gk_plain_solve(geometry_of(variant), &puzzles[i], MOST);
            outcomes[i] = (gradoku_outcome){census.count, .status = (uint8_t)census.status};
        }
        for (size_t i = 0; i < COUNT_OF(limits); i++)
            assert_solved(variant, limits[i], puzzles, COUNT, outcomes);
        free(puzzles);
    }
}

int test_agreement(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_expected_ratings),
        cmocka_unit_test(agrees_in_batches_of_every_size),
        cmocka_unit_test(agrees_under_random_orders),
        cmocka_unit_test(agrees_when_every_pass_is_a_stage_of_its_own),
        cmocka_unit_test(agrees_on_positions),
        cmocka_unit_test(agrees_on_how_each_cell_was_filled),
        cmocka_unit_test(candidates_alone_can_make_a_solution_unique),
        cmocka_unit_test(agrees_on_the_number_of_solutions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
