// The rules of unique rectangles, for whichever form of the pass has found one.
#pragma once

#include "grid/grid.h"
#include "simd/cell_vector.h"

// The corners are open, lie in two boxes, and all hold the `near` one's only two digits. `far` is
// the opposite corner. Adds to the `victims` of each digit, which may not all be candidates.
void gk_use_rectangle(const gk_geometry *geometry, const gk_board *board, int near, int far,
                      cell_vector victims[DIGITS]) PER_SOLO_ISA(gk_use_rectangle);
