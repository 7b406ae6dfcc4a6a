// The doorway to the scales, which are compiled once for each instruction set.
#pragma once

#include "rating/job.h"
#include "scales/scale.h"

typedef struct gk_kernels {
    void (*canonical_forms)(gradoku_variant variant, const gradoku_grid *grids,
                            const uint16_t *which, int count, gradoku_grid *forms);
    gk_scale *scales[GRADOKU_COLUMN_COUNT]; // By column.
} gk_kernels;
