// Gathers the cells that a piece of text spells, in any of the known ways, for the judge.
#pragma once

#include "grids/judge.h"

// Reads a single word.
void read_word(span word, reading *result);

// Reads values with that delimiter between them. False if the text is something else.
bool read_values(span text, char delimiter, reading *result);

// Reads text that should be a grid and nothing else, though it may be quoted or spaced out.
void read_whole(span text, reading *result);

// Finds the next thing in `rest` that is like a grid at all, and moves `rest` past it.
bool read_next(span *rest, span *found, reading *result);

// As read_next, for a whole line that is one grid in a way that its words do not show.
bool read_across_words(span line, reading *result);

// If `result`, the reading of the whole text, is like nothing, this looks for grids in its lines.
// Where it has both puzzles and full grids, `wanted` says which: LIKE_PUZZLE or LIKE_FULL. Two
// different ones of that kind are a fault.
void look_inside(span text, likeness wanted, reading *result);
