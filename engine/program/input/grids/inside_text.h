// A grid that stands inside a field's text, as in a prompt or an answer.
#ifndef GRADOKU_INPUT_GRIDS_INSIDE_TEXT_H
#define GRADOKU_INPUT_GRIDS_INSIDE_TEXT_H

#include "input/grids/judge.h"

// If `result`, the reading of the whole text, is like nothing, this looks for grids in its lines.
// Where it has both puzzles and full grids, `wanted` says which: LIKE_PUZZLE or LIKE_FULL. Two
// different ones of that kind are a fault.
void look_inside(span text, likeness wanted, reading *result);

#endif
