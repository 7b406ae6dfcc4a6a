// All CPU detection.
#ifndef GRADOKU_API_DISPATCH_H
#define GRADOKU_API_DISPATCH_H

#include "se/kernel.h"

// Null if this CPU or this build lacks the instruction set, and for GRADOKU_ISA_AUTO.
const gk_kernels *gk_kernels_for(gradoku_isa isa);

// The instruction set must be one that gk_kernels_for has.
const gk_se_kernel *gk_se_kernel_for(gradoku_isa isa);

#endif
