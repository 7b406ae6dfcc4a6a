// What one line could be in a grid of nine lines.
//
// The row may have other text around it, such as a label, a tag or some code. Words and signs cut
// the line into pieces, and the row is the piece that has nine cells. A number beside the cells
// looks like one more of them, so only the rows together can show that it is a label.
#pragma once

#include "grids/judge.h"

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

enum { LEFT_END, RIGHT_END, ROW_ENDS, NO_NUMBER = -1 };

// Stands for an empty field where a way of writing blanks is named.
enum { EMPTY_FIELD = ',' };

typedef struct {
    row_kind kind;
    int count;
    int spare_clues, spare_blanks; // In the text around the row.
    int numbers[ROW_ENDS];         // What it starts and ends with, if asked for; or NO_NUMBER.
    char cells[SIDE];              // As written, and so perhaps stray.
    char blank;                    // How it writes one, or zero.
    bool is_spaced; // Each of its cells stands alone, as those of an id or a date do not.
    bool has_text;  // The line has more than cells, spacing and rules.
    bool has_label; // Some of that comes before the row.
} grid_row;

// `numbered_ends` has the bit of each end whose number is to be taken for a label.
grid_row read_grid_row(span line, unsigned numbered_ends);
