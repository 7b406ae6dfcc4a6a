// The library's generator. The plain implementation is the judge of what it makes.
#include "support/plain.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ATTEMPTS = 2500, JUDGED = SANITIZED ? 2 : 8 };

typedef struct {
    size_t count;
    gradoku_grid puzzles[MOST_ATTEMPTS], solutions[MOST_ATTEMPTS];
    gradoku_rating ratings[MOST_ATTEMPTS];
} crop;

// Makes up to `attempts`, so many at a call, until it has `enough` puzzles. The caller frees them.
static crop *generate(gradoku_variant variant, gradoku_isa isa, const gradoku_request *request,
                      size_t attempts, size_t at_a_call, size_t enough) {
    gradoku_engine *engine;
    gradoku_generator *generator;
    if (gradoku_engine_new(variant, isa, &engine) == GRADOKU_ERROR_ISA)
        return NULL;
    assert_int_equal(gradoku_generator_new(engine, request, &generator), GRADOKU_SUCCESS);
    crop *made = allocate(1, sizeof *made);
    for (size_t first = 0, found; first < attempts && made->count < enough; first += at_a_call) {
        assert_int_equal(gradoku_generate(generator, first, at_a_call, made->puzzles + made->count,
                                          made->ratings + made->count,
                                          made->solutions + made->count, &found),
                         GRADOKU_SUCCESS);
        made->count += found;
    }
    gradoku_generator_free(generator);
    gradoku_engine_free(engine);
    return made;
}

static int image_of(gradoku_symmetry symmetry, int cell) {
    int row = row_of(cell), column = column_of(cell);
    const int images[][2] = {{row, column},     {8 - row, 8 - column}, {8 - column, row},
                             {row, 8 - column}, {8 - row, column},     {column, row}};
    return images[symmetry][0] * 9 + images[symmetry][1];
}

static bool is_minimal(gradoku_variant variant, gradoku_symmetry symmetry,
                       const gradoku_grid *puzzle) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (digit_at(puzzle, cell) == BLANK)
            continue;
        gradoku_grid smaller = *puzzle;
        for (int next = cell; smaller.cells[next] != '.'; next = image_of(symmetry, next))
            smaller.cells[next] = '.';
        if (gk_plain_solve(geometry_of(variant), &smaller, 2).status == GRADOKU_OK)
            return false;
    }
    return true;
}

static void assert_meets(const gradoku_request *request, const gradoku_rating *rating) {
    assert_int_equal(rating->status, GRADOKU_OK);
    assert_in_range(rating->clues, request->clues.least, request->clues.most);
    assert_in_range(rating->rounds, request->rounds.least, request->rounds.most);
    if (request->grade == GRADOKU_ANY)
        assert_int_not_equal(rating->grade, GRADOKU_BEYOND);
    else
        assert_int_equal(rating->grade, request->grade);
    if (request->hardest != GRADOKU_ANY)
        assert_int_equal(rating->hardest, request->hardest);
}

static void assert_plainly_meets(gradoku_variant variant, const gradoku_request *request,
                                 const crop *made, size_t index) {
    const gradoku_grid *puzzle = &made->puzzles[index];
    gradoku_grid solution;
    gradoku_rating rating = gk_plain_rate(geometry_of(variant), &request->order, puzzle, &solution);
    assert_meets(request, &rating);
    assert_same_rating(puzzle, "generated", &rating, &made->ratings[index]);
    assert_memory_equal(&solution, &made->solutions[index], sizeof solution);
}

// Returns the fewest clues among the puzzles.
static int assert_served(gradoku_variant variant, const gradoku_request *request, bool minimal) {
    crop *made = generate(variant, GRADOKU_ISA_AUTO, request, MOST_ATTEMPTS, 20, JUDGED);
    assert_in_range(made->count, JUDGED, MOST_ATTEMPTS);
    int fewest = CELLS;
    for (size_t i = 0; i < JUDGED; i++) {
        const gradoku_grid *puzzle = &made->puzzles[i];
        assert_plainly_meets(variant, request, made, i);
        for (int cell = 0; cell < CELLS; cell++)
            assert_int_equal(puzzle->cells[cell] == '.',
                             puzzle->cells[image_of(request->symmetry, cell)] == '.');
        assert_true(!minimal || is_minimal(variant, request->symmetry, puzzle));
        fewest = made->ratings[i].clues < fewest ? made->ratings[i].clues : fewest;
    }
    free(made);
    return fewest;
}

