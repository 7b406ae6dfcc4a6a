// The search of last resort, for one puzzle.
#ifndef GRADOKU_LANES_STUBBORN_H
#define GRADOKU_LANES_STUBBORN_H

#include "core/grid.h"
#include "lanes/isa.h"

// Counts the board's solutions up to `limit`, and gives one unless `solution` is null.
uint64_t gk_search_stubborn(const gk_geometry *geometry, const gk_board *board, uint64_t limit,
                            gradoku_grid *solution) PER_ISA(gk_search_stubborn);

#endif
