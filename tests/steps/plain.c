// The plain implementation against the expected results, and the reasons that its steps give.
#include "steps/plain.h"
#include "support/expected.h"
#include "support/testing.h"

static void check_ratings(const char *name, const expected_case *expected) {
    for (size_t i = 0; i < expected->count; i++) {
        const gradoku_grid *puzzle = &expected->puzzles[i];
        gradoku_grid solution;
        gradoku_rating rating =
            gk_plain_rate(geometry_of(expected->variant), &expected->order, puzzle, &solution);
        assert_same_rating(puzzle, name, &expected->ratings[i], &rating);
        if (rating.status == GRADOKU_OK)
            assert_solves(expected->variant, puzzle, &solution);
    }
}

TEST(gives_the_expected_ratings) {
    check_expected_cases(check_ratings);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_expected_ratings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
