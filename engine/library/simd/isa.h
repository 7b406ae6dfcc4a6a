// The kernels, which CMakeLists.txt lists, are compiled once for each instruction set, with ISA
// defined as its name. PER_ISA gives a function a symbol of its own in each of those builds, so
// that the source can call it by its plain name.
#pragma once

#include "grid/cells.h"

#define QUOTE_TOKEN(token) #token
#define QUOTE(macro) QUOTE_TOKEN(macro)
#define PER_ISA(name) __asm__(QUOTE(__USER_LABEL_PREFIX__) #name "_" QUOTE(ISA))

// The same for the search and the vector layer, which AVX-512 has in two widths.
#define PER_WIDTH(name)                                                                            \
    __asm__(QUOTE(__USER_LABEL_PREFIX__) #name "_" QUOTE(ISA) "_" QUOTE(VECTOR_BITS))

// And for the solo passes, which one build takes from another that has narrower lanes.
#ifndef SOLO_ISA
#define SOLO_ISA ISA
#endif
#define PER_SOLO_ISA(name) __asm__(QUOTE(__USER_LABEL_PREFIX__) #name "_" QUOTE(SOLO_ISA))

// For a function whose arguments are constants at every call, and shape its loops.
#define SPECIALISED static inline __attribute__((always_inline))

// Starts to bring an object into the cache. Unless it is inlined by force, gcc takes a function
// that only prefetches for one that does nothing, and drops it.
#define PREFETCH(object) prefetch_bytes((const char *)&(object), sizeof(object))

SPECIALISED void prefetch_bytes(const char *bytes, size_t size) {
    UNROLLED(line, (int)(size + 62) / 64)
        __builtin_prefetch(bytes + 64 * line);
    __builtin_prefetch(bytes + size - 1);
}

// Ends a part of a long unrolled loop. Without it, the compiler would carry values from one part to
// the next, run out of registers, and copy them to the stack.
#define FORGET_LOADS() __asm__("" ::: "memory")

// Hides how a pointer was made, or the compiler would make it again for each of its uses.
SPECIALISED void *opaque(const void *pointer) {
    void *same;
    __asm__("" : "=r"(same) : "0"(pointer));
    return same;
}
