// The vector layer of the packed passes, for CPUs with AVX-512 VBMI2, BITALG and GFNI.
//
// Here a vector is 64 bytes or 32 words, each with a value of its own, and the C operators work on
// each in turn. A set of a vector's elements is an integer with a bit for each.
#pragma once

#include "simd/isa.h"

typedef uint8_t bytes64 __attribute__((vector_size(64)));
typedef uint16_t words32 __attribute__((vector_size(64)));
typedef uint64_t eights __attribute__((vector_size(64))); // The bytes, eight at a time.

typedef uint64_t byte_set;
typedef uint32_t word_set;

#ifndef EMULATED_INTRINSICS // The tests then define the operations in plain C.
#include <immintrin.h>

// Each element of the result is the table's element at that index, modulo the table's size.
SPECIALISED bytes64 look_up(bytes64 table, bytes64 index) {
    return (bytes64)_mm512_permutexvar_epi8((__m512i)index, (__m512i)table);
}

SPECIALISED words32 look_up_words(words32 table, words32 index) {
    return (words32)_mm512_permutexvar_epi16((__m512i)index, (__m512i)table);
}

// The same for a table of two vectors.
SPECIALISED bytes64 look_up_in_two(bytes64 first, bytes64 second, bytes64 index) {
    return (bytes64)_mm512_permutex2var_epi8((__m512i)first, (__m512i)index, (__m512i)second);
}

SPECIALISED words32 look_up_words_in_two(words32 first, words32 second, words32 index) {
    return (words32)_mm512_permutex2var_epi16((__m512i)first, (__m512i)index, (__m512i)second);
}

// The elements in which the two have a bit in common, or have none.
SPECIALISED byte_set bytes_sharing(bytes64 a, bytes64 b) {
    return _mm512_test_epi8_mask((__m512i)a, (__m512i)b);
}

SPECIALISED word_set words_sharing(words32 a, words32 b) {
    return _mm512_test_epi16_mask((__m512i)a, (__m512i)b);
}

SPECIALISED word_set words_apart(words32 a, words32 b) {
    return _mm512_testn_epi16_mask((__m512i)a, (__m512i)b);
}

SPECIALISED byte_set bytes_equal(bytes64 a, bytes64 b) {
    return _mm512_cmpeq_epi8_mask((__m512i)a, (__m512i)b);
}

SPECIALISED word_set words_equal(words32 a, words32 b) {
    return _mm512_cmpeq_epi16_mask((__m512i)a, (__m512i)b);
}

SPECIALISED byte_set bytes_at_most(bytes64 a, bytes64 b) {
    return _mm512_cmple_epu8_mask((__m512i)a, (__m512i)b);
}

// The elements of `inside` that are in the set, and elsewhere those of `outside`.
SPECIALISED bytes64 choose_bytes(byte_set set, bytes64 inside, bytes64 outside) {
    return (bytes64)_mm512_mask_mov_epi8((__m512i)outside, set, (__m512i)inside);
}

SPECIALISED words32 choose_words(word_set set, words32 inside, words32 outside) {
    return (words32)_mm512_mask_mov_epi16((__m512i)outside, set, (__m512i)inside);
}

// The same, with zeros outside.
SPECIALISED bytes64 keep_bytes(byte_set set, bytes64 v) {
    return (bytes64)_mm512_maskz_mov_epi8(set, (__m512i)v);
}

SPECIALISED words32 keep_words(word_set set, words32 v) {
    return (words32)_mm512_maskz_mov_epi16(set, (__m512i)v);
}

// Moves the elements of the set to the front, and fills up with zeros.
SPECIALISED bytes64 compress_bytes(byte_set set, bytes64 v) {
    return (bytes64)_mm512_maskz_compress_epi8(set, (__m512i)v);
}

SPECIALISED words32 compress_words(word_set set, words32 v) {
    return (words32)_mm512_maskz_compress_epi16(set, (__m512i)v);
}

// The reverse: deals the first elements out to the places of the set.
SPECIALISED bytes64 expand_bytes(byte_set set, bytes64 v) {
    return (bytes64)_mm512_maskz_expand_epi8(set, (__m512i)v);
}

// These two do the same with the bits of an integer.
SPECIALISED uint64_t compress_bits(uint64_t set, uint64_t bits) {
    return _pext_u64(bits, set);
}

SPECIALISED uint64_t expand_bits(uint64_t set, uint64_t bits) {
    return _pdep_u64(bits, set);
}

// The elements from 0 to `count` - 1, for a count of at most 255.
SPECIALISED byte_set first_bytes(unsigned count) {
    return _bzhi_u64(UINT64_MAX, count);
}

