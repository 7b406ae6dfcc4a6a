// What one line could be in a grid of nine lines.
#ifndef GRADOKU_INPUT_FORMS_GRID_ROWS_H
#define GRADOKU_INPUT_FORMS_GRID_ROWS_H

#include "text/csv.h"

typedef enum {
    ROW_TEXT, // No part of a grid.
    ROW_GAP,
    ROW_RULE,
    ROW_HOLLOW, // Nine dashes, say: an empty row if that is how the grid writes blanks.
    ROW_GOOD,
    ROW_NEAR,  // A cell or two short or over, or with a stray letter.
    ROW_MARKS, // Nine lists of candidates.
    ROW_WIDE,  // Of a 16 x 16 grid.
} row_kind;

// Stands for an empty field where a blank is named.
enum { EMPTY_FIELD = ',' };

enum { LONGEST_ROW = 400 };

typedef struct {
    row_kind kind;
    char cells[9];  // As written, and so perhaps stray.
    char blank;     // How it writes one, or zero.
    bool is_spaced; // Each of its cells stands alone, as those of an id or a date do not.
    bool has_text;  // It was found only by read_row_in_text.
    int count;
} grid_row;

// Reads a line that has nothing but cells, spacing and rules.
grid_row read_grid_row(span line, csv_row *scratch);

// A row of a spreadsheet, in which an empty field is a blank. ROW_TEXT if it is not that.
grid_row read_row_of_fields(span line, char delimiter, csv_row *fields);

// Whether a letter only spaces out or encloses cells.
bool is_frame(char letter);

#endif
