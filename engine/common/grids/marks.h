// Pencil marks as people write them, and the positions that they stand for.
#pragma once

#include "grids/judge.h"

enum { ALL_DIGITS = (1 << SIDE) - 1 };

typedef struct {
    gradoku_marks digits;
    int crowded;         // How many cells have several.
    bool says_filled;    // Whether the text tells which cells are filled,
    gradoku_grid filled; // as these.
} written_marks;

// Reads text that has the marks of 81 cells and nothing else: nine letters for each, a group of
// digits for each in a line, a list or a ruled grid. A cell may have none.
bool read_marks(span text, written_marks *found);

// Reads a line of HoDoKu's, or its grid alone. No cell counts as crowded unless it deletes some
// candidates.
bool read_hodoku(span text, written_marks *found);

// The part of a line that read_marks would read, and that is no plain grid. It is empty if there is
// none.
span find_marks(span line);

// The same for a ruled grid that starts with the text's first line. It ends with a line's end.
// False if it takes more text to tell.
bool find_ruled_marks(span text, bool final, span *place);

// Writes nine letters for each cell, with '.' for a digit that is ruled out, and returns the end.
char *put_marks(char *out, const gradoku_marks *ruled_out);

static inline gradoku_marks other_digits(const gradoku_marks *marks) {
    gradoku_marks others;
    for (int cell = 0; cell < CELLS; cell++)
        others.cells[cell] = ~marks->cells[cell] & ALL_DIGITS;
    return others;
}
