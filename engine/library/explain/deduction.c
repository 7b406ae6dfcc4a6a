#include "explain/deduction.h"

#include "passes/plain/wording.h"

#include <stdlib.h>
#include <string.h>

#define SAME(a, b) ((int)(a) == (int)(b))
_Static_assert(SAME(NO_UNIT, GRADOKU_NO_UNIT) && SAME(FIRST_ROW, GRADOKU_FIRST_ROW) &&
                   SAME(FIRST_COLUMN, GRADOKU_FIRST_COLUMN) && SAME(FIRST_BOX, GRADOKU_FIRST_BOX) &&
                   SAME(DIAGONAL, GRADOKU_FIRST_DIAGONAL) && SAME(MAX_UNITS, GRADOKU_UNITS),
               "units keep their numbers in the public form");
_Static_assert(_Alignof(gradoku_link) == 1 && _Alignof(gradoku_move) == 1,
               "links, moves and text are packed into one block without padding");

static void add_digit_to(uint16_t *cells, uint64_t which, int digit) {
    FOR_EACH_BIT(cell, which)
        cells[cell] |= (uint16_t)(1U << digit);
}

gradoku_marks gk_public_marks(const gk_board *board, const cell_set marks[DIGITS]) {
    gradoku_marks result = {{0}};
    for (int digit = 0; digit < DIGITS; digit++) {
        // Every turn converts a whole board, and two loops of 64 bits are quicker than one of 128.
        cell_set cells = marks[digit] & candidates_of(board, digit);
        add_digit_to(result.cells, (uint64_t)cells, digit);
        add_digit_to(result.cells + 64, (uint64_t)(cells >> 64), digit);
    }
    return result;
}

static void copy_pattern(gradoku_deduction *told, const gk_board *board, const gk_step *step) {
    cell_set pattern[DIGITS] = {0};
    gk_mark_pattern(step, pattern);
    told->pattern = gk_public_marks(board, pattern);
    for (int i = 0; i < step->cell_count; i++)
        told->cells[told->cell_count++] = step->cells[i];
    if (step->has_parts)
        told->second_count = (uint8_t)(step->cell_count - step->second_part);
    for (int i = 0; i < step->digit_count; i++)
        told->digits[told->digit_count++] = (uint8_t)(step->digits[i] + 1);
    for (int i = 0; i < step->unit_count; i++)
        told->units[told->unit_count++] = step->units[i];
}

static void copy_links(gradoku_deduction *told, const gk_step *step, gradoku_link *links) {
    told->links = links;
    for (int i = 0; i < step->link_count; i++) {
        gk_link link = step->links[i];
        links[told->link_count++] = (gradoku_link){
            public_candidate(link.from), public_candidate(link.to), link.unit, link.strong};
    }
}

static void copy_path(gradoku_deduction *told, const gk_step *step, gradoku_move *path) {
    told->path = path;
    for (int i = 0; i < step->path_length; i++) {
        gk_move move = step->path[i];
        path[told->path_length++] =
            (gradoku_move){public_candidate(move.candidate), move.unit, move.kind};
    }
    if (step->path_length > 0)
        told->contradiction = public_contradiction(step->contradiction);
}

// Writes a terminated string at `*room`, and moves that past it.
static const char *copy_text(char **room, const char *text, size_t length) {
    char *copy = memcpy(*room, text, length);
    copy[length] = '\0';
    *room += length + 1;
    return copy;
}

gradoku_deduction *gk_deduction_new(const gk_board *board, const gk_step *step) {
    char text[LONGEST_STEP_TEXT];
    gk_words words = {text, sizeof text, 0};
    gk_step_parts parts = gk_word_step(&words, step);
    size_t effect_length = parts.effect_end - parts.effect_begin;
    size_t text_bytes = (words.length + 1) + (parts.reason_end + 1) + (effect_length + 1);

    gradoku_deduction *told =
        malloc(sizeof *told + (size_t)step->link_count * sizeof(gradoku_link) +
               (size_t)step->path_length * sizeof(gradoku_move) + text_bytes);
    if (!told)
        return NULL;
    gradoku_link *links = (gradoku_link *)(told + 1);
    gradoku_move *path = (gradoku_move *)(links + step->link_count);
    char *strings = (char *)(path + step->path_length);

    *told = (gradoku_deduction){.pass = (int8_t)step->pass};
    if (step->places)
        told->placement = public_candidate(candidate_at(step->cells[0], step->digits[0]));
    told->removals = gk_public_marks(board, step->removals);
    copy_pattern(told, board, step);
    copy_links(told, step, links);
    copy_path(told, step, path);
    told->text = copy_text(&strings, text, words.length);
    told->reason = copy_text(&strings, text, parts.reason_end);
    told->effect = copy_text(&strings, text + parts.effect_begin, effect_length);
    const char *sentence_end = strchr(told->text, '\n');
    told->proof = sentence_end ? sentence_end + 1 : "";
    return told;
}
