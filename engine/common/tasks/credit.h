// Partial credit for an attempt at a puzzle with one solution.
#pragma once

#include "gradoku.h"

enum { CELLS_RIGHT, CELLS_WRONG, CELLS_BLANK, CREDITS };

// How many of the cells that are no clues are of that kind. Blanks are '.'. It is empty if the
// solution or the grid is.
static inline int64_t credit_of(int kind, const gradoku_grid *puzzle, const gradoku_grid *solution,
                                const gradoku_grid *grid) {
    uint8_t count = 0;
    for (int cell = 0; cell < GRADOKU_CELLS; cell++) {
        char entry = grid->cells[cell];
        int found = entry == '.'                     ? CELLS_BLANK
                    : entry == solution->cells[cell] ? CELLS_RIGHT
                                                     : CELLS_WRONG;
        count = (uint8_t)(count + ((puzzle->cells[cell] == '.') & (found == kind)));
    }
    return solution->cells[0] && grid->cells[0] ? count : GRADOKU_EMPTY;
}
