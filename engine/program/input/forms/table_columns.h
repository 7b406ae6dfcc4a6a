// Which columns of a table hold its grids, by its header and its first rows; and which are cells.
#pragma once

#include "input/forms/parse.h"

typedef struct {
    char delimiter;
    span header; // Empty if there is none.
    bool named;  // The header has a name for the puzzle.
    const char *first_row, *first_good_row;
} table_top;

// Fills in the shape, unless that takes more text.
void adopt_table(parse *text, table_top top);

// Finds 81 names in a row that count upwards: 0 to 80, c1 to c81, r1c1 to r9c9 or A1 to I9.
cell_runs find_cell_runs(const csv_row *header);

// Splits the row at the start of `rows` into the parse's `row`, as csv_split does. Each of the
// shape's runs of cells becomes one field.
const char *split_row(parse *text, span rows, bool final);

// Says that the value of --column or --grid-column is not a column, and which there are.
void fail_for_column(parse *text, const char *option, const char *value);
