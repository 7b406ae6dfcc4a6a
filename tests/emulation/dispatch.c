// A CPU that has just `gfni`. What that takes from other builds is portable here.
#include "api/dispatch.h"

extern const gk_kernels gk_kernels_portable;
extern const gk_search_kernel gk_search_gfni_512;
extern const gk_rating_kernel gk_rating_portable, gk_rating_gfni;

gk_build gk_build_for(gradoku_isa isa) {
    return (gk_build){isa == GRADOKU_ISA_GFNI ? &gk_kernels_portable : NULL,
                      &gk_search_gfni_512,
                      {&gk_rating_gfni, &gk_rating_portable}};
}
