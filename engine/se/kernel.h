// The doorway to se/, which is compiled once for each instruction set.
#ifndef GRADOKU_SE_KERNEL_H
#define GRADOKU_SE_KERNEL_H

#include "rating/kernels.h"

// The rater's workspace is that of gk_kernels, and the kernel's own follows the same rules.
typedef struct {
    size_t workspace_bytes;
    void (*rate)(void *workspace, void *rater_workspace, const gk_geometry *geometry,
                 const gradoku_grid *puzzles, size_t count, gradoku_se_rating *ratings);
} gk_se_kernel;

#endif
