// Whole grids in lanes: from text, to text, and the check of a finished one.
#ifndef GRADOKU_SIMD_GRIDS_H
#define GRADOKU_SIMD_GRIDS_H

#include "grid/grid.h"
#include "simd/vector.h"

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

#endif
