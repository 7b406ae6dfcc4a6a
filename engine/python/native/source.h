// The puzzles of a call, and the reading of each into a grid.
#pragma once

#include "columns/rows.h"
#include "native/team.h"

// One of the two forms that _input.py gives.
typedef struct {
    size_t count;
    size_t copies;      // Each puzzle stands for so many rows, one after another.
    PyObject *texts;    // A tuple of strings and None; or else null, and
    const char *digits; // 81 integers for each puzzle,
    size_t width;       // of so many bytes.
} source;

// Why a puzzle is malformed.
typedef struct {
    char text[64];
} fault;

// An "O&" converter.
int as_source(PyObject *puzzles, void *made);

// Gives '.' for a blank, and a malformed puzzle all zero bytes, as the library gives an empty grid
// column. Unless `faults` is null, it then says why. Call it without the GIL.
void read_grids(const source *from, size_t begin, size_t end, gradoku_grid *grids, fault *faults);

// The grid as a string, which is that of the source's nth puzzle if it is the same. It needs the
// GIL.
PyObject *puzzle_object(const source *from, size_t index, const gradoku_grid *grid);
