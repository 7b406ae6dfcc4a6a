// The vector layer: the only file that knows an instruction set.
//
// A value of type `lanes` holds one bit of each of LANES independent problems, and the C operators
// & | ^ ~ work on all of them at once. An array of them, one for each fact, is a set of planes:
//
//                       lane: 0 1 2 3 ... LANES - 1
//     r1c1 may be a 1         1 0 0 1     1
//     r1c2 may be a 1         0 0 1 1     0
#pragma once

#include "simd/isa.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Transposition assumes a little-endian CPU."
#endif

enum { LANES = VECTOR_BITS, LANE_WORDS = LANES / 64, PIECE_BYTES = 16, PIECES = LANES / 128 };

typedef uint64_t lanes __attribute__((vector_size(VECTOR_BITS / 8)));

// Each variant provides:
//   any_lane         whether a bit is set
//   interleave_low   within each 16-byte piece, the low eight bytes of a and b in turn
//   interleave_high  likewise, the high eight
//   load_pieces      a vector of 16 bytes from each of the rows 0, 128, 256, ...
//   store_pieces     the reverse

#if VECTOR_BITS > 128 && !defined(EMULATED_INTRINSICS)
#include <immintrin.h>
#endif

#if VECTOR_BITS == 512

static inline bool any_lane(lanes v) {
    return _mm512_test_epi64_mask((__m512i)v, (__m512i)v) != 0;
}

static inline lanes interleave_low(lanes a, lanes b) {
    return (lanes)_mm512_unpacklo_epi8((__m512i)a, (__m512i)b);
}

static inline lanes interleave_high(lanes a, lanes b) {
    return (lanes)_mm512_unpackhi_epi8((__m512i)a, (__m512i)b);
}

static inline lanes load_pieces(const char *const *rows, size_t offset) {
    __m512i v = _mm512_castsi128_si512(_mm_loadu_si128((const void *)(rows[0] + offset)));
    v = _mm512_inserti32x4(v, _mm_loadu_si128((const void *)(rows[128] + offset)), 1);
    v = _mm512_inserti32x4(v, _mm_loadu_si128((const void *)(rows[256] + offset)), 2);
    return (lanes)_mm512_inserti32x4(v, _mm_loadu_si128((const void *)(rows[384] + offset)), 3);
}

static inline void store_pieces(char *const *rows, size_t offset, lanes v) {
    _mm_storeu_si128((void *)(rows[0] + offset), _mm512_castsi512_si128((__m512i)v));
    _mm_storeu_si128((void *)(rows[128] + offset), _mm512_extracti32x4_epi32((__m512i)v, 1));
    _mm_storeu_si128((void *)(rows[256] + offset), _mm512_extracti32x4_epi32((__m512i)v, 2));
    _mm_storeu_si128((void *)(rows[384] + offset), _mm512_extracti32x4_epi32((__m512i)v, 3));
}

#ifdef __GFNI__
#include "simd/bytes.h"
#define TRANSPOSES_WORDS

// Within each word, bit b of byte 7 - g becomes bit g of byte b.
static inline lanes transpose_words(lanes v) {
    return (lanes)sort_by_bit((bytes64)v);
}
#endif

#elif VECTOR_BITS == 256

static inline bool any_lane(lanes v) {
    return !_mm256_testz_si256((__m256i)v, (__m256i)v);
}

static inline lanes interleave_low(lanes a, lanes b) {
    return (lanes)_mm256_unpacklo_epi8((__m256i)a, (__m256i)b);
}

static inline lanes interleave_high(lanes a, lanes b) {
    return (lanes)_mm256_unpackhi_epi8((__m256i)a, (__m256i)b);
}

static inline lanes load_pieces(const char *const *rows, size_t offset) {
    __m256i v = _mm256_castsi128_si256(_mm_loadu_si128((const void *)(rows[0] + offset)));
    return (lanes)_mm256_inserti128_si256(v, _mm_loadu_si128((const void *)(rows[128] + offset)),
                                          1);
}

static inline void store_pieces(char *const *rows, size_t offset, lanes v) {
    _mm_storeu_si128((void *)(rows[0] + offset), _mm256_castsi256_si128((__m256i)v));
    _mm_storeu_si128((void *)(rows[128] + offset), _mm256_extracti128_si256((__m256i)v, 1));
}

#else // The compiler turns these into SSE2 or NEON.

