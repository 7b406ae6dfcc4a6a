// All CPU detection.
#pragma once

#include "columns/kernels.h"
#include "search/search.h"

// What an instruction set runs. Each part is compiled only for those that gain from it.
typedef struct {
    const gk_kernels *kernels;
    const gk_search_kernel *search;
    const gk_rating_kernel *rating[2]; // By variant.
} gk_build;

// Its kernels are null if this CPU or this library lacks the instruction set, and for
// GRADOKU_ISA_AUTO.
gk_build gk_build_for(gradoku_isa isa);
