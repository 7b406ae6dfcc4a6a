// A turn in the form that gradoku.h gives it, with its heading, its sentence and its deductions.
#ifndef GRADOKU_EXPLAIN_NARRATION_H
#define GRADOKU_EXPLAIN_NARRATION_H

#include "explain/walkthrough.h"

// `told` points into the rest, so it cannot be copied. It starts zeroed.
typedef struct {
    gradoku_turn told;
    char heading[GRADOKU_NAME_ROOM + 48], text[128];
    gradoku_deduction *steps[CANDIDATES]; // Each step uses up a candidate.
} gk_narration;

// Takes each turn of one walkthrough in sequence, in place of the one before.
gradoku_error gk_narrate(gk_narration *narration, const gk_turn *turn);

void gk_narration_free(gk_narration *narration);

#endif
