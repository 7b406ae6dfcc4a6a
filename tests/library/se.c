// gradoku_rate_se. Sudoku Explainer 1.2.1 itself gave the ratings in tests/expected/se.tsv. From
// 4.5 up, each puzzle there is one whose rating changes if its technique is taken out.
// Sukaku Explainer 1.18.1 gave those in sukaku.tsv, and the other two tables are from sukaku-forge.
#include "library/engines.h"
#include "library/groups.h"
#include "library/samples.h"
#include "support/lines.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { PUZZLE, RATING, TECHNIQUE, FIELDS };

static gradoku_se_rating rate_alone(gradoku_engine *engine, const gradoku_grid *puzzle) {
    gradoku_se_rating rating;
    assert_int_equal(gradoku_rate_se(engine, puzzle, 1, &rating), GRADOKU_SUCCESS);
    return rating;
}

TEST(each_technique_gets_its_rating) {
    text_lines lines = read_expected_lines("se.tsv");
    assert_true(lines.count > 100);
    for (size_t i = 1; i < lines.count; i++) {
        char *fields[FIELDS];
        split_fields(lines.at[i], '\t', fields, FIELDS);
        gradoku_grid puzzle = grid_of(fields[PUZZLE]);
        FOR_EACH_ENGINE(engine, GRADOKU_CLASSIC) {
            gradoku_se_rating rating = rate_alone(engine, &puzzle);
            if (rating.status != GRADOKU_OK || rating.bound != GRADOKU_SE_EXACT ||
                rating.tenths != tenths_in(fields[RATING]))
                fail_msg("%s, for %s, gets %d tenths and bound %d", fields[PUZZLE],
                         fields[TECHNIQUE], rating.tenths, rating.bound);
        }
    }
    free_lines(&lines);
}

TEST(first_steps_agree) {
    text_lines lines = read_expected_lines("se-first-steps.tsv");
    assert_se_agrees_in(&lines, '\t', (se_demand){.gap = 1, .highest = 200});
    free_lines(&lines);
}

TEST(nested_chains_agree) {
    text_lines lines = read_expected_lines("se-nested.tsv");
    assert_se_agrees_in(
        &lines, '\t', (se_demand){SANITIZED ? 16 : 2, SANITIZED ? 104 : 109, .misses_in_1000 = 0});
    free_lines(&lines);
}

enum { TENTHS, BOUND, EP, ED, SE_COLUMNS };

// Fills so many of the columns, from the `first`.
static void fill_se(gradoku_engine *engine, const gradoku_grid *puzzle, int64_t limit, int first,
                    int count, int64_t values[SE_COLUMNS]) {
    const gradoku_array arrays[] = {{GRADOKU_COLUMN_SE, .values = &values[TENTHS], limit},
                                    {GRADOKU_COLUMN_SE_BOUND, .values = &values[BOUND], limit},
                                    {GRADOKU_COLUMN_SE_EP, .values = &values[EP]},
                                    {GRADOKU_COLUMN_SE_ED, .values = &values[ED]}};
    assert_int_equal(gradoku_fill(engine, NULL, puzzle, NULL, 1, arrays + first, (size_t)count), 0);
}

static void check_limit(gradoku_engine *engine, const gradoku_grid *puzzle, int64_t limit,
                        const int64_t whole[SE_COLUMNS]) {
    int64_t together[SE_COLUMNS], alone[SE_COLUMNS];
    fill_se(engine, puzzle, limit, 0, SE_COLUMNS, together);
    for (int column = 0; column < SE_COLUMNS; column++)
        fill_se(engine, puzzle, limit, column, 1, alone);
    bool is_sound = whole[TENTHS] < limit
                        ? alone[TENTHS] == whole[TENTHS] && alone[BOUND] == GRADOKU_SE_EXACT
                        : alone[TENTHS] >= limit && alone[TENTHS] <= whole[TENTHS] &&
                              alone[BOUND] == GRADOKU_SE_AT_LEAST;
    if (!is_sound || alone[EP] != whole[EP] || alone[ED] != whole[ED] ||
        memcmp(together, alone, sizeof alone) != 0)
        fail_msg("%.81s goes wrong with the limit %d", puzzle->cells, (int)limit);
}

TEST(a_limit_gives_a_true_bound_and_changes_nothing_below_it) {
    gk_random random = seeded(72);
    text_lines lines = read_expected_lines("se-first-steps.tsv");
    for (size_t i = 1; i < lines.count; i += SANITIZED ? 25 : 5) {
        gradoku_grid puzzle = grid_of(lines.at[i]);
        int64_t whole[SE_COLUMNS];
        fill_se(engine_after(GRADOKU_CLASSIC, NULL), &puzzle, 0, 0, SE_COLUMNS, whole);
        assert_true(whole[ED] <= whole[EP] && whole[EP] <= whole[TENTHS]);
        const int64_t limits[] = {whole[TENTHS], whole[TENTHS] + 1, 1 + random_below(&random, 90)};
        FOR_EACH_ENGINE(engine, GRADOKU_CLASSIC)
            for (size_t k = 0; k < COUNT_OF(limits); k++)
                check_limit(engine, &puzzle, limits[k], whole);
    }
    free_lines(&lines);
}

static int64_t sukaku_rating(gradoku_engine *engine, const gradoku_grid *puzzle, int64_t limit) {
    int64_t tenths;
    gradoku_array array = {GRADOKU_COLUMN_SE_SUKAKU, .values = &tenths, limit};
    assert_int_equal(gradoku_fill(engine, NULL, puzzle, NULL, 1, &array, 1), 0);
    return tenths;
}

