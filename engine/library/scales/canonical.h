// The fast form of gk_canonical_form, for many grids at once.
#pragma once

#include "grid/grid.h"
#include "simd/isa.h"

// Gives the grids with the numbers in `which` their forms. `forms` may be `grids`.
void gk_canonical_forms(gradoku_variant variant, const gradoku_grid *grids, const uint16_t *which,
                        int count, gradoku_grid *forms) PER_ISA(gk_canonical_forms);