typedef uint8_t piece __attribute__((vector_size(PIECE_BYTES)));

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector((piece)(a), (piece)(b), __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle((piece)(a), (piece)(b), (piece){__VA_ARGS__})
#endif

static inline bool any_lane(lanes v) {
#ifdef __wasm_simd128__
    return __builtin_wasm_any_true_v128((signed char __attribute__((vector_size(16))))v);
#else
    return (v[0] | v[1]) != 0;
#endif
}

static inline lanes interleave_low(lanes a, lanes b) {
    return (lanes)SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

static inline lanes interleave_high(lanes a, lanes b) {
    return (lanes)SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

static inline lanes load_pieces(const char *const *rows, size_t offset) {
    lanes v;
    memcpy(&v, rows[0] + offset, sizeof v);
    return v;
}

static inline void store_pieces(char *const *rows, size_t offset, lanes v) {
    memcpy(rows[0] + offset, &v, sizeof v);
}

#endif

// The planes of an array of arrays, as one run.
#define ALL_PLANES(array) ((lanes *)&(array))

#define NO_LANES ((lanes){0})
#define ALL_LANES (~NO_LANES)

// Any function of three planes, as a `formula` in X, Y and Z. With AVX-512 each is one instruction,
// which compilers too seldom find by themselves.
#if defined(__AVX512VL__) && VECTOR_BITS == 512
#define IN_ONE_STEP(x, y, z, table)                                                                \
    _mm512_ternarylogic_epi64((__m512i)x, (__m512i)y, (__m512i)z, table)
#elif defined(__AVX512VL__) && VECTOR_BITS == 256
#define IN_ONE_STEP(x, y, z, table)                                                                \
    _mm256_ternarylogic_epi64((__m256i)x, (__m256i)y, (__m256i)z, table)
#endif

#ifdef IN_ONE_STEP
#define DEFINE_LOGIC(name, formula)                                                                \
    static inline lanes name(lanes x, lanes y, lanes z) {                                          \
        enum { X = 0xf0, Y = 0xcc, Z = 0xaa };                                                     \
        return (lanes)IN_ONE_STEP(x, y, z, (formula)&0xff);                                        \
    }
#else
#define DEFINE_LOGIC(name, formula)                                                                \
    static inline lanes name(lanes X, lanes Y, lanes Z) {                                          \
        return formula;                                                                            \
    }
#endif

DEFINE_LOGIC(any_of_three, X | Y | Z)
DEFINE_LOGIC(two_of_three, (X & Y) | ((X | Y) & Z))
DEFINE_LOGIC(odd_of_three, X ^ Y ^ Z)

// All ones in the 64-bit words that have this bit.
static inline lanes words_with_bit(lanes v, size_t bit) {
#if VECTOR_BITS > 128
    return (lanes)((v & UINT64_C(1) << bit) == UINT64_C(1) << bit);
#else // SSE2 cannot compare words.
    return -((v >> bit) & 1);
#endif
}

// Lists the 32-bit parts of a vector in which `wanted` is all ones, and returns how many there are.
// It may write a whole vector. The table gives the numbers of the bits of each byte.
static inline int list_half_words(uint32_t *list, lanes v, lanes wanted,
                                  const uint16_t bits_of_byte[256][8]) {
#if VECTOR_BITS == 256
    int set = _mm256_movemask_ps((__m256)wanted);
    __m256i order = _mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)bits_of_byte[set]));
    _mm256_storeu_si256((void *)list, _mm256_permutevar8x32_epi32((__m256i)v, order));
    return __builtin_popcount((unsigned)set);
#else
    (void)bits_of_byte;
    int count = 0;
    UNROLLED(i, 2 * LANE_WORDS) {
        list[count] = (uint32_t)(v[i / 2] >> i % 2 * 32);
        count += (int)(wanted[i / 2] >> i % 2 * 32 & 1);
    }
    return count;
#endif
}

// The number of a word's lowest bit, or 64 if it has none.
static inline size_t trailing_zeros(uint64_t word) {
#ifdef __BMI__ // The compiler would make a branch of the other form.
    return __builtin_ia32_tzcnt_u64(word);
#else
    return word ? (size_t)__builtin_ctzll(word) : 64;
#endif
}

static inline int count_lanes(lanes v) {
    int count = 0;
    UNROLLED(word, LANE_WORDS)
        count += __builtin_popcountll(v[word]);
    return count;
}

// Indexing the vector itself would make some compilers rewrite all of it to change one word.
typedef uint64_t __attribute__((may_alias)) word_of_lanes;

// These three take one vector, or a run of them.
static inline bool has_lane(const void *v, int lane) {
    return (((const word_of_lanes *)v)[lane >> 6] >> (lane & 63)) & 1;
}

static inline void add_lane(void *v, int lane) {
    ((word_of_lanes *)v)[lane >> 6] |= UINT64_C(1) << (lane & 63);
}

static inline void drop_lane(void *v, int lane) {
    ((word_of_lanes *)v)[lane >> 6] &= ~(UINT64_C(1) << (lane & 63));
}

// How many of `total` problems go into the batch that starts with the `first`.
static inline int batch_size(int first, int total) {
    return total - first < LANES ? total - first : LANES;
}

// Lanes 0 to `count` - 1.
static inline lanes first_lanes(int count) {
    lanes v = NO_LANES;
    for (int word = 0; word < LANE_WORDS && count > 0; word++, count -= 64)
        v[word] = count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
    return v;
}

// `set` is evaluated more than once, and `break` does not leave the loop.
#define FOR_EACH_LANE(lane, set)                                                                   \
    for (int lane##_word = 0, lane = 0; lane##_word < LANE_WORDS; lane##_word++)                   \
        for (uint64_t lane##_rest = (set)[lane##_word];                                            \
             lane##_rest && ((lane) = lane##_word * 64 + __builtin_ctzll(lane##_rest), true);      \
             lane##_rest &= lane##_rest - 1)

// --- Sets of cells as runs of planes, with one set in each lane ---

// A cell_set is sliced in whole bytes.
enum { SET_PLANES = SET_BYTES * 8 };

// The lanes in which a set has any cell.
static inline lanes any_plane(const lanes set[CELLS]) {
    lanes any = NO_LANES;
    for (int row = 0; row < CELLS; row += 9)
        UNROLLED(column, 9)
            any |= set[row + column];
    return any;
}
