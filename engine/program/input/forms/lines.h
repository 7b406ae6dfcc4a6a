// Lines that are not the rows of a table: each has a puzzle, a part of a grid, or neither.
#ifndef GRADOKU_INPUT_FORMS_LINES_H
#define GRADOKU_INPUT_FORMS_LINES_H

#include "input/forms/parse.h"

void parse_lines(parse *text);

// Deals with the line at `next` and any that belong with it. False if that takes more text.
bool parse_loose_line(parse *text);

// Fills `fields` with what is like a grid in a line, and returns the best likeness.
likeness find_in_line(parse *text, span line);

// After that: whether they are the items of a list in brackets, as in ['...', '...'].
bool is_list(const parse *text, span line);

#endif
