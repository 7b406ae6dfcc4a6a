// The promises of gradoku.h about arguments, orders and names.
#include "library/engines.h"
#include "library/groups.h"
#include "support/expected.h"
#include "support/testing.h"

#define assert_refused(call) assert_int_equal(call, GRADOKU_ERROR_ARGUMENT)

TEST(an_engine_has_the_instruction_set_asked_for) {
    gradoku_isa best = GRADOKU_ISA_AUTO;
    gradoku_engine *engine;
    for (gradoku_isa isa = GRADOKU_ISA_PORTABLE; isa <= GRADOKU_ISA_GFNI; isa++) {
        gradoku_error error = gradoku_engine_new(GRADOKU_CLASSIC, isa, &engine);
        if (error == GRADOKU_ERROR_ISA && isa != GRADOKU_ISA_PORTABLE)
            continue;
        assert_int_equal(error, GRADOKU_SUCCESS);
        assert_int_equal(gradoku_engine_isa(engine), isa);
        gradoku_engine_free(engine);
        best = isa;
    }
    assert_int_equal(gradoku_engine_new(GRADOKU_DIAGONAL, GRADOKU_ISA_AUTO, &engine),
                     GRADOKU_SUCCESS);
    assert_int_equal(gradoku_engine_isa(engine), best);
    gradoku_engine_free(engine);
    gradoku_engine_free(NULL);
}

TEST(wrong_arguments_are_refused) {
    gradoku_engine *engine;
    assert_refused(gradoku_engine_new(GRADOKU_CLASSIC, GRADOKU_ISA_AUTO, NULL));
    assert_refused(gradoku_engine_new((gradoku_variant)2, GRADOKU_ISA_AUTO, &engine));
    assert_refused(gradoku_engine_new(GRADOKU_CLASSIC, (gradoku_isa)99, &engine));

    engine = engine_after(GRADOKU_CLASSIC, NULL);
    gradoku_grid puzzle = {{0}};
    gradoku_rating rating;
    assert_refused(gradoku_rate(NULL, NULL, &puzzle, 1, &rating, NULL));
    assert_refused(gradoku_rate(engine, NULL, NULL, 1, &rating, NULL));
    assert_refused(gradoku_rate(engine, NULL, &puzzle, 1, NULL, NULL));
    const gradoku_order orders[] = {
        {1, {GRADOKU_PASS_COUNT}}, {2, {GRADOKU_AIC, GRADOKU_AIC}}, {255, {0}}};
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        assert_refused(gradoku_rate(engine, &orders[i], &puzzle, 1, &rating, NULL));

    gradoku_outcome outcome;
    assert_refused(gradoku_solve(NULL, 2, &puzzle, 1, &outcome, NULL));
    assert_refused(gradoku_solve(engine, 0, &puzzle, 1, &outcome, NULL));
    assert_refused(gradoku_solve(engine, 2, NULL, 1, &outcome, NULL));
    assert_refused(gradoku_solve(engine, 2, &puzzle, 1, NULL, NULL));
}

TEST(solutions_are_optional_and_a_batch_may_be_empty) {
    enum { COUNT = 100 };
    expected_case known = read_standard_case(GRADOKU_CLASSIC);
    FOR_EACH_ENGINE(engine, GRADOKU_CLASSIC) {
        gradoku_rating ratings[COUNT];
        gradoku_outcome outcomes[COUNT];
        assert_int_equal(gradoku_rate(engine, NULL, known.puzzles, COUNT, ratings, NULL), 0);
        assert_int_equal(gradoku_solve(engine, UINT64_MAX, known.puzzles, COUNT, outcomes, NULL),
                         0);
        assert_int_equal(gradoku_rate(engine, NULL, &known.puzzles[1], 0, ratings, NULL), 0);
        assert_int_equal(gradoku_solve(engine, 1, &known.puzzles[1], 0, outcomes, NULL), 0);
        assert_memory_equal(ratings, known.ratings, sizeof ratings);
        for (int i = 0; i < COUNT; i++)
            assert_int_equal(outcomes[i].solutions, 1);
    }
    free_expected_case(&known);
}

static void assert_order(const char *text, gradoku_order expected) {
    gradoku_order order = order_of(text);
    assert_memory_equal(&order, &expected, sizeof order);
}

TEST(named_orders_are_those_of_the_expected_results) {
    static const char *const names[][2] = {{"standard", "standard.csv"},
                                           {"basics", "basics.csv"},
                                           {"singles", "singles.csv"},
                                           {" twins\n", "twins.csv"},
                                           {"five-pass", "five_pass.csv"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        expected_case expected = read_expected_case(names[i][1]);
        assert_order(names[i][0], expected.order);
        free_expected_case(&expected);
    }
}

TEST(a_list_of_passes_may_be_written_loosely) {
    const gradoku_order expected = {3, {GRADOKU_X_WING, GRADOKU_NAKED_SINGLE, GRADOKU_AIC}};
    assert_order("x_wing,naked_single,aic", expected);
    assert_order(" x-wing, naked-single\r\n\taic,\n", expected);
}

TEST(a_wrong_order_points_at_its_fault) {
    static const struct {
        const char *text;
        gradoku_error error;
        int offset;
    } cases[] = {
        {"", GRADOKU_ERROR_UNKNOWN_PASS, 0},
        {"aic,x_win", GRADOKU_ERROR_UNKNOWN_PASS, 4},
        {"aic,x_wings,trial", GRADOKU_ERROR_UNKNOWN_PASS, 4},
        {"search", GRADOKU_ERROR_UNKNOWN_PASS, 0},
        {"aic,x_wing,x-wing", GRADOKU_ERROR_REPEATED_PASS, 11},
    };
    gradoku_order order;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *bad_name = NULL;
        assert_int_equal(gradoku_order_parse(cases[i].text, &order, &bad_name), cases[i].error);
        assert_ptr_equal(bad_name, cases[i].text + cases[i].offset);
        assert_int_equal(gradoku_order_parse(cases[i].text, &order, NULL), cases[i].error);
    }
    assert_refused(gradoku_order_parse(NULL, &order, NULL));
    assert_refused(gradoku_order_parse("aic", NULL, NULL));
}

TEST(values_outside_an_enum_have_no_name) {
    assert_string_equal(gradoku_pass_name(GRADOKU_NONE), "none");
    assert_string_equal(gradoku_pass_name(GRADOKU_SEARCH), "search");
    assert_null(gradoku_pass_name(GRADOKU_SEARCH + 1));
    assert_null(gradoku_pass_name((gradoku_pass)-2));
    assert_null(gradoku_grade_name(GRADOKU_BEYOND + 1));
    assert_null(gradoku_status_name(GRADOKU_MALFORMED + 1));
    assert_null(gradoku_variant_name(GRADOKU_DIAGONAL + 1));
    assert_null(gradoku_isa_name(GRADOKU_ISA_GFNI + 1));
    assert_string_equal(gradoku_error_message((gradoku_error)99), "unknown error");
}

int test_api(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_engine_has_the_instruction_set_asked_for),
        cmocka_unit_test(wrong_arguments_are_refused),
        cmocka_unit_test(solutions_are_optional_and_a_batch_may_be_empty),
        cmocka_unit_test(named_orders_are_those_of_the_expected_results),
        cmocka_unit_test(a_list_of_passes_may_be_written_loosely),
        cmocka_unit_test(a_wrong_order_points_at_its_fault),
        cmocka_unit_test(values_outside_an_enum_have_no_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
