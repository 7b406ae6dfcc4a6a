// Gathers the cells that a piece of text spells, in any of the known ways, for the judge.
#ifndef GRADOKU_INPUT_GRIDS_READING_H
#define GRADOKU_INPUT_GRIDS_READING_H

#include "input/grids/judge.h"

// The cell that a value stands for, or zero. Programs write 5 as 5.0, and a blank as NaN or -1.
char cell_of_value(span value);

// Values with a delimiter between them, each a cell. Brackets may group them into rows, and a row
// may be one quoted value.
typedef struct {
    char cells[CANDIDATES];
    size_t count, empty;    // An empty value is a blank, and is among the cells as '.'.
    size_t rows, row_start; // Those that have ended, and the cell after them.
    fault bad_row;          // The first that does not have nine cells.
} value_list;

// False if the text is something else.
bool split_values(span text, char delimiter, value_list *list);

// Reads a single word.
void read_word(span word, reading *result);

// Reads text as split_values does.
bool read_values(span text, char delimiter, reading *result);

// Reads text that should be a grid and nothing else, though it may be quoted or spaced out.
void read_whole(span text, reading *result);

// Finds the next thing in `rest` that is like a grid at all, and moves `rest` past it.
bool read_next(span *rest, span *found, reading *result);

// As read_next, for a whole line that is one grid in a way that its words do not show.
bool read_across_words(span line, reading *result);

#endif
