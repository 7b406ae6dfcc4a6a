#include "library/engines.h"
#include "library/samples.h"
#include "search/nodes.h"
#include "simd/counting.h"
#include "simd/transpose.h"
#include "support/plain.h"
#include "support/testing.h"

#include <stdlib.h>

TEST(slicing_puts_each_bit_in_its_plane_and_lane) {
    gk_random random = seeded(31);
    char bytes[LANES][PIECE_BYTES], back[LANES][PIECE_BYTES];
    const char *rows[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        rows[lane] = bytes[lane];
        for (int byte = 0; byte < PIECE_BYTES; byte++)
            bytes[lane][byte] = (char)random_below(&random, 256);
    }
    lanes planes[PIECE_BYTES * 8];
    gk_slice(planes, rows, 0, PIECE_BYTES);
    for (int lane = 0; lane < LANES; lane++)
        for (int bit = 0; bit < PIECE_BYTES * 8; bit++)
            assert_int_equal(has_lane(&planes[bit], lane), (bytes[lane][bit / 8] >> bit % 8) & 1);

    gk_unslice_array(planes, back, 11);
    for (int lane = 0; lane < LANES; lane++)
        for (int byte = 0; byte < PIECE_BYTES; byte++)
            assert_int_equal(back[lane][byte], byte < 11 ? bytes[lane][byte] : 0);
}

TEST(counting_is_right_for_every_nine_bits) {
    for (unsigned bits = 0; bits < 512; bits++) {
        lanes planes[9], count[4];
        for (int i = 0; i < 9; i++)
            planes[i] = (bits >> i) & 1 ? ALL_LANES : NO_LANES;
        int expected = __builtin_popcount(bits);
        for (int limit = 1; limit <= 4; limit++)
            assert_int_equal(any_lane(more_than(limit, planes)), expected > limit);
        count_nine(planes, count);
        for (int least = 0; least <= 10; least++)
            assert_int_equal(any_lane(at_least(count, 4, least)), expected >= least);
    }
}

TEST(the_restarting_search_counts_as_the_plain_one_does) {
    enum { COUNT = 60, LIMIT = 40 };
    gk_random random = seeded(32);
    open_engines();
    FOR_EACH_VARIANT(variant) {
        const gk_geometry *geometry = geometry_of(variant);
        gradoku_grid *puzzles = good_puzzles(&random, variant, COUNT);
        int seen[GRADOKU_MALFORMED] = {0};
        for (int i = 0; i < COUNT; i++) {
            if (i % 4)
                damage(&random, &puzzles[i]);
            gk_census expected = gk_plain_solve(geometry, &puzzles[i], LIMIT);
            seen[expected.status]++;
            if (expected.status == GRADOKU_CONFLICT)
                continue;
            gk_board board = gk_board_of(geometry, &puzzles[i]);
            gradoku_grid solution;
            assert_int_equal(gk_search_with_restarts(geometry, &board, LIMIT, &solution),
                             expected.count);
            if (expected.count > 0)
                assert_solves(variant, &puzzles[i], &solution);
        }
        assert_true(seen[GRADOKU_OK] && seen[GRADOKU_MULTIPLE] && seen[GRADOKU_UNSOLVABLE]);
        free(puzzles);
    }
    close_engines();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slicing_puts_each_bit_in_its_plane_and_lane),
        cmocka_unit_test(counting_is_right_for_every_nine_bits),
        cmocka_unit_test(the_restarting_search_counts_as_the_plain_one_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
