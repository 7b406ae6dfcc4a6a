// The reason that a step gives must hold on the board, and must be enough for its effect.
#include "passes/plain/line.h"
#include "support/expected.h"
#include "support/plain.h"
#include "support/testing.h"

typedef struct {
    const gk_geometry *geometry;
    gk_board round_start;
    gk_board replayed;
    int heard[GRADOKU_PASS_COUNT];
} audit;

static int group_size(const audit *self, const gk_board *board, gk_group group) {
    gk_candidate candidates[DIGITS];
    return gk_group_candidates(self->geometry, board, group, candidates);
}

static gk_group group_of(gk_candidate candidate, int unit) {
    return unit == NO_UNIT ? cell_group(candidate.cell) : unit_group(unit, candidate.digit);
}

static bool in_group(const audit *self, gk_candidate candidate, gk_group group) {
    if (group.unit == NO_UNIT)
        return candidate.cell == group.cell;
    return candidate.digit == group.digit &&
           has_cell(self->geometry->unit_sets[group.unit], candidate.cell);
}

// A digit in any of some cells.
typedef struct {
    cell_set cells;
    int digit;
} node;

static bool exclude_each_other(const audit *self, node a, node b) {
    if (a.digit != b.digit)
        return a.cells == b.cells && is_one_cell(a.cells);
    FOR_EACH_CELL(cell, a.cells)
        if (b.cells & ~self->geometry->peers[cell])
            return false;
    return true;
}

static bool is_of_sets(const gk_step *step) {
    return step->pass == GRADOKU_ALS_XY_WING || step->pass == GRADOKU_ALS_CHAIN;
}

static node node_of(const audit *self, const gk_step *step, int nth) {
    gk_candidate shown = nth ? step->links[nth - 1].to : step->links[0].from;
    cell_set cells = step->pass == GRADOKU_GROUPED_AIC ? step->sets[nth].cells
                     : is_of_sets(step)                ? step->sets[nth / 2].cells
                                                       : only_cell(shown.cell);
    cells &= candidates_of(&self->round_start, shown.digit);
    assert_true(has_cell(cells, shown.cell));
    return (node){cells, shown.digit};
}

static void assert_almost_locked(const audit *self, gk_set set) {
    digit_set digits = 0;
    FOR_EACH_CELL(cell, set.cells)
        digits |= gk_digits_in(&self->round_start, cell);
    assert_false(set.cells & ~self->round_start.open);
    assert_true(is_one_cell(set.cells) || !(set.cells & ~self->geometry->unit_sets[set.unit]));
    assert_int_equal(digits, set.digits);
    assert_int_equal(__builtin_popcount(digits), count_cells(set.cells) + 1);
}

static void check_links(const audit *self, const gk_step *step) {
    assert_int_equal(step->link_count % 2, 1);
    for (int i = 0; i < step->link_count; i++) {
        gk_link link = step->links[i];
        gk_group group = group_of(link.from, link.unit);
        node from = node_of(self, step, i), to = node_of(self, step, i + 1);
        assert_true(from.cells != to.cells || from.digit != to.digit);
        assert_true(i == 0 || same_candidate(step->links[i - 1].to, link.from));
        assert_int_equal(link.strong, i % 2 == 0);
        if (link.strong && is_of_sets(step)) {
            assert_almost_locked(self, step->sets[i / 2]);
            continue;
        }
        assert_true(link.strong || exclude_each_other(self, from, to));
        int size = from.digit == to.digit ? count_cells(from.cells | to.cells) : 2;
        assert_true(!link.strong || group_size(self, &self->round_start, group) == size);
        if (link.strong || size == 2)
            FOR_EACH_CELL(cell, from.cells | to.cells)
                assert_true(in_group(self, candidate_at(cell, to.digit), group));
    }
    for (int digit = 0; digit < DIGITS; digit++)
        FOR_EACH_CELL(cell, step->removals[digit])
            for (int end = 0; end <= step->link_count; end += step->link_count)
                assert_true(exclude_each_other(self, (node){only_cell(cell), digit},
                                               node_of(self, step, end)));
}

