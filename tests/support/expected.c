#include "support/expected.h"

#include "passes/catalogue.h"
#include "support/lines.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PUZZLE, VARIANT, STATUS, CLUES, GRADE, HARDEST, ROUNDS, LEFT, TALLIES };
enum { MAX_FIELDS = TALLIES + GRADOKU_PASS_COUNT + 1 }; // The last may be the effort.

static gradoku_status status_named(const char *name) {
    gradoku_status status = 0;
    while (strcmp(name, gradoku_status_name(status)) != 0)
        status++;
    return status;
}

static gradoku_grade grade_named(const char *name) {
    gradoku_grade grade = 0;
    while (strcmp(name, gradoku_grade_name(grade)) != 0)
        grade++;
    return grade;
}

static gradoku_pass pass_named(const char *name) {
    for (gradoku_pass pass = 0; pass <= GRADOKU_SEARCH; pass++)
        if (gradoku_pass_name(pass) && strcmp(name, gradoku_pass_name(pass)) == 0)
            return pass;
    return GRADOKU_NONE;
}

static gradoku_rating rating_in(char **fields, const gradoku_order *order) {
    gradoku_rating rating = {.status = (uint8_t)status_named(fields[STATUS]),
                             .clues = (uint8_t)number_in(fields[CLUES])};
    if (rating.status != GRADOKU_OK)
        return rating;
    rating.grade = (uint8_t)grade_named(fields[GRADE]);
    rating.hardest = (int8_t)pass_named(fields[HARDEST]);
    rating.rounds = (uint16_t)number_in(fields[ROUNDS]);
    rating.left = (uint8_t)number_in(fields[LEFT]);
    for (int i = 0; i < order->length; i++)
        rating.tallies[order->passes[i]] = (uint16_t)number_in(fields[TALLIES + i]);
    return rating;
}

expected_case read_expected_case(const char *name) {
    text_lines lines = read_expected_lines(name);
    assert_true(lines.count > 1);
    expected_case expected = {.puzzles = allocate(lines.count, sizeof(gradoku_grid)),
                              .ratings = allocate(lines.count, sizeof(gradoku_rating))};
    char *fields[MAX_FIELDS];
    size_t columns = split_fields(lines.at[0], ',', fields, MAX_FIELDS);
    for (size_t i = TALLIES; i < columns && strcmp(fields[i], "effort") != 0; i++)
        expected.order.passes[expected.order.length++] = (uint8_t)pass_named(fields[i]);

    for (size_t row = 1; row < lines.count; row++) {
        assert_int_equal(split_fields(lines.at[row], ',', fields, MAX_FIELDS), columns);
        expected.variant = strcmp(fields[VARIANT], "classic") ? GRADOKU_DIAGONAL : GRADOKU_CLASSIC;
        expected.puzzles[expected.count] = grid_of(fields[PUZZLE]);
        expected.ratings[expected.count++] = rating_in(fields, &expected.order);
    }
    free_lines(&lines);
    return expected;
}

expected_case read_standard_case(gradoku_variant variant) {
    return read_expected_case(variant == GRADOKU_DIAGONAL ? "diagonal.csv" : "standard.csv");
}

expected_case read_case_of_pass(gradoku_variant variant, gradoku_pass pass) {
    char name[sizeof "diagonal_first_.csv" + GRADOKU_NAME_ROOM];
    snprintf(name, sizeof name, "%sfirst_%s.csv", variant == GRADOKU_DIAGONAL ? "diagonal_" : "",
             gradoku_pass_name(pass));
    return read_expected_case(name);
}

void free_expected_case(expected_case *expected) {
    free(expected->puzzles);
    free(expected->ratings);
}

void check_expected_cases(void (*check)(const char *name, const expected_case *expected)) {
    text_lines cases = read_expected_lines("cases.tsv");
    assert_true(cases.count > 1);
    for (size_t row = 1; row < cases.count; row++) {
        char *fields[2];
        split_fields(cases.at[row], '\t', fields, COUNT_OF(fields));
        if (strstr(fields[1], "--columns"))
            continue;
        expected_case expected = read_expected_case(fields[0]);
        check(fields[0], &expected);
        free_expected_case(&expected);
    }
    free_lines(&cases);
}
