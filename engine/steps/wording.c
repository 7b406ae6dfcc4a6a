#include "steps/wording.h"

#include <stdarg.h>
#include <stdio.h>

__attribute__((format(printf, 2, 3))) static void add(gk_words *words, const char *format, ...) {
    size_t left = words->room - words->length;
    va_list arguments;
    va_start(arguments, format);
    size_t wanted = (size_t)vsnprintf(words->data + words->length, left, format, arguments);
    va_end(arguments);
    words->length += wanted < left ? wanted : left - 1;
}

gk_name gk_cell_name(int cell) {
    return (gk_name){{'r', (char)('1' + row_of(cell)), 'c', (char)('1' + column_of(cell))}};
}

static const char *const unit_kinds[] = {"row", "column", "box"};

gk_name gk_unit_name(int unit) {
    if (unit >= DIAGONAL)
        return unit == DIAGONAL ? (gk_name){"the diagonal"} : (gk_name){"the antidiagonal"};
    gk_name name;
    snprintf(name.text, sizeof name.text, "%s %c", unit_kinds[unit / 9], '1' + unit % 9);
    return name;
}

#define CELL(cell) gk_cell_name(cell).text
#define UNIT(unit) gk_unit_name(unit).text

// What comes before an item in "a, b and c".
static const char *joint(int index, int count, const char *last) {
    return index == 0 ? "" : index == count - 1 ? last : ", ";
}

static void add_cells(gk_words *words, const gk_step *step) {
    for (int i = 0; i < step->cell_count; i++)
        add(words, "%s%s", joint(i, step->cell_count, " and "), CELL(step->cells[i]));
}

// Digits, or the numbers of parallel lines.
static void add_numbers(gk_words *words, const uint8_t *items, int count) {
    for (int i = 0; i < count; i++)
        add(words, "%s%d", joint(i, count, " and "), items[i] % 9 + 1);
}

static void word_single(gk_words *words, const gk_step *step) {
    if (step->unit_count)
        add(words, "%d fits in only one cell of %s", step->digits[0] + 1, UNIT(step->units[0]));
    else
        add(words, "Only %d is left in %s", step->digits[0] + 1, CELL(step->cells[0]));
}

static void word_locked(gk_words *words, const gk_step *step) {
    add(words, "In %s, %d fits only in ", UNIT(step->units[0]), step->digits[0] + 1);
    add_cells(words, step);
    add(words, ", which %s in %s", step->cell_count == 1 ? "lies" : "lie", UNIT(step->units[1]));
}

static void word_naked_subset(gk_words *words, const gk_step *step) {
    add_cells(words, step);
    add(words, " of %s can hold only ", UNIT(step->units[0]));
    add_numbers(words, step->digits, step->digit_count);
}

static void word_hidden_subset(gk_words *words, const gk_step *step) {
    add_numbers(words, step->digits, step->digit_count);
    add(words, " fit only in ");
    add_cells(words, step);
    add(words, " of %s", UNIT(step->units[0]));
}

static void word_fish(gk_words *words, const gk_step *step) {
    int size = step->unit_count / 2;
    const char *across = unit_kinds[step->units[size] / 9];
    add(words, "In %ss ", unit_kinds[step->units[0] / 9]);
    add_numbers(words, step->units, size);
    add(words, ", %d fits only in %ss ", step->digits[0] + 1, across);
    add_numbers(words, step->units + size, size);
    add(words, ". That uses up the %ds of those %ss", step->digits[0] + 1, across);
}

static void word_pivot_wing(gk_words *words, const gk_step *step) {
    int z = step->digits[2] + 1;
    add(words, "%s is ", CELL(step->cells[0]));
    if (step->pass == GRADOKU_XYZ_WING)
        add(words, "%d; or it is ", z);
    add(words, "%d, and then %s is %d; or it is %d, and then %s is %d. One of %s is %d",
        step->digits[0] + 1, CELL(step->cells[1]), z, step->digits[1] + 1, CELL(step->cells[2]), z,
        step->pass == GRADOKU_XYZ_WING ? "the three" : "those two", z);
}

static void word_w_wing(gk_words *words, const gk_step *step) {
    int x = step->digits[0] + 1, y = step->digits[1] + 1;
    add(words, "%s and %s can each hold only %d and %d. If both were %d, it would fit in neither ",
        CELL(step->cells[0]), CELL(step->cells[1]), x, y, x);
    add(words, "%s nor %s, its only places in %s. One of them is %d",
        CELL(step->links[2].from.cell), CELL(step->links[2].to.cell), UNIT(step->units[0]), y);
}

static void word_chain(gk_words *words, const gk_step *step) {
    gk_candidate first = step->links[0].from, last = step->links[step->link_count - 1].to;
    add(words, "By a chain, %s is %d", CELL(first.cell), first.digit + 1);
    if (!same_candidate(first, last))
        add(words, " or %s is %d", CELL(last.cell), last.digit + 1);
}

static void word_trial(gk_words *words, const gk_step *step) {
    add(words, "With %d in %s, ", step->digits[0] + 1, CELL(step->cells[0]));
    gk_word_contradiction(words, step->contradiction);
}

