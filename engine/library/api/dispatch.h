// All CPU detection.
#pragma once

#include "columns/kernels.h"
#include "search/search.h"

// Null if this CPU or this build lacks the instruction set, and for GRADOKU_ISA_AUTO.
const gk_kernels *gk_kernels_for(gradoku_isa isa);

// For an instruction set that has kernels.
const gk_search_kernel *gk_search_for(gradoku_isa isa);
