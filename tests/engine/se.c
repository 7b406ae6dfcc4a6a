// gradoku_rate_se. Sudoku Explainer 1.2.1 itself gave the ratings in tests/expected/se.tsv. From
// 4.5 up, each puzzle there is one whose rating changes if its technique is taken out.
#include "engine/engines.h"
#include "engine/groups.h"
#include "engine/samples.h"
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

static bool is_right(gradoku_se_rating rating, char **fields) {
    int tenths = tenths_in(fields[RATING]);
    if (strcmp(fields[TECHNIQUE], "nested chains") == 0)
        return rating.bound == GRADOKU_SE_AT_LEAST && rating.tenths >= 95 &&
               rating.tenths <= tenths;
    return rating.bound == GRADOKU_SE_EXACT && rating.tenths == tenths;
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
            if (rating.status != GRADOKU_OK || !is_right(rating, fields))
                fail_msg("%s, for %s, gets %d tenths and bound %d", fields[PUZZLE],
                         fields[TECHNIQUE], rating.tenths, rating.bound);
        }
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
        cmocka_unit_test(a_full_grid_has_no_rating),
        cmocka_unit_test(neighbours_and_instruction_sets_make_no_difference),
        cmocka_unit_test(a_harder_neighbour_leaves_nothing_behind),
        cmocka_unit_test(diagonal_engines_refuse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
