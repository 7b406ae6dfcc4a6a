// A cell_set as two words of one register, on which & | ^ ~ take one instruction and not two.
#pragma once

#include "simd/isa.h"

typedef uint64_t cell_vector __attribute__((vector_size(sizeof(cell_set)), may_alias));

#define VECTOR_OF(set) (*(const cell_vector *)&(set))

static inline bool any_cell(cell_vector cells) {
    return (cells[0] | cells[1]) != 0;
}

// A word at a time, which is quicker than FOR_EACH_CELL on long lists. `break` does not leave it.
#define FOR_EACH_CELL_OF(cell, cells)                                                              \
    UNROLLED(cell##_word, 2)                                                                       \
        for (uint64_t cell##_rest = (cells)[cell##_word], cell = 0;                                \
             cell##_rest &&                                                                        \
             ((cell) = 64U * (unsigned)cell##_word + (unsigned)__builtin_ctzll(cell##_rest),       \
             true);                                                                                \
             cell##_rest &= cell##_rest - 1)

// Clears an array of a few hundred bytes, for which one memset would become a string instruction
// that is slow to start.
#define CLEAR_SMALL(array) clear_in_pieces((char *)(array), sizeof(array))

SPECIALISED void clear_in_pieces(char *bytes, size_t size) {
    UNROLLED(piece, (int)size / 64)
        memset(bytes + 64 * piece, 0, 64);
    memset(bytes + size / 64 * 64, 0, size % 64);
}
