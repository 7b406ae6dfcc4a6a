// Cells that are written apart, each as a value of its own: the fields of a row, or the items of an
// array in JSON or in a program.
#pragma once

#include "grids/judge.h"

// The cell that a value stands for, or zero. Programs write 5 as 5.0, and a blank as NaN or -1.
char cell_of_value(span value);

// The same, but for any other value it gives a byte that the judge will name as a fault.
char letter_of_value(span value);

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