// The fewest strong links in a chain on one digit that removes it from `victim`.
static int shortest_x_chain(const audit *self, int victim, int digit) {
    const gk_geometry *geometry = self->geometry;
    cell_set is_false = geometry->peers[victim];
    for (int length = 1; length <= CELLS; length++) {
        cell_set is_true = 0;
        for (int unit = 0; unit < geometry->unit_count; unit++) {
            cell_set pair = candidates_of(&self->round_start, digit) & geometry->unit_sets[unit];
            FOR_EACH_CELL(cell, is_two_cells(pair) ? pair & is_false : 0)
                is_true |= pair & ~only_cell(cell);
        }
        if (is_true & geometry->peers[victim])
            return length;
        FOR_EACH_CELL(cell, is_true)
            is_false |= geometry->peers[cell];
    }
    return 0;
}

static void check_path(const audit *self, const gk_step *step) {
    gk_move moves[MAX_MOVES];
    gk_line line = {self->geometry, self->round_start, .moves = moves};
    assert_true(
        has_cell(step->removals[step->path[0].candidate.digit], step->path[0].candidate.cell));
    for (int i = 0; i < step->path_length; i++) {
        gk_move move = step->path[i];
        assert_true(has_candidate(&line.board, move.candidate));
        assert_int_equal(move.kind == GRADOKU_MOVE_ASSUMED, i == 0);
        if (move.kind == GRADOKU_MOVE_FORCED)
            assert_int_equal(group_size(self, &line.board, group_of(move.candidate, move.unit)), 1);
        if (move.kind == GRADOKU_MOVE_REFUTED) {
            gk_line inner = line;
            assume(&inner, move.candidate);
            assert_false(gk_line_settle(&inner));
            assert_int_equal(step->pass, GRADOKU_NESTED_TRIAL);
        }
        gk_line_play(&line, move);
    }
    for (int digit = 0; digit < DIGITS; digit++)
        FOR_EACH_CELL(cell, line.board.places[digit])
            assert_false(in_group(self, candidate_at(cell, digit), step->contradiction));
}

static void check_step(void *context, const gk_step *step) {
    audit *self = context;
    self->heard[step->pass]++;
    assert_true(step->cell_count > 0 && step->digit_count > 0);
    if (step->places) {
        gk_group group = group_of(candidate_at(step->cells[0], step->digits[0]),
                                  step->unit_count ? step->units[0] : NO_UNIT);
        assert_int_equal(group_size(self, &self->round_start, group), 1);
    }
    if (step->link_count)
        check_links(self, step);
    if (step->path_length)
        check_path(self, step);
    if (step->pass == GRADOKU_X_CHAIN)
        FOR_EACH_CELL(cell, step->removals[step->digits[0]])
            assert_int_equal(step->link_count,
                             2 * shortest_x_chain(self, cell, step->digits[0]) - 1);

    // Each deduction is told once.
    for (int digit = 0; digit < DIGITS; digit++)
        assert_false(step->removals[digit] & ~candidates_of(&self->replayed, digit));
    gk_board before = self->replayed;
    gk_apply_step(self->geometry, &self->replayed, step);
    assert_memory_not_equal(&before, &self->replayed, sizeof before);
}

static void audit_puzzle(audit *self, const gradoku_order *order, const gradoku_grid *puzzle) {
    gk_board board = gk_board_of(self->geometry, puzzle);
    self->replayed = board;
    do {
        assert_memory_equal(&board, &self->replayed, sizeof board);
        self->round_start = board;
    } while (gk_plain_round(self->geometry, order, &board, &(gk_listener){check_step, self}) !=
             GRADOKU_NONE);
}

// Takes a few puzzles for each pass.
TEST(every_step_gives_a_sound_reason) {
    audit self = {0};
    FOR_EACH_VARIANT(variant) {
        expected_case known = read_standard_case(variant);
        self.geometry = geometry_of(variant);
        for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++) {
            int wanted = pass == GRADOKU_NESTED_TRIAL ? 1 : 8;
            for (size_t i = 0; i < known.count && wanted > 0; i++) {
                const uint16_t *tallies = known.ratings[i].tallies;
                if (!tallies[pass] ||
                    (tallies[GRADOKU_NESTED_TRIAL] && pass != GRADOKU_NESTED_TRIAL))
                    continue;
                audit_puzzle(&self, &known.order, &known.puzzles[i]);
                wanted--;
            }
        }
        free_expected_case(&known);
        for (gradoku_pass pass = GRADOKU_NESTED_TRIAL + 1; pass < GRADOKU_PASS_COUNT; pass++) {
            known = read_case_of_pass(variant, pass);
            for (size_t i = 0; i < known.count && i < 8; i++)
                audit_puzzle(&self, &known.order, &known.puzzles[i]);
            free_expected_case(&known);
        }
    }
    for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
        assert_true(self.heard[pass] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_step_gives_a_sound_reason)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