static gradoku_request request_of_grade(int grade) {
    gradoku_request request = gradoku_default_request();
    request.grade = (int8_t)grade;
    return request;
}

TEST(puzzles_are_minimal_under_each_symmetry) {
    gradoku_request request = gradoku_default_request();
    for (; request.symmetry <= GRADOKU_SYMMETRY_TRANSPOSE; request.symmetry++)
        assert_served(GRADOKU_CLASSIC, &request, true);
    request.symmetry = GRADOKU_SYMMETRY_ROTATE180;
    assert_served(GRADOKU_DIAGONAL, &request, true);
}

TEST(every_grade_is_reached) {
    FOR_EACH_VARIANT(variant) {
        for (int grade = GRADOKU_EASY; grade <= GRADOKU_EXTREME; grade++) {
            gradoku_request request = request_of_grade(grade);
            request.symmetry = (uint8_t)((grade + (int)variant) % 2);
            int fewest = assert_served(variant, &request, false);
            assert_true(grade != GRADOKU_EASY || fewest >= 32);
        }
    }
}

TEST(a_grade_can_be_minimal) {
    for (int grade = GRADOKU_EASY; grade <= GRADOKU_HARD; grade++) {
        gradoku_request request = request_of_grade(grade);
        request.minimal = true;
        assert_served(GRADOKU_CLASSIC, &request, true);
    }
}

TEST(a_hardest_pass_is_reached) {
    static const int8_t passes[] = {GRADOKU_HIDDEN_SINGLE, GRADOKU_NAKED_SINGLE, GRADOKU_CLAIMING,
                                    GRADOKU_HIDDEN_PAIR,   GRADOKU_XYZ_WING,     GRADOKU_X_CHAIN};
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        gradoku_request request = gradoku_default_request();
        request.hardest = passes[i];
        assert_served(GRADOKU_CLASSIC, &request, false);
    }
}

