// gradoku_fill: whichever columns are asked for, and however, each has the value of a full rating.
#include "columns/info.h"
#include "library/engines.h"
#include "library/groups.h"
#include "library/samples.h"
#include "passes/catalogue.h"
#include "support/expected.h"
#include "support/plain.h"
#include "support/testing.h"

#include <stdlib.h>

enum { PUZZLES = 24, RUBBISH = 0xa5, THINNING = SANITIZED ? 3 : 1 };

typedef struct {
    gradoku_variant variant;
    gradoku_order order;
    char order_text[GRADOKU_MAX_PASSES * GRADOKU_NAME_ROOM];
    gradoku_grid *puzzles;
    void *values[GRADOKU_COLUMN_COUNT]; // Null for a column that the variant lacks.
} reference;

static size_t size_of(int column) {
    return gradoku_describe_column((gradoku_column)column)->size;
}

// The monsters of the samples would otherwise spend seconds on nested chains.
static int64_t limit_of(int column) {
    return column == GRADOKU_COLUMN_SE || column == GRADOKU_COLUMN_SE_BOUND ? 90 : 0;
}

static int64_t number_at(const reference *all, gradoku_column column, size_t puzzle) {
    return ((const int64_t *)all->values[column])[puzzle];
}

static void fill_every_column(reference *all) {
    gradoku_array arrays[GRADOKU_COLUMN_COUNT];
    size_t count = 0;
    for (int column = 0; column < GRADOKU_COLUMN_COUNT; column++) {
        if (all->variant != GRADOKU_CLASSIC && gk_columns[column].only_classic)
            continue;
        all->values[column] = allocate(PUZZLES, size_of(column));
        arrays[count++] = (gradoku_array){column, .values = all->values[column], limit_of(column)};
    }
    assert_int_equal(gradoku_fill(engine_after(all->variant, NULL), all->order_text, all->puzzles,
                                  NULL, PUZZLES, arrays, count),
                     GRADOKU_SUCCESS);
}

// The boldest shortcuts are taken in monsters, so each sample has some.
static reference reference_for(gk_random *random, gradoku_variant variant, gradoku_order order) {
    reference all = {variant, order, .puzzles = mixed_puzzles(random, variant, PUZZLES)};
    expected_case known =
        read_expected_case(variant == GRADOKU_CLASSIC ? "first_nested_trial.csv" : "diagonal.csv");
    for (size_t i = 0; i < 2;) {
        int drawn = random_below(random, (int)known.count);
        if (known.ratings[drawn].grade == GRADOKU_MONSTER)
            all.puzzles[i++] = known.puzzles[drawn];
    }
    free_expected_case(&known);
    for (int i = 0; i < order.length; i++)
        strcat(strcat(all.order_text, " "), gradoku_pass_name(order.passes[i]));
    fill_every_column(&all);
    return all;
}

