// The plain implementation against the expected results, and random equivalent forms.
#include "support/plain.h"

#include "grid/transform.h"
#include "support/expected.h"
#include "support/testing.h"

#include <string.h>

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

static bool is_unit(const gk_geometry *geometry, cell_set cells) {
    for (int unit = 0; unit < geometry->unit_count; unit++)
        if (geometry->unit_sets[unit] == cells)
            return true;
    return false;
}

TEST(transforms_map_units_to_units) {
    gk_random random = {1};
    FOR_EACH_VARIANT(variant) {
        const gk_geometry *geometry = geometry_of(variant);
        for (int i = 0; i < 200; i++) {
            gk_transform transform = gk_random_transform(&random, variant);
            for (int unit = 0; unit < geometry->unit_count; unit++) {
                cell_set sources = 0;
                FOR_EACH_CELL(cell, geometry->unit_sets[unit])
                    sources |= only_cell(transform.sources[cell]);
                assert_true(is_unit(geometry, sources));
            }
        }
    }
}

TEST(all_96_diagonal_rearrangements_are_drawn) {
    enum { DRAWS = 2000 };
    static gk_transform distinct[DRAWS];
    gk_random random = {2};
    int count = 0;
    for (int i = 0; i < DRAWS; i++) {
        distinct[count] = gk_random_transform(&random, GRADOKU_DIAGONAL);
        int first = 0;
        while (memcmp(distinct[first].sources, distinct[count].sources, CELLS) != 0)
            first++;
        count += first == count;
    }
    assert_int_equal(count, 96);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_expected_ratings),
        cmocka_unit_test(transforms_map_units_to_units),
        cmocka_unit_test(all_96_diagonal_rearrangements_are_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
