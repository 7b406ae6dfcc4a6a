// The columns `depth` and `braid`, against the plain implementation and tests/expected/braids.csv.
#include "columns/info.h"
#include "library/engines.h"
#include "library/groups.h"
#include "library/samples.h"
#include "support/lines.h"
#include "support/plain_braids.h"
#include "support/testing.h"

#include <stdlib.h>

enum { ROOM = 1000 };

typedef struct {
    gradoku_grid puzzles[ROOM];
    int64_t depths[ROOM], braids[ROOM];
    size_t count;
} sample;

static void add_puzzle(sample *to, gradoku_grid puzzle, int64_t depth, int64_t braid) {
    assert_true(to->count < ROOM);
    to->puzzles[to->count] = puzzle;
    to->depths[to->count] = depth;
    to->braids[to->count++] = braid;
}

// Every nth of the expected puzzles. The caller frees it.
static sample *expected_sample(size_t gap) {
    sample *read = allocate(1, sizeof *read);
    text_lines lines = read_expected_lines("braids.csv");
    for (size_t i = 1; i < lines.count; i += gap) {
        char *fields[3];
        split_fields(lines.at[i], ',', fields, COUNT_OF(fields));
        add_puzzle(read, grid_of(fields[0]), number_in(fields[1]), number_in(fields[2]));
    }
    free_lines(&lines);
    return read;
}

static void assert_column(const sample *wanted, const int64_t *values, const gradoku_array *array) {
    for (size_t i = 0; i < wanted->count; i++) {
        int64_t got = ((const int64_t *)array->values)[i];
        if (got != (array->limit && values[i] > array->limit ? array->limit : values[i]))
            fail_msg("%s of %.81s is %d, but with the limit %d it gets %d",
                     gk_columns[array->column].name, wanted->puzzles[i].cells, (int)values[i],
                     (int)array->limit, (int)got);
    }
}

// Asks for each column alone, for both, and for the rating with the depth known.
static void assert_rated_as(const sample *wanted, int64_t depth_limit, int64_t braid_limit) {
    static const struct {
        size_t first, count;
        bool is_depth_known;
    } calls[] = {{0, 1, false}, {0, 2, true}, {1, 1, false}, {0, 2, false}};
    FOR_EACH_ENGINE(engine, GRADOKU_CLASSIC) {
        int64_t depths[ROOM], braids[ROOM];
        for (size_t i = 0; i < COUNT_OF(calls); i++) {
            if (!calls[i].is_depth_known)
                memset(depths, -1, sizeof depths);
            memset(braids, -1, sizeof braids);
            const gradoku_array arrays[] = {
                {GRADOKU_COLUMN_DEPTH, calls[i].is_depth_known, depths, depth_limit},
                {GRADOKU_COLUMN_BRAID, false, braids, braid_limit}};
            assert_int_equal(gradoku_fill(engine, NULL, wanted->puzzles, NULL, wanted->count,
                                          arrays + calls[i].first, calls[i].count),
                             GRADOKU_SUCCESS);
            for (size_t k = calls[i].first; k < calls[i].first + calls[i].count; k++)
                assert_column(wanted, k == 0 ? wanted->depths : wanted->braids, &arrays[k]);
        }
    }
}

// It takes seconds for a long braid within a trial.
static bool is_quick_to_rate_plainly(int64_t depth, int64_t braid) {
    return depth < 2 ? braid <= 6 : braid <= (SANITIZED ? 2 : 3);
}

TEST(the_plain_implementation_gives_the_expected_ratings) {
    sample *wanted = expected_sample(SANITIZED ? 32 : 7);
    int seen[3] = {0};
    for (size_t i = 0; i < wanted->count; i++) {
        int depth = (int)wanted->depths[i];
        if (!is_quick_to_rate_plainly(depth, wanted->braids[i]))
            continue;
        assert_int_equal(plain_depth(&wanted->puzzles[i]), depth);
        assert_int_equal(plain_braid(&wanted->puzzles[i], depth), wanted->braids[i]);
        seen[depth]++;
    }
    assert_true(seen[0] > 0 && seen[1] > 0 && seen[2] > 0);
    free(wanted);
}

TEST(random_puzzles_agree_with_the_plain_implementation) {
    enum { COUNT = SANITIZED ? 60 : 400 };
    gk_random random = seeded(80);
    gradoku_grid *puzzles = mixed_puzzles(&random, GRADOKU_CLASSIC, COUNT);
    int64_t statuses[COUNT], depths[COUNT], braids[COUNT];
    const gradoku_array arrays[] = {{GRADOKU_COLUMN_STATUS, .values = statuses},
                                    {GRADOKU_COLUMN_DEPTH, .values = depths},
                                    {GRADOKU_COLUMN_BRAID, .values = braids}};
    assert_int_equal(gradoku_fill(engine_after(GRADOKU_CLASSIC, NULL), NULL, puzzles, NULL, COUNT,
                                  arrays, COUNT_OF(arrays)),
                     GRADOKU_SUCCESS);
    sample *wanted = allocate(1, sizeof *wanted);
    for (size_t i = 0; i < COUNT; i++) {
        if (statuses[i] != GRADOKU_OK) {
            add_puzzle(wanted, puzzles[i], GRADOKU_EMPTY, GRADOKU_EMPTY);
        } else if (is_quick_to_rate_plainly(depths[i], braids[i])) {
            int depth = plain_depth(&puzzles[i]);
            add_puzzle(wanted, puzzles[i], depth, plain_braid(&puzzles[i], depth));
        }
    }
    assert_true(wanted->count > COUNT * 9 / 10);
    assert_rated_as(wanted, 0, 0);
    free(wanted);
    free(puzzles);
}

TEST(equivalent_forms_rate_the_same) {
    gk_random random = seeded(81);
    sample *wanted = expected_sample(SANITIZED ? 7 : 1);
    for (size_t i = 0; i < wanted->count; i++)
        wanted->puzzles[i] = equivalent_form(&random, GRADOKU_CLASSIC, &wanted->puzzles[i]);
    assert_rated_as(wanted, 0, 0);
    free(wanted);
}

TEST(a_limit_caps_its_own_column_and_no_other) {
    static const int64_t limits[][2] = {{1, 0}, {2, 0}, {3, 1}, {0, 2}, {1, 3}, {2, 4}, {9, 99}};
    sample *wanted = expected_sample(SANITIZED ? 23 : 5);
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        assert_rated_as(wanted, limits[i][0], limits[i][1]);
    free(wanted);
}

TEST(a_full_grid_has_depth_0) {
    gk_random random = seeded(82);
    gradoku_grid *puzzle = good_puzzles(&random, GRADOKU_CLASSIC, 1), grid;
    assert_int_equal(gradoku_solve(engine_after(GRADOKU_CLASSIC, NULL), 1, puzzle, 1,
                                   &(gradoku_outcome){0}, &grid),
                     GRADOKU_SUCCESS);
    sample *wanted = allocate(1, sizeof *wanted);
    add_puzzle(wanted, grid, 0, 0);
    assert_rated_as(wanted, 0, 0);
    free(wanted);
    free(puzzle);
}

int test_braids(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plain_implementation_gives_the_expected_ratings),
        cmocka_unit_test(random_puzzles_agree_with_the_plain_implementation),
        cmocka_unit_test(equivalent_forms_rate_the_same),
        cmocka_unit_test(a_limit_caps_its_own_column_and_no_other),
        cmocka_unit_test(a_full_grid_has_depth_0),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
