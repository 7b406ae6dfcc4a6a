#include "library/samples.h"

#include "grid/transform.h"
#include "library/engines.h"
#include "passes/catalogue.h"
#include "support/expected.h"
#include "support/plain.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

gk_random seeded(uint64_t seed) {
    const char *other = getenv("GRADOKU_TEST_SEED");
    return (gk_random){seed + (other ? strtoull(other, NULL, 10) << 16 : 0)};
}

gradoku_grid equivalent_form(gk_random *random, gradoku_variant variant, const gradoku_grid *grid) {
    gk_transform transform = gk_random_transform(random, variant);
    return gk_transform_grid(&transform, grid);
}

gradoku_grid sparse_grid(gk_random *random, gradoku_variant variant, int clues) {
    gk_board board = gk_board_of(geometry_of(variant), &(gradoku_grid){{0}});
    while (count_cells(board.open) > CELLS - clues) {
        int choice = random_below(random, CANDIDATES);
        gk_candidate candidate = candidate_at(choice / DIGITS, choice % DIGITS);
        if (has_candidate(&board, candidate))
            gk_place_candidate(geometry_of(variant), &board, candidate);
    }
    return gk_filled_cells(&board);
}

static gradoku_grid full_grid(gk_random *random, gradoku_variant variant) {
    gk_census census;
    do {
        gradoku_grid start = sparse_grid(random, variant, 10);
        census = gk_plain_solve(geometry_of(variant), &start, 2);
    } while (census.count == 0);
    return census.solutions[0];
}

// Tries the cells in turn, and keeps each blank that leaves one solution. The library judges that,
// for speed; the tests then check its verdict like any other.
static void dig(gk_random *random, gradoku_variant variant, gradoku_grid *puzzles, size_t count) {
    gradoku_grid *tries = allocate(count, sizeof *tries);
    gradoku_outcome *outcomes = allocate(count, sizeof *outcomes);
    uint8_t cells[CELLS];
    random_permutation(random, cells, CELLS);
    for (int turn = 0; turn < CELLS; turn++) {
        memcpy(tries, puzzles, count * sizeof *tries);
        for (size_t i = 0; i < count; i++)
            if (i % 4 != 0 || random_below(random, 4) != 0)
                tries[i].cells[cells[((size_t)turn + i) % CELLS]] = '.';
        assert_int_equal(
            gradoku_solve(engine_after(variant, NULL), 2, tries, count, outcomes, NULL),
            GRADOKU_SUCCESS);
        for (size_t i = 0; i < count; i++)
            if (outcomes[i].status == GRADOKU_OK)
                puzzles[i] = tries[i];
    }
    free(tries);
    free(outcomes);
}

gradoku_grid *good_puzzles(gk_random *random, gradoku_variant variant, size_t count) {
    enum { FRESH_GRIDS = 16 };
    gradoku_grid *puzzles = allocate(count, sizeof *puzzles);
    size_t dug = count - count / 3;
    for (size_t i = 0; i < dug; i++)
        puzzles[i] = i < FRESH_GRIDS ? full_grid(random, variant)
                                     : equivalent_form(random, variant, &puzzles[i - FRESH_GRIDS]);
    dig(random, variant, puzzles, dug);

    expected_case known = read_standard_case(variant);
    for (size_t i = dug; i < count; i++) {
        size_t other = (size_t)random_below(random, (int)i + 1);
        puzzles[i] = puzzles[other];
        puzzles[other] = equivalent_form(random, variant,
                                         &known.puzzles[random_below(random, (int)known.count)]);
    }
    free_expected_case(&known);
    return puzzles;
}

void damage(gk_random *random, gradoku_grid *puzzle) {
    for (int harms = 1 + random_below(random, 2); harms > 0; harms--) {
        bool drop = random_below(random, 2);
        int cell = random_below(random, CELLS);
        while (drop && digit_at(puzzle, cell) == BLANK)
            cell = random_below(random, CELLS);
        puzzle->cells[cell] = (char)(drop ? '.' : '1' + random_below(random, DIGITS));
    }
}

gradoku_grid *mixed_puzzles(gk_random *random, gradoku_variant variant, size_t count) {
    gradoku_grid *puzzles = good_puzzles(random, variant, count);
    for (size_t i = 0; i < count; i++)
        if (random_below(random, 4) == 0)
            damage(random, &puzzles[i]);
    return puzzles;
}

gradoku_order random_order(gk_random *random, int length, int easiest) {
    gradoku_order order = {0};
    if (length >= 2 && random_below(random, 2)) {
        order.length = 2;
        random_permutation(random, order.passes, 2);
    }
    uint8_t ranks[GRADOKU_PASS_COUNT] = {0};
    random_permutation(random, ranks, easiest);
    for (int i = 0; order.length < length; i++)
        if (gradoku_order_position(&order, gradoku_pass_at_rank(ranks[i])) < 0)
            order.passes[order.length++] = (uint8_t)gradoku_pass_at_rank(ranks[i]);
    return order;
}
