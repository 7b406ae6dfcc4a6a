// The fast path against other people's published results. datasets/README.md credits them.
#include "library/engines.h"
#include "library/groups.h"
#include "library/samples.h"
#include "support/lines.h"
#include "support/plain.h"
#include "support/testing.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Sanitizers look for other faults than a wrong result, and a tenth of a large corpus does for
// that.
enum { STRIDE = SANITIZED ? 10 : 1 };

static gradoku_grid *grids_in(char **lines, size_t count) {
    gradoku_grid *grids = allocate(count, sizeof *grids);
    for (size_t i = 0; i < count; i++)
        grids[i] = grid_of(lines[i]);
    return grids;
}

// A negative `grade` means any.
static void assert_all(const char *corpus, size_t count, gradoku_variant variant,
                       gradoku_status status, int grade) {
    enum { BATCH = 50 };
    text_lines lines = read_corpus_lines(corpus);
    assert_int_equal(lines.count, count);
    gradoku_grid *puzzles = grids_in(lines.at, count);
    gradoku_engine *engine = NULL;
    for (size_t first = 0; first < count; first += BATCH * STRIDE) {
        gradoku_rating ratings[BATCH];
        engine = take_turn(variant, engine);
        assert_int_equal(gradoku_rate(engine, NULL, &puzzles[first], BATCH, ratings, NULL), 0);
        for (size_t i = 0; i < BATCH; i++)
            if (ratings[i].status != status || (grade >= 0 && ratings[i].grade != grade))
                fail_msg("%s has status %d and grade %d", lines.at[first + i], ratings[i].status,
                         ratings[i].grade);
    }
    free(puzzles);
    free_lines(&lines);
}

TEST(trial_depth_2_is_monster) {
    assert_all("trial-depth-2.txt.gz", 1000, GRADOKU_CLASSIC, GRADOKU_OK, GRADOKU_MONSTER);
}

TEST(trial_depth_3_is_beyond) {
    assert_all("trial-depth-3.txt.gz", 1000, GRADOKU_CLASSIC, GRADOKU_OK, GRADOKU_BEYOND);
}

// Only a puzzle that no pass helps reaches the last stage, and this order has the most stages.
TEST(trial_depth_3_passes_through_every_stage) {
    text_lines lines = read_corpus_lines("trial-depth-3.txt.gz");
    gradoku_order order = order_of(MOST_STAGES_ORDER);
    gradoku_grid *puzzles = grids_in(lines.at, 4);
    FOR_EACH_ENGINE(engine, GRADOKU_CLASSIC) {
        gradoku_rating ratings[4];
        assert_int_equal(gradoku_rate(engine, &order, puzzles, 4, ratings, NULL), 0);
        for (size_t i = 0; i < 4; i++)
            assert_int_equal(ratings[i].grade, GRADOKU_BEYOND);
    }
    free(puzzles);
    free_lines(&lines);
}

TEST(many_solutions_are_multiple) {
    assert_all("many-solutions.txt.gz", 10000, GRADOKU_CLASSIC, GRADOKU_MULTIPLE, -1);
}

TEST(diagonal_puzzles_are_ok) {
    assert_all("diagonal-500.txt.gz", 500, GRADOKU_DIAGONAL, GRADOKU_OK, -1);
}

TEST(solution_counts_match) {
    enum { COUNT = 43 };
    text_lines lines = read_corpus_lines("solution-counts.txt.gz");
    assert_int_equal(lines.count, COUNT);
    gradoku_grid *puzzles = grids_in(lines.at, COUNT);
    gradoku_outcome outcomes[COUNT] = {0};
    for (int i = 0; i < COUNT; i++) {
        char *fields[3];
        split_fields(lines.at[i], ':', fields, COUNT_OF(fields));
        gk_census census = gk_plain_solve(geometry_of(GRADOKU_CLASSIC), &puzzles[i], 1000);
        assert_int_equal(census.count, number_in(fields[1]));
        outcomes[i] = (gradoku_outcome){census.count, .status = (uint8_t)census.status};
    }
    assert_solved(GRADOKU_CLASSIC, 1000, puzzles, COUNT, outcomes);
    free(puzzles);
    free_lines(&lines);
}

