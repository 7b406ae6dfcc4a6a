#include "grid/names.h"

#include "grid/cells.h"

#include <stdarg.h>
#include <stdio.h>

#define NAME_IN(names, value) ((size_t)(value) < COUNT_OF(names) ? (names)[value] : NULL)

const char *const gk_status_names[] = {"ok",       "multiple",  "unsolvable",
                                       "conflict", "malformed", NULL};
const char *const gk_grade_names[] = {"easy",    "medium",  "hard",   "expert", "master",
                                      "extreme", "monster", "beyond", NULL};
const char *const gk_bound_names[] = {"exact", "at_least", NULL};

const char *gradoku_grade_name(gradoku_grade grade) {
    return NAME_IN(gk_grade_names, grade);
}

const char *gradoku_status_name(gradoku_status status) {
    return NAME_IN(gk_status_names, status);
}

const char *gradoku_verdict_name(gradoku_verdict verdict) {
    static const char *const names[] = {"correct", "incomplete", "wrong", "malformed"};
    return NAME_IN(names, verdict);
}

const char *gradoku_variant_name(gradoku_variant variant) {
    static const char *const names[] = {"classic", "diagonal"};
    return NAME_IN(names, variant);
}

const char *gradoku_symmetry_name(gradoku_symmetry symmetry) {
    static const char *const names[] = {"none",   "rotate180", "rotate90",
                                        "mirror", "flip",      "transpose"};
    return NAME_IN(names, symmetry);
}

const char *gradoku_isa_name(gradoku_isa isa) {
    static const char *const names[] = {"auto", "portable", "avx2", "avx512", "gfni"};
    return NAME_IN(names, isa);
}

const char *gradoku_error_message(gradoku_error error) {
    static const char *const messages[] = {
        [GRADOKU_SUCCESS] = "success",
        [GRADOKU_ERROR_ARGUMENT] = "invalid argument",
        [GRADOKU_ERROR_MEMORY] = "out of memory",
        [GRADOKU_ERROR_ISA] = "instruction set not available",
        [GRADOKU_ERROR_UNKNOWN_PASS] = "unknown pass or order",
        [GRADOKU_ERROR_REPEATED_PASS] = "pass listed twice",
        [GRADOKU_ERROR_IMPOSSIBLE] = "no puzzle can meet the request",
        [GRADOKU_ERROR_STOPPED] = "stopped on request",
        [GRADOKU_ERROR_ABSENT_PASS] = "pass cannot be taken out",
    };
    const char *message = NAME_IN(messages, error);
    return message ? message : "unknown error";
}

const char *gradoku_version(void) {
    return GRADOKU_VERSION;
}

#define ONE_TO_NINE(prefix)                                                                        \
    prefix "1", prefix "2", prefix "3", prefix "4", prefix "5", prefix "6", prefix "7",            \
        prefix "8", prefix "9"

const char *gradoku_cell_name(int cell) {
    static const char names[CELLS][sizeof "r1c1"] = {
        ONE_TO_NINE("r1c"), ONE_TO_NINE("r2c"), ONE_TO_NINE("r3c"),
        ONE_TO_NINE("r4c"), ONE_TO_NINE("r5c"), ONE_TO_NINE("r6c"),
        ONE_TO_NINE("r7c"), ONE_TO_NINE("r8c"), ONE_TO_NINE("r9c")};
    return cell >= 0 && cell < CELLS ? names[cell] : NULL;
}

const char *gk_unit_in_words(int unit) {
    static const char *const names[MAX_UNITS] = {ONE_TO_NINE("row "), ONE_TO_NINE("column "),
                                                 ONE_TO_NINE("box "), "the diagonal",
                                                 "the antidiagonal"};
    return names[unit];
}

const char *gk_unit_kind(int unit) {
    return unit < FIRST_COLUMN ? "row" : unit < FIRST_BOX ? "column" : "box";
}

const char *gradoku_unit_name(int unit) {
    static const char names[MAX_UNITS][sizeof "antidiagonal"] = {
        ONE_TO_NINE("row"), ONE_TO_NINE("column"), ONE_TO_NINE("box"), "diagonal", "antidiagonal"};
    return unit >= 0 && unit < MAX_UNITS ? names[unit] : NULL;
}

void gk_say(gk_words *words, const char *format, ...) {
    size_t left = words->room - words->length;
    va_list arguments;
    va_start(arguments, format);
    size_t wanted = (size_t)vsnprintf(words->data + words->length, left, format, arguments);
    va_end(arguments);
    words->length += wanted < left ? wanted : left - 1;
}
