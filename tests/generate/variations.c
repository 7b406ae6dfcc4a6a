// Minimised puzzles and neighbours, judged by the plain implementation.
#include "support/expected.h"
#include "support/plain.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NEIGHBOURS = 8192 };

#define FOR_EACH_ENGINE(engine, variant)                                                           \
    for (gradoku_isa isa = GRADOKU_ISA_PORTABLE; isa <= GRADOKU_ISA_GFNI; isa++)                   \
        for (gradoku_engine *engine = NULL; !engine && !gradoku_engine_new(variant, isa, &engine); \
             gradoku_engine_free(engine))

static gk_census solve(gradoku_variant variant, const gradoku_grid *puzzle) {
    return gk_plain_solve(geometry_of(variant), puzzle, 2);
}

static void assert_minimal_part(gradoku_variant variant, const gradoku_grid *whole,
                                const gradoku_grid *part) {
    assert_int_equal(solve(variant, part).status, GRADOKU_OK);
    FOR_EACH_CELL(cell, gk_clue_cells(part)) {
        gradoku_grid smaller = *part;
        smaller.cells[cell] = '.';
        assert_int_equal(part->cells[cell], whole->cells[cell]);
        assert_int_equal(solve(variant, &smaller).status, GRADOKU_MULTIPLE);
    }
}

// Puzzles with more and more of their solutions filled in.
static void pad_puzzles(gradoku_variant variant, gradoku_grid *puzzles, size_t count) {
    expected_case expected = read_standard_case(variant);
    for (size_t i = 0; i < count; i++) {
        puzzles[i] = expected.puzzles[i * 7 % expected.count];
        gk_census solved = solve(variant, &puzzles[i]);
        assert_int_equal(solved.status, GRADOKU_OK);
        memcpy(&puzzles[i], solved.solutions, i * CELLS / (count - 1));
    }
    free_expected_case(&expected);
}

TEST(minimised_puzzles_are_minimal_and_alike_on_every_instruction_set) {
    enum { COUNT = SANITIZED ? 4 : 16 };
    FOR_EACH_VARIANT(variant) {
        gradoku_grid puzzles[COUNT], first[COUNT], again[COUNT];
        pad_puzzles(variant, puzzles, COUNT);
        FOR_EACH_ENGINE(engine, variant) {
            if (isa == GRADOKU_ISA_PORTABLE)
                assert_int_equal(gradoku_minimise(engine, 5, 0, puzzles, COUNT, first, NULL), 0);
            memcpy(again, puzzles, sizeof again);
            for (size_t i = 0; i < COUNT; i += 2)
                assert_int_equal(gradoku_minimise(engine, 5, i, again + i, 2, again + i, NULL), 0);
            assert_memory_equal(first, again, sizeof first);
            assert_int_equal(gradoku_minimise(engine, 6, 0, puzzles, COUNT, again, NULL), 0);
            assert_memory_not_equal(&first[COUNT - 1], &again[COUNT - 1], CELLS);
        }
        for (size_t i = 0; i < COUNT; i++)
            assert_minimal_part(variant, &puzzles[i], &first[i]);
    }
}

TEST(a_bad_puzzle_is_not_minimised) {
    gradoku_grid puzzles[3], minimal[3];
    uint8_t statuses[3];
    pad_puzzles(GRADOKU_CLASSIC, puzzles, 3);
    memset(&puzzles[0], '.', CELLS - 9);
    puzzles[1].cells[1] = puzzles[1].cells[0];
    FOR_EACH_ENGINE(engine, GRADOKU_CLASSIC) {
        assert_int_equal(gradoku_minimise(engine, 1, 0, puzzles, 3, minimal, statuses), 0);
        assert_memory_equal(statuses, ((uint8_t[]){GRADOKU_MULTIPLE, GRADOKU_CONFLICT, GRADOKU_OK}),
                            sizeof statuses);
        assert_memory_equal(minimal, puzzles, 2 * sizeof *puzzles);
        assert_int_equal(gradoku_minimise(engine, 1, 0, puzzles, 3, NULL, NULL),
                         GRADOKU_ERROR_ARGUMENT);
    }
}

typedef struct {
    size_t count, origins[MOST_NEIGHBOURS];
    gradoku_grid puzzles[MOST_NEIGHBOURS], solutions[MOST_NEIGHBOURS];
} neighbour_list;

static void list_neighbour(void *context, size_t origin, const gradoku_grid *puzzle,
                           const gradoku_grid *solution) {
    neighbour_list *list = context;
    assert_true(list->count < MOST_NEIGHBOURS);
    list->origins[list->count] = origin;
    list->puzzles[list->count] = *puzzle;
    list->solutions[list->count++] = *solution;
}

static void list_by_brute_force(gradoku_variant variant, const gradoku_grid *grid, size_t origin,
                                neighbour_list *list) {
    FOR_EACH_CELL(emptied, gk_clue_cells(grid)) {
        for (int candidate = 0; candidate < CANDIDATES; candidate++) {
            gradoku_grid other = *grid;
            other.cells[emptied] = '.';
            if (other.cells[candidate / DIGITS] != '.')
                continue;
            other.cells[candidate / DIGITS] = (char)('1' + candidate % DIGITS);
            gk_census solved = solve(variant, &other);
            if (solved.status == GRADOKU_OK && memcmp(&other, grid, CELLS) != 0)
                list_neighbour(list, origin, &other, solved.solutions);
        }
    }
}

// The first puzzle has few clues, so that some of its stems have too many solutions to go through.
TEST(neighbours_are_those_of_a_brute_force_list) {
    enum { COUNT = SANITIZED ? 2 : 4 };
    FOR_EACH_VARIANT(variant) {
        gradoku_grid puzzles[COUNT];
        pad_puzzles(variant, puzzles, COUNT);
        neighbour_list *expected = allocate(2, sizeof *expected), *found = expected + 1;
        for (size_t i = 0; i < COUNT; i++)
            list_by_brute_force(variant, &puzzles[i], i, expected);
        assert_true(expected->count > 0);
        FOR_EACH_ENGINE(engine, variant) {
            memset(found, 0, sizeof *found);
            assert_int_equal(gradoku_neighbours(engine, puzzles, COUNT, list_neighbour, found), 0);
            assert_int_equal(found->count, expected->count);
            assert_true(memcmp(found, expected, sizeof *found) == 0);
        }
        free(expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(minimised_puzzles_are_minimal_and_alike_on_every_instruction_set),
        cmocka_unit_test(a_bad_puzzle_is_not_minimised),
        cmocka_unit_test(neighbours_are_those_of_a_brute_force_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
