// The `required` column and the counts of `orders`, against the plain implementation.
#include "support/plain.h"

#include "orders/compare.h"
#include "passes/catalogue.h"
#include "support/lines.h"
#include "support/testing.h"

#include <stdlib.h>

enum { MOST_PUZZLES = 60 };

typedef struct {
    const char *file; // Of tests/expected. Only its puzzles are used.
    gradoku_variant variant;
    const char *order;
} sample;

static const sample samples[] = {
    {"standard.csv", GRADOKU_CLASSIC, "standard"},
    {"diagonal.csv", GRADOKU_DIAGONAL, "standard"},
    {"five_pass.csv", GRADOKU_CLASSIC, "five_pass"},
    {"diagonal_twins.csv", GRADOKU_DIAGONAL, "twins"},
    {"basics.csv", GRADOKU_CLASSIC,
     "xy_wing,hidden_pair,naked_single,x_chain,pointing,naked_triple,hidden_single"},
};

// Spread over the file. Nested trials would keep the plain implementation for minutes.
static size_t read_puzzles(const char *file, gradoku_grid *puzzles) {
    text_lines lines = read_expected_lines(file);
    size_t count = 0;
    for (size_t i = 1; i < lines.count; i += lines.count / MOST_PUZZLES + 1)
        if (strstr(lines.at[i], ",ok,") && !strstr(lines.at[i], ",monster,") &&
            (!strstr(lines.at[i], ",beyond,") || !strstr(lines.at[0], "trial")))
            puzzles[count++] = grid_of(lines.at[i]);
    free_lines(&lines);
    assert_true(count > MOST_PUZZLES / 2);
    return count;
}

static uint32_t plain_required(const sample *from, const gradoku_grid *puzzle, int *spared) {
    const gk_geometry *geometry = geometry_of(from->variant);
    gradoku_order order = order_of(from->order);
    gradoku_rating rating = gk_plain_rate(geometry, &order, puzzle, NULL);
    uint32_t required = 0;
    for (int pass = 0; pass < GRADOKU_PASS_COUNT && rating.grade != GRADOKU_BEYOND; pass++) {
        if (rating.tallies[pass] == 0)
            continue;
        gradoku_order others = {0};
        for (int i = 0; i < order.length; i++)
            if (order.passes[i] != pass &&
                gradoku_pass_rank(order.passes[i]) <= gradoku_pass_rank(rating.hardest))
                others.passes[others.length++] = order.passes[i];
        if (gk_plain_rate(geometry, &others, puzzle, NULL).grade == GRADOKU_BEYOND)
            required |= 1U << pass;
        else
            ++*spared;
    }
    return required;
}

TEST(required_agrees_with_plain_reruns) {
    int spared = 0; // Passes that fired, and are not required.
    for (const sample *from = samples; from < samples + COUNT_OF(samples); from++) {
        gradoku_grid puzzles[MOST_PUZZLES];
        int64_t required[MOST_PUZZLES];
        size_t count = read_puzzles(from->file, puzzles);
        engine_pool engines = {.variant = from->variant};
        assert_int_equal(
            gradoku_fill(engine_for(&engines, &(worker){0}), from->order, puzzles, NULL, count,
                         &(gradoku_array){GRADOKU_COLUMN_REQUIRED, .values = required}, 1),
            GRADOKU_SUCCESS);
        for (size_t row = 0; row < count; row++)
            if (required[row] != plain_required(from, &puzzles[row], &spared))
                fail_msg("%.81s under %s", puzzles[row].cells, from->order);
        engine_pool_free(&engines);
    }
    assert_true(spared > MOST_PUZZLES);
}

// What a pass uses up: open cells for a single, and candidates for any other.
static uint64_t stock_of(const gk_board *board, gradoku_pass pass) {
    int places = 0;
    for (int digit = 0; digit < DIGITS; digit++)
        places += count_cells(board->places[digit]);
    return (uint64_t)(pass <= GRADOKU_NAKED_SINGLE ? count_cells(board->open) : places);
}

static void count_plainly(const sample *from, const gradoku_grid *puzzle,
                          gradoku_pass_profile *of_pass) {
    gradoku_order order = order_of(from->order);
    gk_board board = gk_board_of(geometry_of(from->variant), puzzle);
    for (int position = 0; position < order.length && board.open;) {
        gradoku_pass pass = order.passes[position];
        uint64_t stock = stock_of(&board, pass);
        bool fired = gk_plain_pass(geometry_of(from->variant), pass, &board, NULL);
        of_pass[pass].tried++;
        of_pass[pass].fired += fired;
        of_pass[pass].deductions += stock - stock_of(&board, pass);
        position = fired ? 0 : position + 1;
    }
}

TEST(per_pass_counts_agree_with_plain_rounds) {
    for (const sample *from = samples; from < samples + COUNT_OF(samples); from++) {
        gradoku_grid puzzles[MOST_PUZZLES], solutions[MOST_PUZZLES];
        corpus held = {puzzles, solutions, read_puzzles(from->file, puzzles)};
        gradoku_pass_profile expected[GRADOKU_PASS_COUNT] = {0};
        for (size_t i = 0; i < held.count; i++) {
            solutions[i] = gk_plain_solve(geometry_of(from->variant), &puzzles[i], 2).solutions[0];
            count_plainly(from, &puzzles[i], expected);
        }
        engine_pool engines = {.variant = from->variant};
        gradoku_order order = order_of(from->order);
        contender_list orders = {0};
        contenders_add(&orders, &order, NULL);
        assert_true(compare_orders(&(comparison){&engines, 1, .per_pass = true}, held, &orders));
        for (int pass = 0; pass < GRADOKU_PASS_COUNT; pass++) {
            const gradoku_pass_profile *counted = &orders.at[0].counts.of_pass[pass];
            assert_int_equal(counted->tried, expected[pass].tried);
            assert_int_equal(counted->fired, expected[pass].fired);
            assert_int_equal(counted->deductions, expected[pass].deductions);
        }
        free(orders.at);
        engine_pool_free(&engines);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(required_agrees_with_plain_reruns),
        cmocka_unit_test(per_pass_counts_agree_with_plain_rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
