// Tells from the head of a file, the text up to its first few puzzles, whether it is a table or
// only lines; and of a table, its delimiter, its header, and which columns hold its grids.
#ifndef GRADOKU_INPUT_FORMS_TABLE_HEAD_H
#define GRADOKU_INPUT_FORMS_TABLE_HEAD_H

#include "input/forms/parse.h"

// Fills in the shape, unless that takes more text.
void detect_table_or_lines(parse *text);

#endif
