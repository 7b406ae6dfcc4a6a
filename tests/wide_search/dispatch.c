// A CPU that gains from 512 lanes, and has nothing else. Only the search is ever that wide, so the
// portable passes can stand in for the rest.
#include "api/dispatch.h"

extern const gk_kernels gk_kernels_portable;
extern const gk_search_kernel gk_search_avx512_512;

const gk_kernels *gk_kernels_for(gradoku_isa isa) {
    return isa == GRADOKU_ISA_AVX512 ? &gk_kernels_portable : NULL;
}

const gk_search_kernel *gk_search_for(gradoku_isa isa) {
    (void)isa;
    return &gk_search_avx512_512;
}
