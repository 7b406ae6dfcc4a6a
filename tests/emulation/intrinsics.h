// Stands in for <immintrin.h> in simd/vector.h.
#define EMULATED_INTRINSICS
#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
