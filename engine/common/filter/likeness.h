// What makes two puzzles the same, apart from their disguises.
#pragma once

#include "idioms.h"

typedef enum { SAME_FORM, SAME_EXPANDED, SAME_SOLUTION } sameness;

// As users spell it, and null after the last.
const char *likeness_name(int kind);

// Replaces each puzzle that has one solution by the grid that stands for it. `selected` is as for
// gradoku_fill.
gradoku_error put_likenesses(sameness kind, gradoku_engine *engine, gradoku_grid *puzzles,
                             const uint8_t *selected, size_t count);