// Applies the catalogue up to `last` until nothing fires, and counts the candidates left.
static int candidates_after(gradoku_engine *engine, gradoku_pass last, gk_board *board,
                            const gradoku_grid *solution) {
    for (gradoku_pass pass = 0; pass <= last && board->open;)
        pass = apply_pass(engine, pass, board, solution) ? 0 : pass + 1;
    int count = 0;
    for (int digit = 0; digit < DIGITS; digit++)
        count += count_cells(candidates_of(board, digit));
    return count;
}

TEST(published_candidate_counts_match) {
    enum { COUNT = 21375, AFTER_SINGLES = 2, AFTER_LOCKED = 3 };
    text_lines lines = read_corpus_lines("minimal-21k-published.csv.gz");
    assert_int_equal(lines.count, 1 + COUNT);
    gradoku_grid *puzzles = grids_in(lines.at + 1, COUNT);
    gradoku_grid *solutions = allocate(COUNT, sizeof *solutions);
    gradoku_outcome *outcomes = allocate(COUNT, sizeof *outcomes);
    gradoku_engine *engine = engine_after(GRADOKU_CLASSIC, NULL);
    assert_int_equal(gradoku_solve(engine, 2, puzzles, COUNT, outcomes, solutions), 0);
    for (int i = 0; i < COUNT; i += STRIDE) {
        char *fields[5];
        split_fields(lines.at[1 + i], ',', fields, COUNT_OF(fields));
        assert_int_equal(outcomes[i].status, GRADOKU_OK);
        engine = take_turn(GRADOKU_CLASSIC, engine);
        gk_board board = gk_board_of(geometry_of(GRADOKU_CLASSIC), &puzzles[i]);
        assert_int_equal(candidates_after(engine, GRADOKU_NAKED_SINGLE, &board, &solutions[i]),
                         number_in(fields[AFTER_SINGLES]));
        assert_int_equal(candidates_after(engine, GRADOKU_CLAIMING, &board, &solutions[i]),
                         number_in(fields[AFTER_LOCKED]));
    }
    free(outcomes);
    free(solutions);
    free(puzzles);
    free_lines(&lines);
}

// Of `count` puzzles, taken evenly from a corpus.
static int count_se_misses(const char *puzzle_file, const char *rating_file, size_t count) {
    gradoku_grid *puzzles = allocate(count, sizeof *puzzles);
    gradoku_se_rating *ratings = allocate(count, sizeof *ratings);
    text_lines lines = read_corpus_lines(puzzle_file), published = read_corpus_lines(rating_file);
    size_t gap = lines.count / count;
    for (size_t i = 0; i < count; i++)
        puzzles[i] = grid_of(lines.at[i * gap]);
    assert_int_equal(gradoku_rate_se(engine_after(GRADOKU_CLASSIC, NULL), puzzles, count, ratings),
                     0);
    int misses = 0;
    for (size_t i = 0; i < count; i++)
        misses += ratings[i].tenths != tenths_in(published.at[i * gap]);
    free_lines(&published);
    free_lines(&lines);
    free(ratings);
    free(puzzles);
    return misses;
}

// Some of the ratings published for 17-clue are not those that the original gives.
TEST(published_se_ratings_match) {
    assert_int_equal(count_se_misses("minimal-1m.txt.gz", "minimal-1m.se.gz", 50000 / STRIDE), 0);
    assert_in_range(count_se_misses("17-clue.txt.gz", "17-clue.se.gz", 49151 / STRIDE), 0,
                    300 / STRIDE);
}

// The bank was rated by an older release, which lacks some techniques.
TEST(the_puzzle_bank_has_sukaku_ratings) {
    text_lines lines = read_corpus_lines("exchange-bank.csv.gz");
    int matches = 0;
    for (size_t i = 1; i < lines.count; i++) {
        gradoku_grid puzzle = grid_of(lines.at[i]);
        int64_t tenths;
        gradoku_array array = {GRADOKU_COLUMN_SE_SUKAKU, .values = &tenths};
        assert_int_equal(
            gradoku_fill(engine_after(GRADOKU_CLASSIC, NULL), NULL, &puzzle, NULL, 1, &array, 1),
            0);
        matches += tenths == tenths_in(lines.at[i] + CELLS + 1);
    }
    assert_int_equal(matches, 4941);
    free_lines(&lines);
}

