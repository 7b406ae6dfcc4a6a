// The fast path against the expected results, the plain implementation, and itself on equivalent
// puzzles.
#include "library/engines.h"
#include "library/groups.h"
#include "library/samples.h"
#include "passes/order.h"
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
        cmocka_unit_test(agrees_on_the_number_of_solutions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
