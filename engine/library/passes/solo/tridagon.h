// Finds the tridagons of a board, for the pass and for the column of guardians.
#pragma once

#include "grid/grid.h"
#include "simd/isa.h"

// Is told the twelve cells and the three digits of each.
typedef void tridagon_visitor(void *context, const gk_board *board, cell_set cells,
                              digit_set digits);

void gk_visit_tridagons(const gk_board *board, tridagon_visitor *visit, void *context)
    PER_ISA(gk_visit_tridagons);
