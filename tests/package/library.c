// The shared library through gradoku.h alone: its layouts, and several threads at once.
#include <gradoku.h>

#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

// Programs already built depend on these. A new member takes its bytes from `reserved`.
_Static_assert(sizeof(gradoku_grid) == 81 && sizeof(gradoku_order) == 64, "layout");
_Static_assert(sizeof(gradoku_rating) == 144 && offsetof(gradoku_rating, tallies) == 18, "layout");
_Static_assert(sizeof(gradoku_outcome) == 16 && sizeof(gradoku_se_rating) == 8, "layout");
_Static_assert(sizeof(gradoku_step) == 3072 && offsetof(gradoku_step, text) == 328, "layout");
_Static_assert(sizeof(gradoku_request) == 160 && offsetof(gradoku_request, grade) == 80, "layout");
_Static_assert(sizeof(gradoku_batch) == 80 && sizeof(gradoku_array) == 24, "layout");

enum { ATTEMPTS = 100, THREADS = 6, PROMISED_STACK = 512 << 10 };

// It needs nested trials, and nested chains on the scale of Sudoku Explainer.
static const char hardest_puzzle[] =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

// It needs a chain of almost locked sets, and a trial.
static const gradoku_grid chained_puzzle = {
    ".5.3.8.1...1....2.2....69..5....7.4...3.1.5...6.5....1..64....2.8....3...2.7.3.5."};

typedef struct {
    size_t count;
    gradoku_grid puzzles[ATTEMPTS + 1], solutions[ATTEMPTS + 1];
    gradoku_rating ratings[ATTEMPTS + 1];
    gradoku_outcome outcomes[ATTEMPTS + 1];
    gradoku_se_rating se_ratings[ATTEMPTS + 1];
    gradoku_step step;
    int64_t columns[GRADOKU_COLUMN_COUNT][GRADOKU_CELLS]; // Room for a value of any type.
    gradoku_grid eased;
    size_t turns, minimals;
} results;

typedef struct {
    gradoku_isa isa;
    gradoku_error error;
    results made;
} errand;

// The passes of the order `extended` have the largest frames of all.
static gradoku_error use_the_longest_order(gradoku_engine *engine, results *made) {
    gradoku_array arrays[GRADOKU_COLUMN_COUNT];
    for (int column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        arrays[column] = (gradoku_array){.column = column, .values = made->columns[column]};
    gradoku_error error =
        gradoku_fill(engine, "extended", &chained_puzzle, NULL, 1, arrays, GRADOKU_COLUMN_COUNT);
    gradoku_explanation *explanation = NULL;
    if (!error)
        error =
            gradoku_short_explanation_new(engine, "extended", &chained_puzzle, NULL, &explanation);
    for (const gradoku_turn *turn; !error; made->turns++)
        if ((error = gradoku_next_turn(explanation, &turn)) || !turn)
            break;
    gradoku_explanation_free(explanation);
    return error;
}

static gradoku_error vary(gradoku_engine *engine, results *made) {
    gradoku_minimals *search = NULL;
    const gradoku_grid *found;
    gradoku_error error =
        gradoku_ease(engine, 1, 0, NULL, GRADOKU_MASTER, &chained_puzzle, 1, &made->eased);
    if (!error)
        error = gradoku_minimals_new(engine, &made->eased, &search);
    for (size_t count; !error; made->minimals += count)
        if ((error = gradoku_next_minimals(engine, search, &found, &count)) || !found)
            break;
    gradoku_minimals_free(search);
    return error;
}

static gradoku_error use_everything(gradoku_engine *engine, results *made) {
    gradoku_request request = gradoku_default_request();
    gradoku_generator *generator;
    gradoku_error error = gradoku_generator_new(engine, &request, &generator);
    if (!error)
        error = gradoku_generate(generator, 0, ATTEMPTS, made->puzzles, NULL, NULL, &made->count);
    gradoku_generator_free(generator);
    memcpy(&made->puzzles[made->count++], hardest_puzzle, sizeof(gradoku_grid));
    if (!error)
        error = gradoku_rate(engine, NULL, made->puzzles, made->count, made->ratings, NULL);
    if (!error)
        error =
            gradoku_solve(engine, 2, made->puzzles, made->count, made->outcomes, made->solutions);
    if (!error)
        error = gradoku_rate_se(engine, made->puzzles, made->count, made->se_ratings);
    if (!error)
        error = use_the_longest_order(engine, made);
    if (!error)
        error = vary(engine, made);
    return error ? error
                 : gradoku_next_step(engine, NULL, &made->puzzles[made->count - 1], NULL,
                                     &made->step);
}

static void *run_errand(void *argument) {
    errand *task = argument;
    gradoku_engine *engine;
    task->error = gradoku_engine_new(GRADOKU_CLASSIC, task->isa, &engine);
    if (!task->error)
        task->error = use_everything(engine, &task->made);
    gradoku_engine_free(engine);
    return NULL;
}

static void threads_with_small_stacks_get_the_results_of_one(void **state) {
    (void)state;
    static errand alone, errands[THREADS];
    run_errand(&alone);
    assert_int_equal(alone.error, GRADOKU_SUCCESS);
    assert_true(alone.made.count > ATTEMPTS / 2);
    assert_int_equal(alone.made.step.pass, GRADOKU_NESTED_TRIAL);
    assert_true(alone.made.turns > 50 && alone.made.minimals > 0);

    pthread_t threads[THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setguardsize(&attributes, PROMISED_STACK); // So that no large frame steps over it.
    if (!SANITIZED)
        pthread_attr_setstacksize(&attributes, PROMISED_STACK);
    for (int i = 0; i < THREADS; i++) {
        errands[i].isa = (gradoku_isa)(i % (GRADOKU_ISA_GFNI + 1));
        assert_int_equal(pthread_create(&threads[i], &attributes, run_errand, &errands[i]), 0);
    }
    pthread_attr_destroy(&attributes);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        if (errands[i].error == GRADOKU_ERROR_ISA && errands[i].isa > GRADOKU_ISA_PORTABLE)
            continue;
        assert_int_equal(errands[i].error, GRADOKU_SUCCESS);
        assert_memory_equal(&errands[i].made, &alone.made, sizeof(results));
    }
}

static void the_versions_agree(void **state) {
    (void)state;
    char text[32];
    snprintf(text, sizeof text, "%d.%d.%d", GRADOKU_VERSION_NUMBER / 10000,
             GRADOKU_VERSION_NUMBER / 100 % 100, GRADOKU_VERSION_NUMBER % 100);
    assert_string_equal(gradoku_version(), text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_with_small_stacks_get_the_results_of_one),
        cmocka_unit_test(the_versions_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
