// A puzzle's summary and its turns in the form that gradoku.h gives them, with their English.
#pragma once

#include "explain/walkthrough.h"
#include "rating/job.h"

// `summary` and `told` point into the rest, so it cannot be copied. It starts zeroed.
typedef struct {
    gradoku_summary summary;
    gradoku_turn told;
    char summary_text[512], heading[GRADOKU_NAME_ROOM + 48], text[128];
    gradoku_deduction *steps[CANDIDATES]; // Each step uses up a candidate.
} gk_narration;

// Takes each turn of one walkthrough in sequence, in place of the one before.
gradoku_error gk_narrate(gk_narration *narration, const gk_walkthrough *walk);

void gk_narration_free(gk_narration *narration);

// `rating` is read only if the start is GRADOKU_OK, and `finished` only if it is unsolvable: that
// is its walkthrough, after the last turn.
void gk_summarise(gk_narration *narration, const gk_start *start, const gk_rating *rating,
                  const gk_walkthrough *finished);