static void free_reference(reference *all) {
    for (int column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        free(all->values[column]);
    free(all->puzzles);
}

static void assert_is_the_full_rating(const reference *all) {
    gradoku_rating ratings[PUZZLES];
    assert_int_equal(gradoku_rate(engine_after(all->variant, NULL), &all->order, all->puzzles,
                                  PUZZLES, ratings, NULL),
                     GRADOKU_SUCCESS);
    for (size_t i = 0; i < PUZZLES; i++) {
        bool ok = ratings[i].status == GRADOKU_OK;
        assert_int_equal(number_at(all, GRADOKU_COLUMN_STATUS, i), ratings[i].status);
        assert_int_equal(number_at(all, GRADOKU_COLUMN_CLUES, i), ratings[i].clues);
        assert_int_equal(number_at(all, GRADOKU_COLUMN_GRADE, i),
                         ok ? ratings[i].grade : GRADOKU_EMPTY);
        assert_int_equal(number_at(all, GRADOKU_COLUMN_HARDEST, i),
                         ok ? ratings[i].hardest : GRADOKU_EMPTY);
        assert_int_equal(number_at(all, GRADOKU_COLUMN_ROUNDS, i),
                         ok ? ratings[i].rounds : GRADOKU_EMPTY);
        assert_int_equal(number_at(all, GRADOKU_COLUMN_LEFT, i),
                         ok ? ratings[i].left : GRADOKU_EMPTY);
        assert_memory_equal(((gradoku_tallies *)all->values[GRADOKU_COLUMN_TALLIES])[i],
                            ratings[i].tallies, sizeof(gradoku_tallies));
    }
}

static int64_t plain_effort(const gk_geometry *geometry, const gradoku_order *order,
                            const gradoku_grid *puzzle) {
    static const int weight_of_grade[] = {3, 3, 4, 5, 8, 32, 128};
    gk_board board = gk_board_of(geometry, puzzle);
    for (int64_t effort = (int64_t)3 * count_cells(board.open);;) {
        int64_t open = count_cells(board.open);
        gradoku_pass pass = gk_plain_round(geometry, order, &board, NULL);
        if (pass == GRADOKU_NONE)
            return effort + 256 * open;
        effort +=
            open * (pass == GRADOKU_HIDDEN_SINGLE ? 1 : weight_of_grade[gradoku_pass_grade(pass)]);
    }
}

// Stands in for a pool of threads: the slices go backwards, and to two engines by turns.
static void share_by_turns(void *context, size_t count, size_t grain, gradoku_slice *run,
                           void *work) {
    gradoku_engine **engines = context;
    for (size_t end = count, turn = 1; end > 0; turn++) {
        size_t begin = end > grain ? end - grain : 0;
        run(work, begin, end, engines[turn % 2]);
        end = begin;
    }
}

// Asks for a few columns at random. Others are given as known, and some puzzles are passed over.
static void check_some_columns(gk_random *random, const reference *all, gradoku_engine *engine) {
    uint8_t selected[PUZZLES];
    for (size_t i = 0; i < PUZZLES; i++)
        selected[i] = i == 0 || random_below(random, 8) > 0;
    gradoku_array arrays[GRADOKU_COLUMN_COUNT];
    size_t count = 0;
    for (int column = 0; column < GRADOKU_COLUMN_COUNT; column++) {
        int draw = random_below(random, 10);
        if (!all->values[column] || draw > 3)
            continue;
        size_t bytes = PUZZLES * size_of(column);
        arrays[count] =
            (gradoku_array){column, .known = draw == 0, allocate(1, bytes), limit_of(column)};
        if (arrays[count].known)
            memcpy(arrays[count++].values, all->values[column], bytes);
        else
            memset(arrays[count++].values, RUBBISH, bytes);
    }
    assert_int_equal(
        gradoku_fill(engine, all->order_text, all->puzzles, selected, PUZZLES, arrays, count),
        GRADOKU_SUCCESS);
    for (const gradoku_array *array = arrays; array < arrays + count; array++) {
        size_t size = size_of(array->column);
        char untouched[sizeof(gradoku_grid) + sizeof(gradoku_tallies)];
        memset(untouched, RUBBISH, sizeof untouched);
        for (size_t i = 0; i < PUZZLES; i++)
            if (memcmp((char *)array->values + i * size,
                       selected[i] || array->known ? (char *)all->values[array->column] + i * size
                                                   : untouched,
                       size) != 0)
                fail_msg("%s of %.81s differs (%s,%s)", gk_columns[array->column].name,
                         all->puzzles[i].cells, gradoku_variant_name(all->variant),
                         all->order_text);
        free(array->values);
    }
}

static void check_order(gk_random *random, gradoku_variant variant, gradoku_order order,
                        int draws) {
    reference all = reference_for(random, variant, order);
    assert_is_the_full_rating(&all);
    FOR_EACH_ENGINE(engine, variant) {
        gradoku_engine *pool[2] = {engine};
        assert_int_equal(gradoku_engine_new(variant, gradoku_engine_isa(engine), &pool[1]), 0);
        for (int draw = 0; draw < draws; draw++) {
            gradoku_engine_share_with(engine, random_below(random, 2) ? share_by_turns : NULL,
                                      pool);
            check_some_columns(random, &all, engine);
        }
        gradoku_engine_share_with(engine, NULL, NULL);
        gradoku_engine_free(pool[1]);
    }
    free_reference(&all);
}

TEST(any_columns_agree_under_the_named_orders) {
    gk_random random = seeded(20);
    for (size_t i = 0; gradoku_order_name(i); i++)
        FOR_EACH_VARIANT(variant)
            check_order(&random, variant, order_of(gradoku_order_name(i)),
                        i == 0 ? 12 / THINNING : 3 / THINNING);
}

TEST(any_columns_agree_under_orders_of_every_length) {
    gk_random random = seeded(21);
    for (int length = 1; length <= GRADOKU_PASS_COUNT; length += THINNING)
        FOR_EACH_VARIANT(variant)
            check_order(&random, variant, random_order(&random, length, GRADOKU_PASS_COUNT),
                        SANITIZED ? 1 : 2);
}

static bool is_plainly_minimal(const gk_geometry *geometry, const gradoku_grid *puzzle) {
    for (int cell = 0; cell < CELLS; cell++) {
        gradoku_grid less = *puzzle;
        less.cells[cell] = '.';
        if (digit_at(puzzle, cell) != BLANK && gk_plain_solve(geometry, &less, 2).count == 1)
            return false;
    }
    return true;
}

TEST(minimal_and_stalled_agree_with_the_plain_implementation) {
    gk_random random = seeded(22);
    FOR_EACH_VARIANT(variant) {
        reference all = reference_for(&random, variant, order_of("basics"));
        int seen[2] = {0};
        for (size_t i = 0; i < PUZZLES; i++) {
            const gradoku_grid *stalled = (gradoku_grid *)all.values[GRADOKU_COLUMN_STALLED] + i;
            if (number_at(&all, GRADOKU_COLUMN_STATUS, i) != GRADOKU_OK) {
                assert_int_equal(number_at(&all, GRADOKU_COLUMN_MINIMAL, i), GRADOKU_EMPTY);
                assert_memory_equal(stalled, &(gradoku_grid){{0}}, sizeof *stalled);
                continue;
            }
            bool minimal = is_plainly_minimal(geometry_of(variant), &all.puzzles[i]);
            seen[minimal]++;
            assert_int_equal(number_at(&all, GRADOKU_COLUMN_MINIMAL, i), minimal);
            gk_board board = gk_board_of(geometry_of(variant), &all.puzzles[i]);
            while (gk_plain_round(geometry_of(variant), &all.order, &board, NULL) != GRADOKU_NONE)
                continue;
            assert_memory_equal(stalled, gk_filled_cells(&board).cells, sizeof *stalled);
        }
        assert_true(seen[false] > 0 && seen[true] > 0);
        free_reference(&all);
    }
}

TEST(effort_agrees_with_the_plain_implementation) {
    gk_random random = seeded(24);
    // The plain trials would take too long on monsters.
    for (int length = 2; length <= RANK_TRIAL; length += 3) {
        FOR_EACH_VARIANT(variant) {
            reference all =
                reference_for(&random, variant, random_order(&random, length, RANK_TRIAL));
            for (size_t i = 0; i < PUZZLES; i++)
                assert_int_equal(
                    number_at(&all, GRADOKU_COLUMN_EFFORT, i),
                    number_at(&all, GRADOKU_COLUMN_STATUS, i) == GRADOKU_OK
                        ? plain_effort(geometry_of(variant), &all.order, &all.puzzles[i])
                        : GRADOKU_EMPTY);
            free_reference(&all);
        }
    }
}

static int stop_when_asked_enough(void *context) {
    return --*(int *)context <= 0;
}

// The first check comes before any work, so a stop at the second shows that the work itself asks.
TEST(every_slow_column_can_be_stopped_and_the_engine_used_again) {
    gk_random random = seeded(23);
    reference all = reference_for(&random, GRADOKU_CLASSIC, order_of("standard"));
    FOR_EACH_ENGINE(engine, GRADOKU_CLASSIC) {
        for (int column = 0; column < GRADOKU_COLUMN_COUNT; column++) {
            if (gk_columns[column].work < GRADOKU_WORK_RATING)
                continue;
            gradoku_array array = {column, .values = allocate(PUZZLES, size_of(column)),
                                   limit_of(column)};
            int checks_left = 2;
            gradoku_engine_stop_when(engine, stop_when_asked_enough, &checks_left);
            assert_int_equal(gradoku_fill(engine, NULL, all.puzzles, NULL, PUZZLES, &array, 1),
                             GRADOKU_ERROR_STOPPED);
            gradoku_engine_stop_when(engine, NULL, NULL);
            assert_int_equal(gradoku_fill(engine, NULL, all.puzzles, NULL, PUZZLES, &array, 1), 0);
            assert_memory_equal(array.values, all.values[column], PUZZLES * size_of(column));
            free(array.values);
        }
    }
    free_reference(&all);
}

TEST(wrong_calls_are_refused) {
    gradoku_engine *engine = engine_after(GRADOKU_DIAGONAL, NULL);
    gradoku_grid puzzle = {{0}};
    int64_t value;
    const gradoku_array good = {GRADOKU_COLUMN_GRADE, .values = &value};
    const gradoku_array bad[][2] = {
        {good, good},
        {good, {GRADOKU_COLUMN_COUNT, .values = &value}},
        {good, {-1, .values = &value}},
        {good, {GRADOKU_COLUMN_CLUES}},
        {good, {GRADOKU_COLUMN_SE, .values = &value}},
        {good, {GRADOKU_COLUMN_SE_EP, .values = &value}},
        {good, {GRADOKU_COLUMN_DEPTH, .values = &value}},
        {good, {GRADOKU_COLUMN_BRAID, .values = &value}},
        {good, {GRADOKU_COLUMN_SOLUTIONS, .values = &value, .limit = -1}}};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(gradoku_fill(engine, NULL, &puzzle, NULL, 1, bad[i], 2),
                         GRADOKU_ERROR_ARGUMENT);
    assert_int_equal(gradoku_fill(engine, "nonsense", &puzzle, NULL, 1, &good, 1),
                     GRADOKU_ERROR_UNKNOWN_PASS);
    assert_int_equal(gradoku_fill(NULL, NULL, &puzzle, NULL, 1, &good, 1), GRADOKU_ERROR_ARGUMENT);
    assert_int_equal(gradoku_fill(engine, NULL, NULL, NULL, 0, &good, 1), GRADOKU_SUCCESS);
    assert_null(gradoku_describe_column(GRADOKU_COLUMN_COUNT));
}

int test_columns(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_columns_agree_under_the_named_orders),
        cmocka_unit_test(any_columns_agree_under_orders_of_every_length),
        cmocka_unit_test(minimal_and_stalled_agree_with_the_plain_implementation),
        cmocka_unit_test(effort_agrees_with_the_plain_implementation),
        cmocka_unit_test(every_slow_column_can_be_stopped_and_the_engine_used_again),
        cmocka_unit_test(wrong_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