TEST(clues_and_rounds_keep_to_their_ranges) {
    static const struct {
        int grade;
        gradoku_symmetry symmetry;
        gradoku_range clues, rounds;
    } cases[] = {
        {GRADOKU_ANY, GRADOKU_SYMMETRY_NONE, {22, 22}, {0, 99}},
        {GRADOKU_ANY, GRADOKU_SYMMETRY_ROTATE90, {29, 31}, {0, 99}},
        {GRADOKU_ANY, GRADOKU_SYMMETRY_NONE, {80, 81}, {0, 99}},
        {GRADOKU_EASY, GRADOKU_SYMMETRY_MIRROR, {24, 27}, {0, 99}},
        {GRADOKU_EASY, GRADOKU_SYMMETRY_NONE, {0, UINT16_MAX}, {2, 3}},
        {GRADOKU_MEDIUM, GRADOKU_SYMMETRY_NONE, {0, UINT16_MAX}, {24, 26}},
        {GRADOKU_EXPERT, GRADOKU_SYMMETRY_FLIP, {36, 40}, {0, 99}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        gradoku_request request = request_of_grade(cases[i].grade);
        request.symmetry = (uint8_t)cases[i].symmetry;
        request.clues = cases[i].clues;
        request.rounds = cases[i].rounds;
        assert_served(GRADOKU_CLASSIC, &request, false);
    }
}

TEST(any_order_is_kept_to) {
    gradoku_request request = gradoku_default_request();
    request.order = order_of("twins");
    assert_served(GRADOKU_CLASSIC, &request, true);
    request.grade = GRADOKU_BEYOND;
    assert_served(GRADOKU_CLASSIC, &request, false);
    request.order = order_of("hidden_single,xy_wing,naked_single,pointing,aic");
    request.grade = GRADOKU_MEDIUM;
    assert_served(GRADOKU_CLASSIC, &request, false);
}

// The puzzles of the first attempts, once every instruction set has given the same.
static crop *generate_everywhere(gradoku_variant variant, const gradoku_request *request,
                                 size_t attempts, size_t at_a_call) {
    crop *whole = generate(variant, GRADOKU_ISA_AUTO, request, attempts, attempts, SIZE_MAX);
    assert_true(whole->count > 0);
    for (gradoku_isa isa = GRADOKU_ISA_PORTABLE; isa <= GRADOKU_ISA_GFNI; isa++) {
        crop *parts = generate(variant, isa, request, attempts, at_a_call, SIZE_MAX);
        if (!parts)
            continue;
        assert_int_equal(parts->count, whole->count);
        assert_memory_equal(parts->puzzles, whole->puzzles, whole->count * CELLS);
        free(parts);
    }
    return whole;
}

TEST(neither_instruction_set_nor_batch_size_changes_the_puzzles) {
    gradoku_request request = request_of_grade(GRADOKU_HARD);
    FOR_EACH_VARIANT(variant)
        free(generate_everywhere(variant, &request, 60, 20));
}

TEST(clues_keep_to_a_pattern) {
    static const char pattern[] =
        "x..x...xx..x.x..x.x..x..x....x......x.x...x.x......x....x..x..x.x..x.x..xx...x..x";
    gradoku_request request = request_of_grade(GRADOKU_HARD);
    for (int cell = 0; cell < CELLS; cell++)
        request.pattern[cell / 8] |= (uint8_t)((pattern[cell] == 'x') << cell % 8);
    FOR_EACH_VARIANT(variant) {
        request.minimal = variant == GRADOKU_CLASSIC;
        assert_int_equal(gradoku_request_grain(variant, &request), 1);
        crop *made = generate_everywhere(variant, &request, 2, 1);
        for (size_t i = 0; i < made->count; i++) {
            assert_plainly_meets(variant, &request, made, i);
            assert_true(!request.minimal || is_minimal(variant, 0, &made->puzzles[i]));
            for (int cell = 0; cell < CELLS; cell++)
                assert_int_equal(made->puzzles[i].cells[cell] == '.', pattern[cell] == '.');
        }
        free(made);
    }
}

// The seed is one whose first climb is short.
TEST(a_climb_reaches_a_monster) {
    if (SANITIZED)
        skip();
    gradoku_request request = request_of_grade(GRADOKU_MONSTER);
    request.seed = 14;
    crop *made = generate(GRADOKU_CLASSIC, GRADOKU_ISA_AUTO, &request, 1, 1, 1);
    assert_int_equal(made->count, 1);
    assert_plainly_meets(GRADOKU_CLASSIC, &request, made, 0);
    free(made);
}

// The last of these attempts is a climb, and the others are fresh grids.
TEST(puzzles_meet_their_aims) {
    gradoku_request request = gradoku_default_request();
    request.aims[0] = (gradoku_aim){GRADOKU_COLUMN_BRAID, {6, 7}};
    request.aims[1] = (gradoku_aim){GRADOKU_COLUMN_EFFORT, {3000, UINT16_MAX}};
    crop *made = generate(GRADOKU_CLASSIC, GRADOKU_ISA_AUTO, &request, 2048, 2048, 1);
    assert_true(made->count > 0);
    gradoku_engine *engine;
    assert_int_equal(gradoku_engine_new(GRADOKU_CLASSIC, GRADOKU_ISA_AUTO, &engine), 0);
    for (size_t i = 0; i < made->count; i++) {
        int64_t braid, effort;
        const gradoku_array arrays[] = {{GRADOKU_COLUMN_BRAID, .values = &braid},
                                        {GRADOKU_COLUMN_EFFORT, .values = &effort}};
        assert_int_equal(gradoku_fill(engine, NULL, &made->puzzles[i], NULL, 1, arrays, 2), 0);
        assert_in_range(braid, 6, 7);
        assert_true(effort >= 3000);
    }
    gradoku_engine_free(engine);
    free(made);
}

// More attempts than a generator keeps going at once.
TEST(every_digit_is_about_as_common_in_every_cell) {
    gradoku_request request = request_of_grade(GRADOKU_EASY);
    crop *made =
        generate(GRADOKU_CLASSIC, GRADOKU_ISA_AUTO, &request, MOST_ATTEMPTS, MOST_ATTEMPTS, 1);
    for (int cell = 0; cell < CELLS; cell++) {
        size_t counts[DIGITS] = {0}, clues = 0;
        for (size_t i = 0; i < made->count; i++) {
            counts[digit_at(&made->solutions[i], cell)]++;
            clues += made->puzzles[i].cells[cell] == made->solutions[i].cells[cell];
        }
        for (int digit = 0; digit < DIGITS; digit++)
            assert_in_range(counts[digit], made->count / 13, made->count / 7);
        assert_in_range(clues, made->count / 3, made->count / 2);
    }
    free(made);
}

static int count_down(void *checks_left) {
    return --*(int *)checks_left < 0;
}

TEST(a_call_can_be_stopped_and_the_next_is_unharmed) {
    gradoku_request request = request_of_grade(GRADOKU_MEDIUM);
    crop *whole = generate(GRADOKU_CLASSIC, GRADOKU_ISA_AUTO, &request, 50, 50, SIZE_MAX);
    gradoku_engine *engine;
    gradoku_generator *generator;
    assert_int_equal(gradoku_engine_new(GRADOKU_CLASSIC, GRADOKU_ISA_AUTO, &engine),
                     GRADOKU_SUCCESS);
    assert_int_equal(gradoku_generator_new(engine, &request, &generator), GRADOKU_SUCCESS);
    gradoku_grid puzzles[50];
    size_t count;
    int checks_left = 40;
    gradoku_generator_stop_when(generator, count_down, &checks_left);
    assert_int_equal(gradoku_generate(generator, 0, 50, puzzles, NULL, NULL, &count),
                     GRADOKU_ERROR_STOPPED);
    assert_in_range(count, 1, whole->count - 1);

    gradoku_generator_stop_when(generator, NULL, NULL);
    assert_int_equal(gradoku_generate(generator, 0, 50, puzzles, NULL, NULL, &count),
                     GRADOKU_SUCCESS);
    assert_int_equal(count, whole->count);
    assert_memory_equal(puzzles, whole->puzzles, count * CELLS);
    gradoku_generator_free(generator);
    gradoku_engine_free(engine);
    free(whole);
}

TEST(bad_arguments_are_refused) {
    gradoku_request good = gradoku_default_request(), bad[11];
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        bad[i] = good;
    bad[0].grade = GRADOKU_BEYOND + 1;
    bad[1].hardest = GRADOKU_PASS_COUNT;
    bad[2].symmetry = GRADOKU_SYMMETRY_TRANSPOSE + 1;
    bad[3].clues = (gradoku_range){30, 29};
    bad[4].order.length = 0;
    bad[5].order.passes[1] = GRADOKU_HIDDEN_SINGLE;
    bad[6].reserved[3] = 1;
    bad[7].pattern[10] = 2;
    bad[8].aims[1].column = GRADOKU_COLUMN_GRADE;
    bad[9].aims[0] = (gradoku_aim){GRADOKU_COLUMN_SE, {91, 90}};
    bad[10].aims[0].column = bad[10].aims[3].column = GRADOKU_COLUMN_DEPTH;
    gradoku_engine *engine;
    gradoku_generator *generator;
    assert_int_equal(gradoku_engine_new(GRADOKU_CLASSIC, GRADOKU_ISA_AUTO, &engine),
                     GRADOKU_SUCCESS);
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(gradoku_generator_new(engine, &bad[i], &generator),
                         GRADOKU_ERROR_ARGUMENT);
    assert_int_equal(gradoku_generator_new(engine, NULL, &generator), GRADOKU_ERROR_ARGUMENT);
    assert_int_equal(gradoku_generator_new(NULL, &good, &generator), GRADOKU_ERROR_ARGUMENT);

    gradoku_grid puzzle;
    size_t count;
    assert_int_equal(gradoku_generator_new(engine, &good, &generator), GRADOKU_SUCCESS);
    assert_int_equal(gradoku_generate(generator, 0, 1, NULL, NULL, NULL, &count),
                     GRADOKU_ERROR_ARGUMENT);
    assert_int_equal(gradoku_generate(generator, 0, 1, &puzzle, NULL, NULL, &count),
                     GRADOKU_SUCCESS);
    assert_int_equal(count, 1);
    gradoku_generator_free(generator);

    good.clues = (gradoku_range){16, 16};
    assert_int_equal(gradoku_generator_new(engine, &good, &generator), GRADOKU_ERROR_IMPOSSIBLE);
    assert_null(generator);
    gradoku_engine_free(engine);
}

TEST(no_request_is_refused_that_a_real_puzzle_meets) {
    enum { COUNT = 250 };
    static const char *const orders[] = {"standard", "full", "five_pass", "trial,hidden_single",
                                         "hidden_single,naked_single,xy_wing,pointing,aic"};
    static const gradoku_column columns[] = {
        GRADOKU_COLUMN_GRADE, GRADOKU_COLUMN_HARDEST, GRADOKU_COLUMN_SE,  GRADOKU_COLUMN_SE_ED,
        GRADOKU_COLUMN_DEPTH, GRADOKU_COLUMN_BRAID,   GRADOKU_COLUMN_LEFT};
    enum { GRADE, HARDEST, FIRST_AIMED };
    gradoku_engine *engine;
    gradoku_generator *generator;
    gradoku_request any = gradoku_default_request();
    gradoku_grid puzzles[COUNT];
    size_t count;
    assert_int_equal(gradoku_engine_new(GRADOKU_CLASSIC, GRADOKU_ISA_AUTO, &engine), 0);
    assert_int_equal(gradoku_generator_new(engine, &any, &generator), 0);
    assert_int_equal(gradoku_generate(generator, 0, COUNT, puzzles, NULL, NULL, &count), 0);
    assert_true(count > COUNT / 2);
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        int64_t values[COUNT_OF(columns)][COUNT];
        gradoku_array arrays[COUNT_OF(columns)];
        for (size_t k = 0; k < COUNT_OF(columns); k++)
            arrays[k] = (gradoku_array){columns[k], .values = values[k]};
        assert_int_equal(
            gradoku_fill(engine, orders[i], puzzles, NULL, count, arrays, COUNT_OF(arrays)), 0);
        gradoku_request request = any;
        request.order = order_of(orders[i]);
        for (size_t puzzle = 0; puzzle < count; puzzle++) {
            request.grade = (int8_t)values[GRADE][puzzle];
            request.hardest =
                (int8_t)(puzzle % 2 && request.grade != GRADOKU_BEYOND ? values[HARDEST][puzzle]
                                                                       : GRADOKU_ANY);
            for (size_t k = FIRST_AIMED; k < COUNT_OF(columns); k++) {
                uint16_t value = (uint16_t)values[k][puzzle];
                request.aims[0] = (gradoku_aim){columns[k], {value, value}};
                const char *remark;
                if (gradoku_request_check(GRADOKU_CLASSIC, &request, &remark))
                    fail_msg("%.81s under %s: %s", puzzles[puzzle].cells, orders[i], remark);
            }
        }
    }
    gradoku_generator_free(generator);
    gradoku_engine_free(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_request_is_refused_that_a_real_puzzle_meets),
        cmocka_unit_test(puzzles_are_minimal_under_each_symmetry),
        cmocka_unit_test(every_grade_is_reached),
        cmocka_unit_test(a_grade_can_be_minimal),
        cmocka_unit_test(a_hardest_pass_is_reached),
        cmocka_unit_test(clues_and_rounds_keep_to_their_ranges),
        cmocka_unit_test(any_order_is_kept_to),
        cmocka_unit_test(neither_instruction_set_nor_batch_size_changes_the_puzzles),
        cmocka_unit_test(clues_keep_to_a_pattern),
        cmocka_unit_test(a_climb_reaches_a_monster),
        cmocka_unit_test(puzzles_meet_their_aims),
        cmocka_unit_test(every_digit_is_about_as_common_in_every_cell),
        cmocka_unit_test(a_call_can_be_stopped_and_the_next_is_unharmed),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
