// Canonical forms, against a search of every rearrangement.
#include "generate/grids.h"
#include "grid/transform.h"
#include "support/testing.h"

#include <string.h>

enum { LINE_ORDERS = 1296 };

static uint8_t line_orders[LINE_ORDERS][9];

static int list_line_orders(void **state) {
    (void)state;
    static const uint8_t threes[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                         {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    for (int index = 0; index < LINE_ORDERS; index++) {
        const int within[3] = {index / 6 % 6, index / 36 % 6, index / 216};
        for (int line = 0; line < 9; line++)
            line_orders[index][line] =
                (uint8_t)(3 * threes[index % 6][line / 3] + threes[within[line / 3]][line % 3]);
    }
    return 0;
}

static bool keeps_diagonals(const uint8_t *rows, const uint8_t *columns) {
    bool stay = true, swap = true;
    for (int i = 0; i < 9 && (stay || swap); i++) {
        stay &= rows[i] == columns[i] && rows[i] + columns[8 - i] == 8;
        swap &= rows[i] + columns[i] == 8 && rows[i] == columns[8 - i];
    }
    return stay || swap;
}

static void lower_by(const gradoku_grid *grid, const uint8_t *rows, const uint8_t *columns,
                     bool transposed, gradoku_grid *least) {
    char labels[DIGITS] = {0}, next_label = '1';
    bool lower = false;
    for (int cell = 0; cell < CELLS; cell++) {
        int row = rows[row_of(cell)], column = columns[column_of(cell)];
        int digit = digit_at(grid, transposed ? column * 9 + row : row * 9 + column);
        if (digit != BLANK && !labels[digit])
            labels[digit] = next_label++;
        char text = (char)(digit == BLANK ? '.' : labels[digit]);
        if (!lower && text > least->cells[cell])
            return;
        lower |= text < least->cells[cell];
        least->cells[cell] = text;
    }
}

static void assert_least(gradoku_variant variant, const gradoku_grid *grid) {
    gradoku_grid least;
    memset(least.cells, '9' + 1, CELLS);
    int tried = 0;
    for (int down = 0; down < LINE_ORDERS; down++) {
        for (int across = 0; across < LINE_ORDERS; across++) {
            const uint8_t *rows = line_orders[down], *columns = line_orders[across];
            if (variant == GRADOKU_DIAGONAL && !keeps_diagonals(rows, columns))
                continue;
            lower_by(grid, rows, columns, false, &least);
            lower_by(grid, rows, columns, true, &least);
            tried += 2;
        }
    }
    assert_int_equal(tried, variant == GRADOKU_DIAGONAL ? 96 : 3359232);
    gradoku_grid form = gk_canonical_form(variant, grid);
    if (memcmp(&form, &least, sizeof form) != 0)
        fail_msg("%.81s\n has the least form %.81s\n not %.81s", grid->cells, least.cells,
                 form.cells);
}

// About so many clues. With `clashing`, they are drawn from three digits, and break the rules.
static gradoku_grid random_grid(gk_random *random, gradoku_variant variant, int clues,
                                bool clashing) {
    gradoku_request request = gradoku_default_request();
    gk_plan plan;
    gk_make_plan(&plan, variant, &request);
    gradoku_grid grid = gk_draw_grid(&plan, random);
    for (int cell = 0; cell < CELLS; cell++) {
        if (clashing)
            grid.cells[cell] = (char)('1' + random_below(random, 3));
        if (random_below(random, CELLS) >= clues)
            grid.cells[cell] = '0';
    }
    return grid;
}

TEST(the_form_is_the_least_of_all) {
    static const int clue_counts[] = {24, 81, 9, 36, 17, 55, 4, 28};
    gk_random random = {1};
    FOR_EACH_VARIANT(variant) {
        for (int i = 0; i < (SANITIZED ? 3 : 12); i++) {
            gradoku_grid grid = random_grid(&random, variant, clue_counts[i % 8], i % 3 == 2);
            assert_least(variant, &grid);
        }
    }
}

TEST(equivalent_grids_share_a_form) {
    gk_random random = {2};
    FOR_EACH_VARIANT(variant) {
        for (int i = 0; i < (SANITIZED ? 200 : 1000); i++) {
            int clues = i % 10 == 0 ? random_below(&random, CELLS + 1) : random_below(&random, 45);
            gradoku_grid grid = random_grid(&random, variant, clues, i % 7 == 0);
            gk_transform transform = gk_random_transform(&random, variant);
            gradoku_grid disguised = gk_transform_grid(&transform, &grid);
            gradoku_grid form = gk_canonical_form(variant, &grid);
            assert_memory_equal(gk_canonical_form(variant, &disguised).cells, form.cells, CELLS);
            assert_memory_equal(gk_canonical_form(variant, &form).cells, form.cells, CELLS);
        }
    }
}

TEST(grids_on_which_everything_ties_are_their_own_form) {
    gradoku_grid grid;
    for (const char *filler = ".1"; *filler; filler++) {
        memset(grid.cells, *filler, CELLS);
        FOR_EACH_VARIANT(variant)
            assert_memory_equal(gk_canonical_form(variant, &grid).cells, grid.cells, CELLS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_form_is_the_least_of_all),
        cmocka_unit_test(equivalent_grids_share_a_form),
        cmocka_unit_test(grids_on_which_everything_ties_are_their_own_form),
    };
    return cmocka_run_group_tests(tests, list_line_orders, NULL);
}
