// The vector layer for 16 bytes, each with a value of its own. It needs a look-up by bytes,
// which SSE2 lacks, so only builds that define HAS_BYTES16 have all of it.
#pragma once

#include "simd/isa.h"

typedef uint8_t bytes16 __attribute__((vector_size(16)));
typedef uint32_t fours __attribute__((vector_size(16)));  // The bytes, four at a time,
typedef uint64_t halves __attribute__((vector_size(16))); // and eight at a time.

#define SIXTEEN_NUMBERS ((bytes16){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})

// A flag is a byte of all ones or all zeros, such as a comparison gives.
SPECIALISED bytes16 choose(bytes16 flags, bytes16 inside, bytes16 outside) {
    return (inside & flags) | (outside & ~flags);
}

// Each variant provides:
//   pick             the table's bytes at the indices, which must be below 16
//   lesser, greater  of each pair of bytes
//   flagged          the flags as a set, with a bit for each

#ifdef __SSSE3__
#define HAS_BYTES16
#include <immintrin.h>

SPECIALISED bytes16 pick(bytes16 table, bytes16 indices) {
    return (bytes16)_mm_shuffle_epi8((__m128i)table, (__m128i)indices);
}

SPECIALISED bytes16 lesser(bytes16 a, bytes16 b) {
    return (bytes16)_mm_min_epu8((__m128i)a, (__m128i)b);
}

SPECIALISED bytes16 greater(bytes16 a, bytes16 b) {
    return (bytes16)_mm_max_epu8((__m128i)a, (__m128i)b);
}

SPECIALISED unsigned flagged(bytes16 flags) {
    return (unsigned)_mm_movemask_epi8((__m128i)flags);
}

#elif defined(__aarch64__)
#define HAS_BYTES16
#include <arm_neon.h>

SPECIALISED bytes16 pick(bytes16 table, bytes16 indices) {
    return (bytes16)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)indices);
}

SPECIALISED bytes16 lesser(bytes16 a, bytes16 b) {
    return (bytes16)vminq_u8((uint8x16_t)a, (uint8x16_t)b);
}

SPECIALISED bytes16 greater(bytes16 a, bytes16 b) {
    return (bytes16)vmaxq_u8((uint8x16_t)a, (uint8x16_t)b);
}

SPECIALISED unsigned flagged(bytes16 flags) {
    halves bits = (halves)flags & 0x8040201008040201;
    return (unsigned)(bits[0] * 0x0101010101010101 >> 56 | bits[1] * 0x0101010101010101 >> 56 << 8);
}

#endif
