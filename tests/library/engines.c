#include "library/engines.h"

#include "columns/info.h"
#include "columns/kernels.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each list ends with a null.
static gradoku_engine *engines[2][MAX_ISAS + 1];

int tested_isas(gradoku_isa isas[MAX_ISAS]) {
    const char *only = getenv("GRADOKU_TEST_ISA");
    int count = 0;
    for (gradoku_isa isa = GRADOKU_ISA_PORTABLE; isa <= GRADOKU_ISA_GFNI; isa++) {
        gradoku_engine *engine;
        if (only && strcmp(only, gradoku_isa_name(isa)) != 0)
            continue;
        if (gradoku_engine_new(GRADOKU_CLASSIC, isa, &engine) == GRADOKU_ERROR_ISA)
            continue;
        gradoku_engine_free(engine);
        isas[count++] = isa;
    }
    return count;
}

void open_engines(void) {
    gradoku_isa isas[MAX_ISAS];
    int count = tested_isas(isas);
    assert_true(count > 0);
    for (int i = 0; i < count; i++) {
        printf("Testing %s\n", gradoku_isa_name(isas[i]));
        FOR_EACH_VARIANT(variant)
            assert_int_equal(gradoku_engine_new(variant, isas[i], &engines[variant][i]),
                             GRADOKU_SUCCESS);
    }
}

void close_engines(void) {
    FOR_EACH_VARIANT(variant)
        for (int i = 0; engines[variant][i]; i++)
            gradoku_engine_free(engines[variant][i]);
}

gradoku_engine *engine_after(gradoku_variant variant, const gradoku_engine *engine) {
    for (int i = 0; engine && i < MAX_ISAS; i++)
        if (engines[variant][i] == engine)
            return engines[variant][i + 1];
    return engines[variant][0];
}

// Filled with rubbish, so that a result which is never written cannot pass for a zero.
static void *allocate_results(size_t count, size_t size) {
    return memset(allocate(count, size), 0xa5, count * size);
}

// The options with which the program would repeat a failure.
static void describe(char *text, size_t room, const gradoku_engine *engine, gradoku_variant variant,
                     const gradoku_order *order) {
    size_t length =
        (size_t)snprintf(text, room, "--isa %s%s", gradoku_isa_name(gradoku_engine_isa(engine)),
                         variant == GRADOKU_DIAGONAL ? " --diagonal" : "");
    for (int i = 0; order && i < order->length; i++)
        length += (size_t)snprintf(text + length, room - length, "%s%s", i ? "," : " --order ",
                                   gradoku_pass_name(order->passes[i]));
}

void assert_rated(gradoku_variant variant, const gradoku_order *order, const gradoku_grid *puzzles,
                  size_t count, const gradoku_rating *expected) {
    FOR_EACH_ENGINE(engine, variant) {
        char options[512];
        describe(options, sizeof options, engine, variant, order);
        gradoku_rating *ratings = allocate_results(count, sizeof *ratings);
        gradoku_grid *solutions = allocate_results(count, sizeof *solutions);
        assert_int_equal(gradoku_rate(engine, order, puzzles, count, ratings, solutions),
                         GRADOKU_SUCCESS);
        for (size_t i = 0; i < count; i++) {
            assert_same_rating(&puzzles[i], options, &expected[i], &ratings[i]);
            if (ratings[i].status == GRADOKU_OK)
                assert_solves(variant, &puzzles[i], &solutions[i]);
        }
        free(ratings);
        free(solutions);
    }
}

void assert_solved(gradoku_variant variant, uint64_t limit, const gradoku_grid *puzzles,
                   size_t count, const gradoku_outcome *expected) {
    FOR_EACH_ENGINE(engine, variant) {
        char options[64];
        describe(options, sizeof options, engine, variant, NULL);
        gradoku_outcome *outcomes = allocate_results(count, sizeof *outcomes);
        gradoku_grid *solutions = allocate_results(count, sizeof *solutions);
        assert_int_equal(gradoku_solve(engine, limit, puzzles, count, outcomes, solutions),
                         GRADOKU_SUCCESS);
        for (size_t i = 0; i < count; i++) {
            gradoku_outcome wanted = expected[i];
            wanted.solutions = wanted.solutions < limit ? wanted.solutions : limit;
            if (memcmp(&wanted, &outcomes[i], sizeof wanted) != 0)
                fail_msg("%.81s (%s --count %ju) has status %d and %ju solutions, not %d and %ju",
                         puzzles[i].cells, options, (uintmax_t)limit, outcomes[i].status,
                         (uintmax_t)outcomes[i].solutions, wanted.status,
                         (uintmax_t)wanted.solutions);
            if (wanted.status == GRADOKU_OK)
                assert_solves(variant, &puzzles[i], &solutions[i]);
        }
        free(outcomes);
        free(solutions);
    }
}

bool apply_pass(gradoku_engine *engine, gradoku_pass pass, gk_board *board,
                const gradoku_grid *solution) {
    return engine->rating->apply_pass(engine, pass, board, solution);
}

gradoku_engine *take_turn(gradoku_variant variant, const gradoku_engine *last) {
    gradoku_engine *engine = engine_after(variant, last);
    return engine ? engine : engine_after(variant, NULL);
}

void assert_se_agrees_in(const text_lines *lines, char separator, se_demand demand) {
    int64_t values[3];
    const gradoku_array arrays[] = {{GRADOKU_COLUMN_SE, .values = &values[0]},
                                    {GRADOKU_COLUMN_SE_EP, .values = &values[1]},
                                    {GRADOKU_COLUMN_SE_ED, .values = &values[2]}};
    int tried = 0, misses[3] = {0};
    gradoku_engine *engine = NULL;
    for (size_t row = 1; row < lines->count; row += demand.gap) {
        char *fields[5];
        split_fields(lines->at[row], separator, fields, COUNT_OF(fields));
        if (!*fields[2] || tenths_in(fields[1]) > demand.highest)
            continue;
        gradoku_grid puzzle = grid_of(fields[0]);
        engine = take_turn(GRADOKU_CLASSIC, engine);
        assert_int_equal(gradoku_fill(engine, NULL, &puzzle, NULL, 1, arrays, COUNT_OF(arrays)), 0);
        tried++;
        for (int i = 0; i < 3; i++) {
            if (values[i] == tenths_in(fields[1 + i]))
                continue;
            print_message("%s of %s is %s, but gets %d tenths\n", gk_columns[arrays[i].column].name,
                          fields[0], fields[1 + i], (int)values[i]);
            misses[i]++;
        }
    }
    assert_true(tried > 3);
    for (int i = 0; i < 3; i++)
        assert_in_range(misses[i], 0, (tried * demand.misses_in_1000 + 999) / 1000);
}
