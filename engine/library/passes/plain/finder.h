// What the passes of this folder share. Each reads a constant board and reports patterns.
#pragma once

#include "grid/names.h"
#include "passes/plain/step.h"

typedef struct {
    const gk_geometry *geometry;
    const gk_board *board; // As it stood when the round began.
    gk_board *result;      // With the steps so far applied. Only its candidates are sought.
    const gk_listener *listener;
    gradoku_pass pass;
    int size; // A subset's k, a pivot's candidates, a chain's most strong links, a trial's depth.
    bool only_lists; // Whether steps are told whole, and none is applied.
    bool fired;
} gk_finder;

// Reports every pattern of a pass.
typedef void pass_finder(gk_finder *finder);

// Says why a step of the pass holds, without its effect: "Only 4 is left in r1c2".
typedef void pass_wording(gk_words *words, const gk_step *step);

// NOLINTBEGIN(readability-redundant-declaration): passes of one family name the same functions.
#define PASS(number, name, grade, form, tier, plain, ...)                                          \
    pass_finder gk_plain_##plain;                                                                  \
    pass_wording gk_word_##plain;
#include "passes/catalogue.inc"
// NOLINTEND(readability-redundant-declaration)

// Trims the step's effect to what is still to be done and, if anything is, applies and tells it.
// So a pass may report patterns that remove nothing, and may name cells that lack the digit.
void gk_report_step(gk_finder *finder, gk_step *step);

// Adds to a list those items that it lacks, in their sequence.
static inline void append_new(uint8_t *list, int *count, const int *items, size_t item_count) {
    for (size_t i = 0; i < item_count; i++) {
        uint8_t item = (uint8_t)items[i];
        if (!memchr(list, item, (size_t)*count))
            list[(*count)++] = item;
    }
}

// ADD(step, cell, a, b) adds a and b to the step's cells; likewise for `digit` and `unit`.
#define ADD(step, kind, ...)                                                                       \
    append_new((step).kind##s, &(step).kind##_count, (int[]){__VA_ARGS__},                         \
               COUNT_OF(((int[]){__VA_ARGS__})))

static inline void add_cells(gk_step *step, cell_set cells) {
    FOR_EACH_CELL(cell, cells)
        ADD(*step, cell, cell);
}

static inline void add_digits(gk_step *step, digit_set digits) {
    FOR_EACH_BIT(digit, digits)
        ADD(*step, digit, digit);
}

// Bit n stands for the unit `first` + n.
static inline void add_lines(gk_step *step, int first, unsigned lines) {
    FOR_EACH_BIT(line, lines)
        ADD(*step, unit, first + line);
}

static inline void add_second_part(gk_step *step, cell_set cells) {
    step->has_parts = true;
    step->second_part = step->cell_count;
    add_cells(step, cells);
}

static inline void remove_digits(gk_step *step, digit_set digits, cell_set victims) {
    FOR_EACH_BIT(digit, digits)
        step->removals[digit] = victims;
}

// The digit's candidates in a unit.
static inline cell_set places_in(const gk_finder *finder, int digit, int unit) {
    return candidates_of(finder->board, digit) & finder->geometry->unit_sets[unit];
}

// Those of the `watchers` that see each of the cells.
static inline cell_set seeing_all(const gk_geometry *geometry, cell_set cells, cell_set watchers) {
    for (; cells && watchers; cells &= cells - 1)
        watchers &= geometry->peers[first_cell(cells)];
    return watchers;
}

static inline gk_link weak_link(const gk_geometry *geometry, gk_candidate from, gk_candidate to) {
    int unit = from.cell == to.cell ? NO_UNIT : shared_unit(geometry, from.cell, to.cell);
    return (gk_link){from, to, (int8_t)unit, .strong = false};
}

static inline gk_link strong_link(gk_candidate from, gk_candidate to, int unit) {
    return (gk_link){from, to, (int8_t)unit, .strong = true};
}

// --- Pieces of the sentences in which passes tell their patterns ---

// What comes before an item of a list such as "a, b and c", where `last` is " and ".
const char *gk_joint(int index, int count, const char *last);

// The step's cells: "r1c1, r1c2 and r1c3".
void gk_word_cells(gk_words *words, const gk_step *step);
void gk_word_cell_list(gk_words *words, const uint8_t *cells, int count);

// Those of its first part, 0, or its second.
void gk_word_part(gk_words *words, const gk_step *step, int which);

// Digits, or the numbers of parallel lines: "2, 5 and 7".
void gk_word_numbers(gk_words *words, const uint8_t *items, int count);
void gk_word_digits(gk_words *words, digit_set digits);

// "r4c2 has no candidate left", or "7 has no place left in row 4".
void gk_word_contradiction(gk_words *words, gk_group group);