static void (*const reasons[GRADOKU_PASS_COUNT])(gk_words *, const gk_step *) = {
    [GRADOKU_HIDDEN_SINGLE] = word_single,
    [GRADOKU_NAKED_SINGLE] = word_single,
    [GRADOKU_POINTING] = word_locked,
    [GRADOKU_CLAIMING] = word_locked,
    [GRADOKU_NAKED_PAIR] = word_naked_subset,
    [GRADOKU_HIDDEN_PAIR] = word_hidden_subset,
    [GRADOKU_NAKED_TRIPLE] = word_naked_subset,
    [GRADOKU_HIDDEN_TRIPLE] = word_hidden_subset,
    [GRADOKU_NAKED_QUAD] = word_naked_subset,
    [GRADOKU_HIDDEN_QUAD] = word_hidden_subset,
    [GRADOKU_X_WING] = word_fish,
    [GRADOKU_SWORDFISH] = word_fish,
    [GRADOKU_TURBOT_FISH] = word_chain,
    [GRADOKU_XY_WING] = word_pivot_wing,
    [GRADOKU_XYZ_WING] = word_pivot_wing,
    [GRADOKU_W_WING] = word_w_wing,
    [GRADOKU_JELLYFISH] = word_fish,
    [GRADOKU_X_CHAIN] = word_chain,
    [GRADOKU_XY_CHAIN] = word_chain,
    [GRADOKU_AIC] = word_chain,
    [GRADOKU_TRIAL] = word_trial,
    [GRADOKU_NESTED_TRIAL] = word_trial,
};

void gk_word_reason(gk_words *words, const gk_step *step) {
    reasons[step->pass](words, step);
}

void gk_word_contradiction(gk_words *words, gk_slot slot) {
    if (slot.unit == NO_UNIT)
        add(words, "%s has no candidate left", CELL(slot.cell));
    else
        add(words, "%d has no place left in %s", slot.digit + 1, UNIT(slot.unit));
}

// Cells that lose the same digits are named together: "r1c1 and r1c6 cannot be 4 or 7".
void gk_word_effect(gk_words *words, const gk_step *step) {
    if (step->places)
        add(words, "%s is %d", CELL(step->cells[0]), step->digits[0] + 1);
    gk_board lost = {0};
    for (int digit = 0; digit < DIGITS; digit++)
        lost.open |= lost.places[digit] = step->removals[digit];
    while (lost.open) {
        digit_set digits = gk_digits_in(&lost, first_cell(lost.open));
        cell_set alike = 0;
        FOR_EACH_CELL(cell, lost.open)
            if (gk_digits_in(&lost, cell) == digits)
                alike |= only_cell(cell);
        int index = 0;
        FOR_EACH_CELL(cell, alike)
            add(words, "%s%s", joint(index++, count_cells(alike), " and "), CELL(cell));
        add(words, " cannot be ");
        index = 0;
        FOR_EACH_BIT(digit, digits)
            add(words, "%s%d", joint(index++, __builtin_popcount(digits), " or "), digit + 1);
        lost.open &= ~alike;
        add(words, "%s", lost.open ? "; " : "");
    }
}

// A line for each strong link, with the weak link that leads to it.
static void word_links(gk_words *words, const gk_step *step) {
    for (int i = 0; i < step->link_count; i += 2) {
        gk_link link = step->links[i];
        add(words, "\n%s %s is not %d", i ? "Then" : "If", CELL(link.from.cell),
            link.from.digit + 1);
        if (i && step->links[i - 1].unit != NO_UNIT)
            add(words, " (%s)", UNIT(step->links[i - 1].unit));
        add(words, "%s", i ? ", so " : ", ");
        if (link.unit == NO_UNIT)
            add(words, "it is %d (its other candidate).", link.to.digit + 1);
        else
            add(words, "%s is %d (the other place in %s).", CELL(link.to.cell), link.to.digit + 1,
                UNIT(link.unit));
    }
}

static void word_path(gk_words *words, const gk_step *step) {
    if (step->path_length < 2)
        return;
    add(words, "\nIf %s is %d, then ", CELL(step->cells[0]), step->digits[0] + 1);
    for (int i = 1; i < step->path_length; i++) {
        gk_move move = step->path[i];
        add(words, move.kind == GK_REFUTED ? "%s is not %d (by trial)" : "%s is %d",
            CELL(move.candidate.cell), move.candidate.digit + 1);
        if (move.unit != NO_UNIT)
            add(words, " (%s)", UNIT(move.unit));
        add(words, ", ");
    }
    add(words, "and ");
    gk_word_contradiction(words, step->contradiction);
    add(words, ".");
}

void gk_word_proof(gk_words *words, const gk_step *step) {
    if (reasons[step->pass] == word_chain)
        word_links(words, step);
    word_path(words, step);
}

void gk_word_sentence(gk_words *words, const gk_step *step) {
    gk_word_reason(words, step);
    add(words, ", so ");
    gk_word_effect(words, step);
    add(words, ".");
}

void gk_word_step(gk_words *words, const gk_step *step) {
    gk_word_sentence(words, step);
    gk_word_proof(words, step);
}
