#include "columns/kernels.h"

#include "scales/canonical.h"
#include "scales/scales.h"

extern const gk_kernels gk_kernel_set PER_ISA(gk_kernels);
const gk_kernels gk_kernel_set = {
    gk_canonical_forms,
    {
#define COLUMN(number, name, type, scale, ...) [GRADOKU_COLUMN_##number] = gk_fill_##scale,
#include "scales/columns.inc"
    },
};
