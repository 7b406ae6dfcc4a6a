// Pieces of the sentences in which passes tell their patterns.
#ifndef GRADOKU_PASSES_PLAIN_PHRASES_H
#define GRADOKU_PASSES_PLAIN_PHRASES_H

#include "grid/words.h"
#include "passes/plain/step.h"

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

#endif
