// A step in the form that gradoku.h gives it: with digits from 1, marks by cell, and its English.
#pragma once

#include "grid/names.h"
#include "passes/plain/step.h"

static inline gradoku_candidate public_candidate(gk_candidate candidate) {
    return (gradoku_candidate){candidate.cell, (uint8_t)(candidate.digit + 1)};
}

static inline gradoku_contradiction public_contradiction(gk_group group) {
    return group.unit == NO_UNIT
               ? (gradoku_contradiction){GRADOKU_NO_UNIT, .cell = group.cell}
               : (gradoku_contradiction){group.unit, .digit = (uint8_t)(group.digit + 1)};
}

// "r4c2 has no candidate left", or "7 has no place left in row 4".
void gk_word_contradiction(gk_words *words, gradoku_contradiction where);

// Those of the marks that are candidates on the board.
gradoku_marks gk_public_marks(const gk_board *board, const cell_set marks[DIGITS]);

// `board` is the one on which the step was found. The deduction and all that it points to are one
// block, for free(). Null if memory runs out.
gradoku_deduction *gk_deduction_new(const gk_board *board, const gk_step *step);
