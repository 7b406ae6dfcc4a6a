// What the passes of this folder share. Each reads a constant board and reports patterns.
#pragma once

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

// NOLINTBEGIN(readability-redundant-declaration): passes of one family name the same functions.
#define PASS(number, name, grade, form, tier, packed, plain, ...) pass_finder gk_plain_##plain;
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
    step->second_count = count_cells(cells);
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
