// Small idioms of C that the library and its front ends all use. Nothing here is linked, so all
// that passes between them is in gradoku.h.
#pragma once

#include "gradoku.h"

#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define IS_ZEROED(array) (memcmp(array, (char[sizeof(array)]){0}, sizeof(array)) == 0)

// The outer loop only declares the variables, so `break` works as usual.
#define FOR_EACH_BIT(bit, word)                                                                    \
    for (uint64_t bit##_rest = (word), bit##_once = 1; bit##_once; bit##_once = 0)                 \
        for (int bit = 0; bit##_rest && ((bit) = __builtin_ctzll(bit##_rest), true);               \
             bit##_rest &= bit##_rest - 1)

static inline char as_in_our_names(char letter) {
    return letter == '-'                    ? '_'
           : letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a')
                                            : letter;
}

// Whether the text is one of our names, in either case, and with '-' or '_'.
static inline bool spells_name(const char *text, size_t length, const char *name) {
    for (size_t i = 0; i < length; i++, name++)
        if (!*name || (text[i] != *name && as_in_our_names(text[i]) != *name))
            return false;
    return !*name;
}

// A small seeded generator (SplitMix64). A seed gives the same numbers on every machine.
typedef struct {
    uint64_t state; // Any value will do as a seed.
} gk_random;

static inline uint64_t random_next(gk_random *random) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

// Bit n stands for gradoku_column n.
typedef uint64_t column_set;

static inline column_set only_column(gradoku_column column) {
    return (column_set)1 << column;
}

static inline bool has_column(column_set set, gradoku_column column) {
    return (set >> column) & 1;
}

// The same for a constant, by its name less the prefix.
#define ONLY_COLUMN(name) ((column_set)1 << GRADOKU_COLUMN_##name)

static inline bool is_by_cell(const gradoku_column_info *info) {
    return info->type == GRADOKU_TYPE_CELL_BYTES || info->type == GRADOKU_TYPE_CELL_WORDS;
}

// Gives one puzzle no value in a column.
static inline void empty_value(const gradoku_column_info *info, void *values, size_t index) {
    if (info->size != sizeof(int64_t))
        memset((char *)values + index * info->size, 0, info->size);
    else
        ((int64_t *)values)[index] = GRADOKU_EMPTY;
}
