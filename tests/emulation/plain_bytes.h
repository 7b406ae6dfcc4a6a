// The operations of simd/bytes.h in plain C, for any CPU.
#include "intrinsics.h"

#include <stdint.h>

typedef uint8_t bytes64 __attribute__((vector_size(64)));
typedef uint16_t words32 __attribute__((vector_size(64)));

// Defines a function whose result has the `element` for each i.
#define VECTOR(type, name, parameters, element)                                                    \
    __attribute__((unused, noinline)) static type name parameters {                                \
        type result = {0};                                                                         \
        for (unsigned i = 0; i < sizeof result / sizeof result[0]; i++)                            \
            result[i] = (element);                                                                 \
        return result;                                                                             \
    }

// The same for a set of so many elements.
#define SET(count, name, parameters, is_member)                                                    \
    __attribute__((unused, noinline)) static uint##count##_t name parameters {                     \
        uint##count##_t result = 0;                                                                \
        for (unsigned i = 0; i < (count); i++)                                                     \
            result |= (uint##count##_t)((is_member) != 0) << i;                                    \
        return result;                                                                             \
    }

#define HAS(set, i) ((set) >> (i)&1)

// Takes the first member out of a set that is not empty.
static inline unsigned take_first(uint64_t *set) {
    unsigned first = (unsigned)__builtin_ctzll(*set);
    *set &= *set - 1;
    return first;
}

static inline uint8_t odd_overlaps_of(uint8_t byte, const uint8_t masks[8]) {
    unsigned result = 0;
    for (int n = 0; n < 8; n++)
        result |= (unsigned)__builtin_parity(byte & masks[7 - n]) << n;
    return (uint8_t)result;
}

// clang-format off
VECTOR(bytes64, look_up, (bytes64 table, bytes64 index), table[index[i] % 64])
VECTOR(words32, look_up_words, (words32 table, words32 index), table[index[i] % 32])
VECTOR(bytes64, look_up_in_two, (bytes64 first, bytes64 second, bytes64 index),
       index[i] & 64 ? second[index[i] % 64] : first[index[i] % 64])
VECTOR(words32, look_up_words_in_two, (words32 first, words32 second, words32 index),
       index[i] & 32 ? second[index[i] % 32] : first[index[i] % 32])
SET(64, bytes_sharing, (bytes64 a, bytes64 b), a[i] & b[i])
SET(32, words_sharing, (words32 a, words32 b), a[i] & b[i])
SET(32, words_apart, (words32 a, words32 b), !(a[i] & b[i]))
SET(64, bytes_equal, (bytes64 a, bytes64 b), a[i] == b[i])
SET(32, words_equal, (words32 a, words32 b), a[i] == b[i])
SET(64, bytes_at_most, (bytes64 a, bytes64 b), a[i] <= b[i])
VECTOR(bytes64, choose_bytes, (uint64_t set, bytes64 a, bytes64 b), HAS(set, i) ? a[i] : b[i])
VECTOR(words32, choose_words, (uint32_t set, words32 a, words32 b), HAS(set, i) ? a[i] : b[i])
VECTOR(bytes64, keep_bytes, (uint64_t set, bytes64 v), HAS(set, i) ? v[i] : 0)
VECTOR(words32, keep_words, (uint32_t set, words32 v), HAS(set, i) ? v[i] : 0)
VECTOR(bytes64, compress_bytes, (uint64_t set, bytes64 v), set ? v[take_first(&set)] : 0)
VECTOR(words32, compress_words, (uint64_t set, words32 v), set ? v[take_first(&set)] : 0)
VECTOR(bytes64, expand_bytes, (uint64_t set, bytes64 v),
       HAS(set, i) ? v[__builtin_popcountll(set << 1 << (63 - i))] : 0)
SET(64, compress_bits, (uint64_t set, uint64_t bits), set && HAS(bits, take_first(&set)))
SET(64, expand_bits, (uint64_t set, uint64_t bits),
    HAS(set, i) && HAS(bits, __builtin_popcountll(set << 1 << (63 - i))))
SET(64, first_bytes, (unsigned count), i < count % 256)
VECTOR(bytes64, count_in_bytes, (bytes64 v), (uint8_t)__builtin_popcount(v[i]))
VECTOR(words32, count_in_words, (words32 v), (uint16_t)__builtin_popcount(v[i]))
VECTOR(bytes64, odd_overlaps, (bytes64 v, bytes64 masks),
       odd_overlaps_of(v[i], (const uint8_t *)&masks + i / 8 * 8))
// clang-format on

#define even_overlaps(v, masks) (~odd_overlaps(v, masks))

// The formula has a bit for each of the eight ways in which three bits can be set.
__attribute__((unused, noinline)) static bytes64 bitwise(int formula, bytes64 x, bytes64 y,
                                                         bytes64 z) {
    bytes64 result = {0};
    for (int way = 0; way < 8; way++)
        if (HAS(formula, way))
            result |= (way & 4 ? x : ~x) & (way & 2 ? y : ~y) & (way & 1 ? z : ~z);
    return result;
}

#define BITWISE(formula, x, y, z)                                                                  \
    ((__typeof__(x))bitwise(formula, (bytes64)(x), (bytes64)(y), (bytes64)(z)))

// The one operation of simd/vector.h that needs GFNI.
#define TRANSPOSES_WORDS
#define transpose_words(v)                                                                         \
    ((lanes)odd_overlaps((bytes64)((lanes){0} + 0x8040201008040201), (bytes64)(v)))

#undef VECTOR
#undef SET
#undef HAS
