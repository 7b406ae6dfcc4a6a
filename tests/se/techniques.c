// What a rating cannot show. A puzzle fills its cells from the solution, so a wrong removal would
// go unnoticed; and two of the patterns in dynamic (+) chains almost never decide a rating.
#include "scales/se/techniques.h"
#include "support/lines.h"
#include "support/plain.h"
#include "support/testing.h"

#include <stdlib.h>

static se_puzzle worked;
static scratch *room;

static int set_up(void **state) {
    (void)state;
    room = aligned_alloc(_Alignof(scratch), sizeof(scratch));
    if (room)
        memset(room, 0, sizeof *room);
    return !room || gradoku_engine_new(GRADOKU_CLASSIC, GRADOKU_ISA_PORTABLE, &room->engine) ||
           gk_se_make_room(&room->dynamic, MOST_CANDIDATES, room->engine);
}

static int tear_down(void **state) {
    (void)state;
    gradoku_engine_free(room->engine);
    free(room);
    return 0;
}

// Takes a step that is rated from less than `limit`, if there is one.
static int take_step(int limit) {
    int rating = SE_NOTHING;
    for (const technique_row *row = worked.is_sukaku ? gk_sukaku_techniques : gk_se_techniques;
         row->least < limit && !rating; row++)
        rating = row->apply(&worked, room, row->size);
    assert_int_equal(room->error, GRADOKU_SUCCESS);
    return rating;
}

static void assert_keeps_solution(const gradoku_grid *puzzle) {
    FOR_EACH_CELL(cell, worked.board.open)
        if (!has_cell(worked.board.places[true_digit(&worked, cell)], cell))
            fail_msg("%.81s lost the digit of cell %d", puzzle->cells, cell);
}

typedef struct {
    int steps, steps_downhill;
} path_lengths;

// Follows the whole path, even where the rest is said to be no harder.
static void check_steps(const gradoku_grid *puzzle, path_lengths *total) {
    const gk_geometry *geometry = geometry_of(GRADOKU_CLASSIC);
    gradoku_order basics = order_of("hidden_single,naked_single,pointing,claiming,naked_pair,"
                                    "hidden_pair,naked_triple,hidden_triple,x_wing,swordfish,"
                                    "xy_wing,xyz_wing");
    basics.length -= worked.is_sukaku ? 2 : 0;
    gk_census census = gk_plain_solve(geometry, puzzle, 2);
    gk_board board = gk_board_of(geometry, puzzle);
    for (int step = 0; step < basics.length && board.open;)
        step = gk_plain_pass(geometry, basics.passes[step], &board, NULL) ? 0 : step + 1;
    gk_se_prepare(&worked, geometry);
    gk_se_start(&worked, &board, &census.solutions[0]);
    bool is_downhill = false;
    for (int rating; worked.board.open && (rating = take_step(SE_NESTED_MULTIPLE));
         total->steps++) {
        assert_true(is_se_rating(rating, worked.is_sukaku));
        assert_keeps_solution(puzzle);
        if (is_downhill && rating > worked.rating)
            fail_msg("%.81s rises from %d to %d", puzzle->cells, worked.rating, rating);
        total->steps_downhill += is_downhill;
        bool has_risen = rating > worked.rating;
        worked.rating = has_risen ? rating : worked.rating;
        gk_se_basics(&worked);
        assert_keeps_solution(puzzle);
        is_downhill = is_downhill || gk_se_is_downhill(&worked, room, has_risen);
    }
}

static void check_paths(const char *file, bool is_sukaku) {
    text_lines lines = read_expected_lines(file);
    path_lengths total = {0};
    worked.is_sukaku = is_sukaku;
    for (size_t i = 1; i < lines.count; i++) {
        gradoku_grid puzzle = grid_of(lines.at[i]);
        check_steps(&puzzle, &total);
    }
    worked.is_sukaku = false;
    assert_true(total.steps > 200 && total.steps_downhill > 50);
    free_lines(&lines);
}

TEST(no_step_removes_a_digit_of_the_solution_or_rises_on_a_downhill_path) {
    check_paths("se.tsv", false);
    check_paths("sukaku.tsv", true);
}