TEST(published_nested_se_ratings_match) {
    text_lines lines = read_corpus_lines("se-hard.csv.gz");
    assert_se_agrees_in(
        &lines, ',', (se_demand){SANITIZED ? 40 : 60, SANITIZED ? 102 : 111, .misses_in_1000 = 20});
    free_lines(&lines);
}

static void assert_braid(gradoku_engine *engine, const char *line, int depth, int braid) {
    gradoku_grid puzzle = grid_of(line);
    int64_t values[2];
    const gradoku_array arrays[] = {{GRADOKU_COLUMN_DEPTH, .values = &values[0]},
                                    {GRADOKU_COLUMN_BRAID, .values = &values[1]}};
    assert_int_equal(gradoku_fill(engine, NULL, &puzzle, NULL, 1, arrays, COUNT_OF(arrays)), 0);
    if (values[0] != depth || values[1] != braid)
        fail_msg("%s gets depth %d and braid %d, not %d and %d", line, (int)values[0],
                 (int)values[1], depth, braid);
}

static void assert_braids_match(const char *corpus, size_t gap) {
    text_lines lines = read_corpus_lines(corpus);
    assert_true(lines.count > gap);
    gradoku_engine *engine = NULL;
    for (size_t i = 1; i < lines.count; i += gap * STRIDE) {
        char *fields[4];
        split_fields(lines.at[i], ',', fields, COUNT_OF(fields));
        engine = take_turn(GRADOKU_CLASSIC, engine);
        assert_braid(engine, fields[0], number_in(fields[1]), number_in(fields[2]));
    }
    free_lines(&lines);
}

TEST(published_braid_ratings_match) {
    text_lines lines = read_corpus_lines("minimal-1m.txt.gz");
    text_lines published = read_corpus_lines("minimal-1m.b.gz");
    assert_int_equal(published.count, lines.count);
    gradoku_engine *engine = NULL;
    for (size_t i = 0; i < lines.count; i += 50 * (size_t)STRIDE) {
        int braid = number_in(published.at[i]);
        engine = take_turn(GRADOKU_CLASSIC, engine);
        assert_braid(engine, lines.at[i], braid > 0, braid);
    }
    free_lines(&published);
    free_lines(&lines);
    assert_braids_match("braids-long.csv.gz", 2);
    assert_braids_match("braids-deep.csv.gz", 10);
}

// A line of HoDoKu's regression library. Its lists hold candidates such as 436: a 4 in r3c6.
enum { CODE = 1, GRID = 3, DELETED, REMOVED, PLACED, HODOKU_FIELDS = 9 };

static void read_candidates(const char *list, cell_set sets[DIGITS]) {
    memset(sets, 0, DIGITS * sizeof *sets);
    for (; *list; list += 3 + strspn(list + 3, " "))
        sets[list[0] - '1'] |= only_cell((list[1] - '1') * 9 + list[2] - '1');
}

static void assert_deduced(char **fields, const gk_board *before, const gk_board *after) {
    cell_set removed[DIGITS];
    cell_set placed[DIGITS];
    read_candidates(fields[REMOVED], removed);
    read_candidates(fields[PLACED], placed);
    assert_true(*fields[REMOVED] || *fields[PLACED]);
    for (int digit = 0; digit < DIGITS; digit++) {
        assert_false((removed[digit] | placed[digit]) & ~candidates_of(before, digit));
        if ((removed[digit] & after->places[digit]) ||
            (placed[digit] & (after->open | ~after->places[digit])))
            fail_msg("technique %s falls short on %s", fields[CODE], fields[GRID]);
    }
}

