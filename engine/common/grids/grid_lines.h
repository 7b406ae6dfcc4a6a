// Which of the lines from some place on are the rows of one grid.
#pragma once

#include "grids/grid_rows.h"

// How the latest grids were spaced. A file tends to keep its spacing, and that helps to tell an
// empty row of a grid from a gap between two grids. It starts zeroed.
typedef struct {
    uint64_t end; // The line after the last grid, or zero.
    uint64_t gap; // The lines between it and the one before, if `has_gap`.
    bool has_gap;
    bool unruled; // The last grid was nine lines with none between them.
} grid_spacing;

typedef struct {
    span text;
    uint64_t line;       // Of its start.
    bool final;          // No more text will come.
    bool is_under_title; // So gaps and rules may come before the grid.
} grid_search;

typedef struct {
    int rows;                    // Zero if no grid starts there.
    bool is_frame, may_be_title; // If none does: the first line is a gap or a rule; or has words.
    bool has_second;             // Another puzzle seems to stand beside it.
    span place;                  // From its first row to the start of the line after its last.
    reading reading;             // Rows of pencil marks have FAULT_PENCIL_GRID.
} found_grid;

// False if it takes more lines to tell. If it finds a grid, it brings `spacing` up to date.
bool find_grid(grid_search search, grid_spacing *spacing, found_grid *found);