TEST(sukaku_ratings_match_with_a_limit_or_without) {
    gk_random random = seeded(73);
    text_lines lines = read_expected_lines("sukaku.tsv");
    assert_true(lines.count > 1500);
    gradoku_engine *engine = NULL;
    for (size_t i = 1; i < lines.count; i += SANITIZED ? 5 : 1) {
        char *fields[2];
        split_fields(lines.at[i], '\t', fields, COUNT_OF(fields));
        gradoku_grid puzzle = grid_of(fields[PUZZLE]);
        engine = take_turn(GRADOKU_CLASSIC, engine);
        int64_t wanted = tenths_in(fields[RATING]), limit = wanted - 3 + random_below(&random, 6);
        if (sukaku_rating(engine, &puzzle, 0) != wanted ||
            sukaku_rating(engine, &puzzle, limit) != (wanted < limit ? wanted : limit))
            fail_msg("%s is not rated %s, with the limit %d or without", fields[PUZZLE],
                     fields[RATING], (int)limit);
    }
    free_lines(&lines);
}

TEST(a_full_grid_has_no_rating) {
    gk_random random = seeded(70);
    gradoku_grid *puzzle = good_puzzles(&random, GRADOKU_CLASSIC, 1), grid;
    FOR_EACH_ENGINE(engine, GRADOKU_CLASSIC) {
        assert_int_equal(gradoku_solve(engine, 1, puzzle, 1, &(gradoku_outcome){0}, &grid), 0);
        gradoku_se_rating rating = rate_alone(engine, &grid);
        assert_memory_equal(&rating, &(gradoku_se_rating){0}, sizeof rating);
    }
    free(puzzle);
}

// Each engine takes the puzzles in batches of its own size.
TEST(neighbours_and_instruction_sets_make_no_difference) {
    enum { COUNT = SANITIZED ? 300 : 1500 };
    static gradoku_se_rating wanted[COUNT], got[COUNT];
    static gradoku_outcome outcomes[COUNT];
    gk_random random = seeded(71);
    gradoku_grid *puzzles = mixed_puzzles(&random, GRADOKU_CLASSIC, COUNT);
    gradoku_engine *first = engine_after(GRADOKU_CLASSIC, NULL);
    // Nested chains would take most of the time, and have tests of their own.
    for (int i = 0; i < COUNT; i++) {
        int64_t values[SE_COLUMNS];
        fill_se(first, &puzzles[i], 95, BOUND, 1, values);
        if (values[BOUND] == GRADOKU_SE_AT_LEAST)
            puzzles[i] = (gradoku_grid){{0}};
    }
    assert_int_equal(gradoku_solve(first, 1, puzzles, COUNT, outcomes, NULL), 0);
    assert_int_equal(gradoku_rate_se(first, puzzles, COUNT, wanted), 0);
    for (int i = 0; i < COUNT; i++) {
        assert_int_equal(wanted[i].status, outcomes[i].status);
        assert_true(wanted[i].status == GRADOKU_OK || wanted[i].tenths + wanted[i].bound == 0);
    }
    size_t batch = 3;
    FOR_EACH_ENGINE(engine, GRADOKU_CLASSIC) {
        for (size_t at = 0; at < COUNT; at += batch) {
            size_t size = COUNT - at < batch ? COUNT - at : batch;
            assert_int_equal(gradoku_rate_se(engine, puzzles + at, size, got + at), 0);
        }
        assert_memory_equal(got, wanted, sizeof got);
        batch *= 10;
    }
    free(puzzles);
}

// The ladder runs fish and triplets again on lanes that it has changed. A neighbour that ends in a
// late stage must not leave them screening against solutions, which holds only for fresh lanes.
TEST(a_harder_neighbour_leaves_nothing_behind) {
    const gradoku_grid puzzles[] = {
        grid_of(
            "1.5.9.....736....8......79...4.8.95.........4...45.81...1.39..76..2...49........."),
        grid_of(
            "2...1.5..6.....17.4.3.........4..81.....98.....1....92...7.6.849....2.....8.....5"),
    };
    FOR_EACH_ENGINE(engine, GRADOKU_CLASSIC) {
        gradoku_se_rating ratings[2];
        assert_int_equal(gradoku_rate_se(engine, puzzles, 2, ratings), 0);
        assert_int_equal(ratings[0].tenths, 32);
    }
}

TEST(diagonal_engines_refuse) {
    gradoku_grid puzzle = {{0}};
    FOR_EACH_ENGINE(engine, GRADOKU_DIAGONAL)
        assert_int_equal(gradoku_rate_se(engine, &puzzle, 1, &(gradoku_se_rating){0}),
                         GRADOKU_ERROR_ARGUMENT);
}

int test_se(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_technique_gets_its_rating),
        cmocka_unit_test(first_steps_agree),
        cmocka_unit_test(nested_chains_agree),
        cmocka_unit_test(a_limit_gives_a_true_bound_and_changes_nothing_below_it),
        cmocka_unit_test(sukaku_ratings_match_with_a_limit_or_without),
        cmocka_unit_test(a_full_grid_has_no_rating),
        cmocka_unit_test(neighbours_and_instruction_sets_make_no_difference),
        cmocka_unit_test(a_harder_neighbour_leaves_nothing_behind),
        cmocka_unit_test(diagonal_engines_refuse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
