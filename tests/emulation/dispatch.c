// A CPU that has just one instruction set: the portable scales, with the SEARCH and the classic
// RATING that CMakeLists.txt names.
#include "api/dispatch.h"

extern const gk_kernels gk_kernels_portable;
extern const gk_search_kernel gk_search_portable_128, gk_search_avx512_512;
extern const gk_rating_kernel gk_rating_portable, gk_rating_gfni;

gk_build gk_build_for(gradoku_isa isa) {
    return (gk_build){isa == EMULATED ? &gk_kernels_portable : NULL, &SEARCH, {&RATING, &gk_rating_portable}};
}
