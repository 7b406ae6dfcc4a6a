// Puzzles with fewer, more and other clues, judged by the plain implementation.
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

static bool is_part_of(const gradoku_grid *part, const gradoku_grid *whole) {
    FOR_EACH_CELL(cell, gk_clue_cells(part))
        if (part->cells[cell] != whole->cells[cell])
            return false;
    return true;
}

TEST(added_clues_are_of_the_solution_and_only_grow) {
    enum { COUNT = 8 };
    FOR_EACH_VARIANT(variant) {
        gradoku_grid puzzles[COUNT], fewer[COUNT], more[COUNT];
        pad_puzzles(variant, puzzles, COUNT);
        FOR_EACH_ENGINE(engine, variant) {
            assert_int_equal(gradoku_add_clues(engine, 1, 0, 1, puzzles, COUNT, fewer), 0);
            assert_int_equal(gradoku_add_clues(engine, 1, 0, 4, puzzles, COUNT, more), 0);
            for (size_t i = 0; i < COUNT - 1; i++) {
                assert_int_equal(gk_count_clues(&more[i]), gk_count_clues(&puzzles[i]) + 4);
                assert_true(is_part_of(&puzzles[i], &fewer[i]) && is_part_of(&fewer[i], &more[i]));
                assert_true(is_part_of(&more[i], solve(variant, &puzzles[i]).solutions));
            }
            assert_memory_equal(&fewer[COUNT - 1], &(gradoku_grid){0}, CELLS); // It was full.
        }
    }
}

static size_t take_extreme_puzzles(gradoku_variant variant, gradoku_grid *puzzles, size_t most) {
    expected_case known = read_standard_case(variant);
    size_t count = 0;
    for (size_t i = 0; i < known.count && count < most; i++)
        if (known.ratings[i].grade == GRADOKU_EXTREME)
            puzzles[count++] = known.puzzles[i];
    free_expected_case(&known);
    return count;
}

TEST(eased_puzzles_have_just_that_grade) {
    enum { COUNT = SANITIZED ? 4 : 20 };
    gradoku_order standard = order_of("standard");
    FOR_EACH_VARIANT(variant) {
        gradoku_grid puzzles[COUNT], eased[COUNT], again[COUNT];
        assert_int_equal(take_extreme_puzzles(variant, puzzles, COUNT), COUNT);
        for (gradoku_grade grade = 0; grade <= GRADOKU_MONSTER; grade++) {
            FOR_EACH_ENGINE(engine, variant) {
                if (isa == GRADOKU_ISA_PORTABLE)
                    assert_int_equal(gradoku_ease(engine, 3, 0, NULL, grade, puzzles, COUNT, eased),
                                     0);
                memcpy(again, puzzles, sizeof again);
                for (size_t i = 0; i < COUNT; i += 2)
                    assert_int_equal(
                        gradoku_ease(engine, 3, i, NULL, grade, again + i, 2, again + i), 0);
                assert_memory_equal(eased, again, sizeof eased);
            }
            int found = 0;
            for (size_t i = 0; i < COUNT; i++) {
                if (!eased[i].cells[0])
                    continue;
                gradoku_rating rating =
                    gk_plain_rate(geometry_of(variant), &standard, &eased[i], NULL);
                assert_true(rating.status == GRADOKU_OK && rating.grade == grade);
                assert_true(is_part_of(&puzzles[i], &eased[i]));
                found++;
            }
            assert_true(grade == GRADOKU_MONSTER ? found == 0 : found >= COUNT * 3 / 4);
        }
    }
}

// Goes through every part of the puzzle that has one solution, taking clues out in reading order.
static void list_minimal_parts(gradoku_variant variant, gradoku_grid puzzle, int from,
                               neighbour_list *list) {
    bool is_minimal = true;
    FOR_EACH_CELL(cell, gk_clue_cells(&puzzle)) {
        gradoku_grid smaller = puzzle;
        smaller.cells[cell] = '.';
        if ((cell < from && !is_minimal) || solve(variant, &smaller).status != GRADOKU_OK)
            continue;
        is_minimal = false;
        if (cell >= from)
            list_minimal_parts(variant, smaller, cell + 1, list);
    }
    if (is_minimal)
        list_neighbour(list, 0, &puzzle, &puzzle);
}

static int by_cells(const void *one, const void *other) {
    return memcmp(one, other, CELLS);
}

static void list_all_minimals(gradoku_engine *engine, const gradoku_grid *puzzle,
                              neighbour_list *list) {
    gradoku_minimals *search;
    const gradoku_grid *found;
    size_t count;
    assert_int_equal(gradoku_minimals_new(engine, puzzle, &search), 0);
    list->count = 0;
    do {
        assert_int_equal(gradoku_next_minimals(engine, search, &found, &count), 0);
        for (size_t i = 0; i < count; i++)
            list_neighbour(list, 0, &found[i], &found[i]);
    } while (found);
    gradoku_minimals_free(search);
}

TEST(all_minimals_are_those_of_a_brute_force_list) {
    enum { COUNT = SANITIZED ? 3 : 5 };
    neighbour_list *expected = allocate(3, sizeof *expected), *first = expected + 1,
                   *found = first + 1;
    FOR_EACH_VARIANT(variant) {
        gradoku_grid puzzles[COUNT];
        assert_int_equal(take_extreme_puzzles(variant, puzzles, COUNT), COUNT);
        for (int i = 0; i < COUNT; i++) {
            FOR_EACH_ENGINE(engine, variant) {
                if (isa == GRADOKU_ISA_PORTABLE) {
                    assert_int_equal(
                        gradoku_add_clues(engine, 2, 0, i, &puzzles[i], 1, &puzzles[i]), 0);
                    list_all_minimals(engine, &puzzles[i], first);
                }
                list_all_minimals(engine, &puzzles[i], found);
                assert_int_equal(found->count, first->count);
                assert_memory_equal(found->puzzles, first->puzzles, first->count * CELLS);
            }
            expected->count = 0;
            list_minimal_parts(variant, puzzles[i], 0, expected);
            assert_int_equal(first->count, expected->count);
            qsort(first->puzzles, first->count, CELLS, by_cells);
            qsort(expected->puzzles, expected->count, CELLS, by_cells);
            assert_memory_equal(first->puzzles, expected->puzzles, first->count * CELLS);
        }
        assert_true(first->count > 1);
    }
    free(expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(minimised_puzzles_are_minimal_and_alike_on_every_instruction_set),
        cmocka_unit_test(a_bad_puzzle_is_not_minimised),
        cmocka_unit_test(neighbours_are_those_of_a_brute_force_list),
        cmocka_unit_test(added_clues_are_of_the_solution_and_only_grow),
        cmocka_unit_test(eased_puzzles_have_just_that_grade),
        cmocka_unit_test(all_minimals_are_those_of_a_brute_force_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