static void check_deduction(char **fields, gradoku_pass pass) {
    const gk_geometry *geometry = geometry_of(GRADOKU_CLASSIC);
    gradoku_grid grid;
    const char *text = fields[GRID];
    for (int cell = 0; cell < CELLS; cell++) {
        text += *text == '+';
        grid.cells[cell] = *text++;
    }
    gk_board before = gk_board_of(geometry, &grid);
    cell_set deleted[DIGITS];
    read_candidates(fields[DELETED], deleted);
    for (int digit = 0; digit < DIGITS; digit++)
        before.places[digit] &= ~deleted[digit];
    gk_census census = gk_plain_solve(geometry, &grid, 2);
    assert_int_equal(census.status, GRADOKU_OK);

    gk_board after = before;
    assert_true(gk_plain_pass(geometry, pass, &after, NULL));
    assert_deduced(fields, &before, &after);
    FOR_EACH_ENGINE(engine, GRADOKU_CLASSIC) {
        after = before;
        assert_true(apply_pass(engine, pass, &after, &census.solutions[0]));
        assert_deduced(fields, &before, &after);
    }
}

// Each line of hodoku_codes.txt is a pass, and a pattern for the codes of its cases. Those left out
// have no deduction, or need more than the pass: corners that lack a digit, or sets within a chain.
TEST(hodoku_deductions_are_found) {
    text_lines lines = read_corpus_lines("hodoku-reglib.txt.gz");
    text_lines passes = read_expected_lines("hodoku_codes.txt");
    int found = 0;
    for (size_t row = 0; row < passes.count; row++) {
        char *words[2], pattern[80], *fields[HODOKU_FIELDS];
        split_fields(passes.at[row], ' ', words, COUNT_OF(words));
        snprintf(pattern, sizeof pattern, "^:(%s):", words[1]);
        regex_t codes;
        assert_int_equal(regcomp(&codes, pattern, REG_EXTENDED | REG_NOSUB), 0);
        for (size_t i = 0; i < lines.count; i++) {
            if (regexec(&codes, lines.at[i], 0, NULL, 0) != 0)
                continue;
            char *line = strdup(lines.at[i]);
            split_fields(line, ':', fields, HODOKU_FIELDS);
            check_deduction(fields, gradoku_find_pass(words[0], strlen(words[0])));
            free(line);
            found++;
        }
        regfree(&codes);
    }
    assert_int_equal(found, 492 + 245 + 136);
    free_lines(&passes);
    free_lines(&lines);
}

// Each of these puzzles is known to have a tridagon.
TEST(trial_depth_3_has_guardians) {
    text_lines lines = read_corpus_lines("trial-depth-3.txt.gz");
    gradoku_grid *puzzles = grids_in(lines.at, lines.count);
    int64_t *guardians = allocate(lines.count, sizeof *guardians);
    gradoku_array array = {GRADOKU_COLUMN_GUARDIANS, .values = guardians};
    FOR_EACH_ENGINE(engine, GRADOKU_CLASSIC) {
        assert_int_equal(gradoku_fill(engine, NULL, puzzles, NULL, lines.count, &array, 1), 0);
        for (size_t i = 0; i < lines.count; i++)
            assert_in_range(guardians[i], 1, 12 * 6);
    }
    free(guardians);
    free(puzzles);
    free_lines(&lines);
}

int test_corpora(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trial_depth_2_is_monster),
        cmocka_unit_test(trial_depth_3_is_beyond),
        cmocka_unit_test(trial_depth_3_passes_through_every_stage),
        cmocka_unit_test(many_solutions_are_multiple),
        cmocka_unit_test(diagonal_puzzles_are_ok),
        cmocka_unit_test(solution_counts_match),
        cmocka_unit_test(published_candidate_counts_match),
        cmocka_unit_test(published_se_ratings_match),
        cmocka_unit_test(the_puzzle_bank_has_sukaku_ratings),
        cmocka_unit_test(published_nested_se_ratings_match),
        cmocka_unit_test(published_braid_ratings_match),
        cmocka_unit_test(hodoku_deductions_are_found),
        cmocka_unit_test(trial_depth_3_has_guardians),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
