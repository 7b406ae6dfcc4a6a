// Steps in words that a player can follow. A step reads
//
//     REASON, so EFFECT.
//     PROOF
//
// where only chains and trials have a proof, in lines that each begin with a line feed.
#ifndef GRADOKU_STEPS_WORDING_H
#define GRADOKU_STEPS_WORDING_H

#include "steps/step.h"

#include <stddef.h>

// Always terminated once written to. What does not fit is cut off.
typedef struct {
    char *data;
    size_t room;
    size_t length;
} gk_words;

// Room for the longest step there can be.
enum { LONGEST_STEP_TEXT = 1 << 16 };

typedef struct {
    char text[20];
} gk_name;

gk_name gk_cell_name(int cell); // r4c2
gk_name gk_unit_name(int unit); // row 4, the diagonal

void gk_word_step(gk_words *words, const gk_step *step);

void gk_word_sentence(gk_words *words, const gk_step *step); // All but the proof.
void gk_word_reason(gk_words *words, const gk_step *step);
void gk_word_effect(gk_words *words, const gk_step *step);
void gk_word_proof(gk_words *words, const gk_step *step);

// "r4c2 has no candidate left", or "7 has no place left in row 4".
void gk_word_contradiction(gk_words *words, gk_slot slot);

#endif