// How many bits each element has.
SPECIALISED bytes64 count_in_bytes(bytes64 v) {
    return (bytes64)_mm512_popcnt_epi8((__m512i)v);
}

SPECIALISED words32 count_in_words(words32 v) {
    return (words32)_mm512_popcnt_epi16((__m512i)v);
}

// Compilers get this instruction's intrinsic wrong: clang 14 when it takes the masks straight from
// memory, and gcc 9 in the packed wings and trials.
#define OVERLAPS(result, v, masks, flip)                                                           \
    __asm__("vgf2p8affineqb %3, %2, %1, %0" : "=v"(result) : "v"(v), "v"(masks), "n"(flip))

// Tests each byte against the eight masks that lie beside it. Bit n of the result is set if the
// byte shares an odd number of bits with mask 7 - n; or, for the second, an even number.
SPECIALISED bytes64 odd_overlaps(bytes64 v, bytes64 masks) {
    OVERLAPS(v, v, masks, 0);
    return v;
}

SPECIALISED bytes64 even_overlaps(bytes64 v, bytes64 masks) {
    OVERLAPS(v, v, masks, 0xff);
    return v;
}

// Any function of three vectors, bit by bit. The `formula` is written in X, Y and Z. Compilers find
// too few of these by themselves.
#ifdef __clang__
#define BITWISE(formula, x, y, z)                                                                  \
    ((__typeof__((x) | (y)))_mm512_ternarylogic_epi32((__m512i)(x), (__m512i)(y), (__m512i)(z),    \
                                                      (formula)&0xff))
#else // With the intrinsic, gcc copies each value that a loop carries from register to register.
#define BITWISE(formula, x, y, z)                                                                  \
    __extension__({                                                                                \
        __typeof__((x) | (y)) result_ = (x);                                                       \
        __asm__("vpternlogd %3, %2, %1, %0"                                                        \
                : "+v"(result_)                                                                    \
                : "v"(y), "vm"(z), "n"((formula)&0xff));                                           \
        result_;                                                                                   \
    })
#endif
#endif

enum { X = 0xf0, Y = 0xcc, Z = 0xaa };

#define ANY_OF_THREE(x, y, z) BITWISE(X | Y | Z, x, y, z)
#define TWO_OF_THREE(x, y, z) BITWISE((X & Y) | (X & Z) | (Y & Z), x, y, z)
#define ADD_COMMON(sum, a, b) ((sum) = BITWISE(X | (Y & Z), sum, a, b))

#define EIGHT_FROM(n) (n), (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7
#define THIRTY_TWO_FROM(n)                                                                         \
    EIGHT_FROM(n), EIGHT_FROM((n) + 8), EIGHT_FROM((n) + 16), EIGHT_FROM((n) + 24)

// Each element's own number. Tables are written as formulas in these, which the compiler works out.
#define BYTE_NUMBERS ((bytes64){THIRTY_TWO_FROM(0), THIRTY_TWO_FROM(32)})
#define WORD_NUMBERS ((words32){THIRTY_TWO_FROM(0)})

#define NO_BYTES ((bytes64){0})
#define NO_WORDS ((words32){0})

// Byte n has just bit n.
#define SINGLE_BITS UINT64_C(0x8040201008040201)

#define EACH_BYTE(value) (NO_BYTES + (uint8_t)(value))
#define EACH_WORD(value) (NO_WORDS + (uint16_t)(value))
#define EACH_EIGHT(value) ((bytes64)((eights){0} + (uint64_t)(value)))

SPECIALISED byte_set nonzero_bytes(bytes64 v) {
    return bytes_sharing(v, v);
}

SPECIALISED word_set nonzero_words(words32 v) {
    return words_sharing(v, v);
}

SPECIALISED int count_of(uint64_t set) {
    return __builtin_popcountll(set);
}

SPECIALISED bytes64 load_bytes(const void *from) {
    bytes64 v;
    memcpy(&v, from, sizeof v);
    return v;
}

SPECIALISED void store_bytes(void *to, bytes64 v) {
    memcpy(to, &v, sizeof v);
}

// The number of each byte's lowest bit, or 8 if it has none.
SPECIALISED bytes64 lowest_bits(bytes64 v) {
    return count_in_bytes((v - 1) & ~v);
}

// Within each eight, byte n gets bit n of all eight bytes.
SPECIALISED bytes64 sort_by_bit(bytes64 v) {
    return odd_overlaps(EACH_EIGHT(SINGLE_BITS), v);
}
