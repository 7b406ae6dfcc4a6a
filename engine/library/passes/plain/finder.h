// What the passes of this folder share. Each reads a constant board and reports patterns.
#ifndef GRADOKU_PASSES_PLAIN_FINDER_H
#define GRADOKU_PASSES_PLAIN_FINDER_H

#include "passes/plain/phrases.h"

#include <string.h>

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

// Trims the step's effect to what is still to be done and, if anything is, applies and tells it.
// So a pass may report patterns that remove nothing, and may name cells that lack the digit.
void gk_report_step(gk_finder *finder, gk_step *step);

static inline void append_once(uint8_t *items, int *count, int item) {
    if (!memchr(items, item, (size_t)*count))
        items[(*count)++] = (uint8_t)item;
}

static inline void add_cell(gk_step *step, int cell) {
    append_once(step->cells, &step->cell_count, cell);
}

static inline void add_cells(gk_step *step, cell_set cells) {
    FOR_EACH_CELL(cell, cells)
        add_cell(step, cell);
}

// The cells that are added from now on.
static inline void start_second_part(gk_step *step) {
    step->has_parts = true;
    step->second_part = step->cell_count;
}

static inline void add_digit(gk_step *step, int digit) {
    append_once(step->digits, &step->digit_count, digit);
}

static inline void add_unit(gk_step *step, int unit) {
    append_once(step->units, &step->unit_count, unit);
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

// Reports every pattern of a pass. One finder may serve a family of passes, told apart by `size`.
typedef void pass_finder(gk_finder *finder);

// Says why a step of the pass holds, without its effect: "Only 4 is left in r1c2".
typedef void pass_wording(gk_words *words, const gk_step *step);

// NOLINTBEGIN(readability-redundant-declaration): passes of one family name the same functions.
#define PASS(number, name, grade, form, tier, plain, size, wording, ...)                           \
    pass_finder gk_plain_##plain;                                                                  \
    pass_wording gk_word_##wording;
#include "passes/catalogue.inc"
// NOLINTEND(readability-redundant-declaration)

#endif
