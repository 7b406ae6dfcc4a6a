// Moves problems into lanes and out again.
//
// Outside the lanes a problem is a row of bytes, anywhere in memory. Slicing turns bit b of byte n
// of every row into plane 8n + b. A whole batch moves at once, so queues are plain lists of rows
// and regrouping needs no instruction beyond shuffles and shifts.
#pragma once

#include "grid/grid.h"
#include "simd/vector.h"

// Slices `bytes` bytes, at most 16, from `offset` in each row. All 16 must be readable.
void gk_slice(lanes *planes, const char *const rows[LANES], size_t offset, int bytes)
    PER_WIDTH(gk_slice);

// The reverse. It writes 16 bytes to each row, with zeros after the first `bytes`.
void gk_unslice(const lanes *planes, char *const rows[LANES], size_t offset, int bytes)
    PER_WIDTH(gk_unslice);

// The same, to an array of LANES rows of 16 bytes.
void gk_unslice_array(const lanes *planes, void *array, int bytes) PER_WIDTH(gk_unslice_array);

// --- Whole grids in lanes: from text, to text, and the check of a finished one ---

// Where the plane of each (digit, cell) lies. Rating keeps a digit's planes together, and search
// a cell's.
typedef struct {
    lanes *first;
    int digit_step, cell_step;
} grid_planes;

// Reads the puzzles listed in `which` into the first `count` lanes. A clue gets its own digit, and
// a blank all that its puzzle does not rule out.
void gk_read_grids(grid_planes planes, lanes blank[CELLS], gk_puzzles puzzles,
                   const uint16_t *which, int count) PER_WIDTH(gk_read_grids);

// Writes the full grid in each `wanted` lane to grids[which[lane]].
void gk_write_grids(grid_planes planes, lanes wanted, gradoku_grid *grids, const uint16_t *which)
    PER_WIDTH(gk_write_grids);

// The lanes in which no cell has two digits and every unit has all nine.
lanes gk_valid_grids(grid_planes planes, const gk_geometry *geometry) PER_WIDTH(gk_valid_grids);
