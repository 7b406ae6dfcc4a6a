// The puzzles of a call, and the reading of each into a grid.
#pragma once

#include "columns/rows.h"
#include "grids/given.h"
#include "native/team.h"

// One of the two forms that _input.py gives.
typedef struct {
    size_t count;
    size_t copies;      // Each puzzle stands for so many rows, one after another.
    PyObject *texts;    // A tuple of strings and None; or else null, and
    const char *digits; // 81 integers for each puzzle,
    size_t width;       // of so many bytes.
    likeness inside;    // What is sought within a longer text, if anything.
} source;

// The pencil marks that go with them.
typedef struct {
    bool are_given;
    PyObject *texts;             // As above; or else
    const gradoku_marks *digits; // these; or neither, if the puzzles' own texts are marks.
} marks_source;

// "O&" converters.
int as_source(PyObject *puzzles, void *made);
int as_marks(PyObject *marks, void *made);

// Gives '.' for a blank, and a malformed puzzle all zero bytes, as the library gives an empty grid
// column. Unless `faults` is null, it then says why. Call it without the GIL.
void read_grids(const source *from, size_t begin, size_t end, gradoku_grid *grids, refusal *faults);

// After that, makes positions of them. A puzzle that is missing is filled in from its marks.
void read_positions(const source *from, const marks_source *marks, gradoku_variant variant,
                    size_t begin, size_t end, gradoku_grid *grids, gradoku_marks *ruled_out,
                    refusal *faults);

// Reads a player's own marks, which are none if they are missing. False if they are malformed.
bool read_notes(const marks_source *marks, size_t row, gradoku_marks *notes, refusal *why);

// The grid as a string, which is that of the source's nth puzzle if it is the same. It needs the
// GIL.
PyObject *puzzle_object(const source *from, size_t index, const gradoku_grid *grid);
