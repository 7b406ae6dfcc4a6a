#include "passes/plain/finder.h"

void gk_report_step(gk_finder *finder, gk_step *step) {
    bool has_effect = step->places &&
                      has_candidate(finder->result, candidate_at(step->cells[0], step->digits[0]));
    for (int digit = 0; digit < DIGITS; digit++) {
        step->removals[digit] &=
            candidates_of(finder->only_lists ? finder->board : finder->result, digit);
        has_effect |= (step->removals[digit] & candidates_of(finder->result, digit)) != 0;
    }
    if (!has_effect)
        return;
    step->pass = finder->pass;
    finder->fired = true;
    if (!finder->only_lists)
        gk_apply_step(finder->geometry, finder->result, step);
    if (finder->listener)
        finder->listener->hear(finder->listener->context, step);
}

const char *gk_joint(int index, int count, const char *last) {
    return index == 0 ? "" : index == count - 1 ? last : ", ";
}

void gk_word_cell_list(gk_words *words, const uint8_t *cells, int count) {
    for (int i = 0; i < count; i++)
        gk_say(words, "%s%s", gk_joint(i, count, " and "), CELL(cells[i]));
}

void gk_word_cells(gk_words *words, const gk_step *step) {
    gk_word_cell_list(words, step->cells, step->cell_count);
}

void gk_word_part(gk_words *words, const gk_step *step, int which) {
    int begin = which ? step->second_part : 0, end = which ? step->cell_count : step->second_part;
    gk_word_cell_list(words, step->cells + begin, end - begin);
}

void gk_word_digits(gk_words *words, digit_set digits) {
    int index = 0;
    FOR_EACH_BIT(digit, digits)
        gk_say(words, "%s%d", gk_joint(index++, __builtin_popcount(digits), " and "), digit + 1);
}

void gk_word_numbers(gk_words *words, const uint8_t *items, int count) {
    for (int i = 0; i < count; i++)
        gk_say(words, "%s%d", gk_joint(i, count, " and "), items[i] % 9 + 1);
}

void gk_word_contradiction(gk_words *words, gk_group group) {
    if (group.unit == NO_UNIT)
        gk_say(words, "%s has no candidate left", CELL(group.cell));
    else
        gk_say(words, "%d has no place left in %s", group.digit + 1, UNIT(group.unit));
}