// The fields are a grid, its candidates, the level, the rating and the conclusion: r6c6-9 or
// r6c6=9.
static bool takes_published_step(char *const *fields) {
    const gk_geometry *geometry = geometry_of(GRADOKU_CLASSIC);
    gradoku_grid grid = grid_of(fields[0]);
    gk_census census = gk_plain_solve(geometry, &grid, 2);
    gk_board board = gk_board_of(geometry, &grid);
    for (int node = 0; node < CANDIDATES; node++)
        if (fields[1][node] == '.')
            board.places[node % DIGITS] &= ~only_cell(node / DIGITS);
    gk_se_start(&worked, &board, &census.solutions[0]);
    pencil_marks before = worked.marks;
    int rating = take_step(SE_UNSOLVED), cell = (fields[4][1] - '1') * 9 + fields[4][3] - '1';
    unsigned digit = 1U << (fields[4][5] - '1');
    bool is_same =
        rating == tenths_in(fields[3]) &&
        worked.marks.digits[cell] == (fields[4][4] == '=' ? digit : before.digits[cell] ^ digit);
    if (!is_same)
        print_message("%.81s: level %s, %s %s, but rated %d\n", grid.cells, fields[2], fields[3],
                      fields[4], rating);
    return is_same;
}

TEST(nested_steps_are_those_of_another_rater) {
    if (!have_corpora())
        skip();
    gk_se_prepare(&worked, geometry_of(GRADOKU_CLASSIC));
    text_lines lines = read_corpus_lines("se-nested-steps.csv.gz");
    int different = 0;
    for (size_t i = 1; i < lines.count; i++) {
        char *fields[7];
        split_fields(lines.at[i], ',', fields, COUNT_OF(fields));
        different += !takes_published_step(fields);
    }
    assert_int_equal(lines.count, 205);
    free_lines(&lines);
    assert_int_equal(different, 0);
}

static void open_empty_puzzle(void) {
    gk_se_prepare(&worked, geometry_of(GRADOKU_CLASSIC));
    worked.board.open = ALL_CELLS;
    for (int cell = 0; cell < CELLS; cell++)
        worked.marks.digits[cell] = ALL_NINE;
    for (int digit = 0; digit < DIGITS; digit++)
        for (int unit = 0; unit < CLASSIC_UNITS; unit++)
            worked.marks.spots[digit][unit] = ALL_NINE;
}

// Without the `lost` digits of some cells, the patterns must remove just the `digits` from the
// `cells`, and rest on all that was lost.
static void assert_removes(unsigned lost, cell_set lost_in, unsigned digits, cell_set cells) {
    chain_base *base = &room->dynamic.base;
    trace *t = (trace *)room->dynamic.pages[0];
    gk_se_set_base(base, &worked, &worked.marks, DYNAMIC_LINKS);
    gk_se_suppose(t, base, node_of(first_cell(lost_in), lowest_bit(lost)), IS_FALSE);
    FOR_EACH_CELL(cell, lost_in) {
        FOR_EACH_BIT(digit, lost) {
            t->states[node_of(cell, digit)] = IS_FALSE;
            erase_mark(&t->marks, &worked.addresses[cell], cell, digit);
        }
    }
    gk_se_add_patterns(t, base);
    assert_int_equal(t->false_count - 1, count_bits(digits) * count_cells(cells));
    for (int i = 1; i < t->false_count; i++) {
        int node = t->falses[i];
        assert_true(has_cell(cells, node / DIGITS) && (digits >> node % DIGITS) & 1);
        assert_int_equal(proof_size(t, t->states[node]),
                         1 + count_bits(lost) * count_cells(lost_in));
    }
}

TEST(a_supposition_can_make_a_naked_pair) {
    open_empty_puzzle();

    cell_set pair = only_cell(0) | only_cell(4);
    assert_removes(ALL_NINE & ~3U, pair, 3, cells_of(&worked, FIRST_ROW) & ~pair);
}

TEST(a_supposition_can_make_an_x_wing) {
    open_empty_puzzle();

    cell_set rows = cells_of(&worked, FIRST_ROW) | cells_of(&worked, FIRST_ROW + 4);
    cell_set columns = cells_of(&worked, FIRST_COLUMN + 1) | cells_of(&worked, FIRST_COLUMN + 7);
    assert_removes(1, rows & ~columns, 1, columns & ~rows);
}

TEST(long_proofs_gain_a_tenth_at_each_limit) {
    const int limits[] = {4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768};
    for (int i = 0; i < (int)COUNT_OF(limits); i++) {
        assert_int_equal(chain_rating(SE_NISHIO, limits[i] + 2), SE_NISHIO + i);
        assert_int_equal(chain_rating(SE_NISHIO, limits[i] + 3), SE_NISHIO + i + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_step_removes_a_digit_of_the_solution_or_rises_on_a_downhill_path),
        cmocka_unit_test(nested_steps_are_those_of_another_rater),
        cmocka_unit_test(a_supposition_can_make_a_naked_pair),
        cmocka_unit_test(a_supposition_can_make_an_x_wing),
        cmocka_unit_test(long_proofs_gain_a_tenth_at_each_limit),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
