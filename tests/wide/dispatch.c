// A CPU that has AVX-512 and nothing else.
#include "api/dispatch.h"

extern const gk_kernels gk_kernels_avx512;

const gk_kernels *gk_kernels_for(gradoku_isa isa) {
    return isa == GRADOKU_ISA_AVX512 ? &gk_kernels_avx512 : NULL;
}
