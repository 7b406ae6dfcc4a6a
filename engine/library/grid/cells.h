// The vocabulary of the board, and sets of cells.
//
// Cells are numbered 0 to 80 row by row, and digits 0 to 8. A unit is a row, a column, a box or a
// long diagonal; a line is any unit but a box. Two cells that share a unit are peers.
#pragma once

#include "idioms.h"

// A loop from 0 to `count` - 1, unrolled so that its indices become constants.
#ifdef NO_UNROLLING
#define UNROLL
#elif defined(__clang__) // Given a number, it would unroll before the count is known.
#define UNROLL _Pragma("clang loop unroll(full)")
#else
#define UNROLL _Pragma("GCC unroll 16")
#endif
#define UNROLLED(index, count) UNROLL for (int index = 0; (index) < (count); (index)++)

enum { DIGITS = 9, CELLS = 81, CANDIDATES = DIGITS * CELLS };

enum {
    FIRST_ROW = 0,
    FIRST_COLUMN = 9,
    FIRST_BOX = 18,
    DIAGONAL = 27,
    ANTIDIAGONAL = 28,
    CLASSIC_UNITS = 27,
    MAX_UNITS = 29,
};

static inline int row_of(int cell) {
    return cell / 9;
}

static inline int column_of(int cell) {
    return cell % 9;
}

static inline int box_of(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
}

// The cell at a position, 0 to 8, of a unit.
static inline int cell_in_unit(int unit, int position) {
    if (unit < FIRST_COLUMN)
        return unit * 9 + position;
    if (unit < FIRST_BOX)
        return position * 9 + unit - FIRST_COLUMN;
    if (unit < DIAGONAL)
        return (unit - FIRST_BOX) / 3 * 27 + unit % 3 * 3 + position / 3 * 9 + position % 3;
    return unit == DIAGONAL ? position * 10 : position * 8 + 8;
}

// Bit n stands for cell n.
__extension__ typedef unsigned __int128 cell_set;

enum { SET_BYTES = (CELLS + 7) / 8 };

#define ALL_CELLS (((cell_set)1 << CELLS) - 1)

static inline cell_set only_cell(int cell) {
    return (cell_set)1 << cell;
}

static inline bool has_cell(cell_set set, int cell) {
    return (set >> cell) & 1;
}

static inline int count_cells(cell_set set) {
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll((uint64_t)(set >> 64));
}

// The set must not be empty. Written without a branch, which would be a coin toss.
static inline int first_cell(cell_set set) {
    uint64_t low = (uint64_t)set;
    uint64_t use_high = low == 0;
    return __builtin_ctzll(low | ((uint64_t)(set >> 64) & -use_high)) + (int)(use_high * 64);
}

// Likewise.
static inline int last_cell(cell_set set) {
    uint64_t high = (uint64_t)(set >> 64);
    uint64_t use_low = high == 0;
    return 127 - __builtin_clzll(high | ((uint64_t)set & -use_low)) - (int)(use_low * 64);
}

// The outer loop only declares the variables, so `break` works as usual.
#define FOR_EACH_CELL(cell, set)                                                                   \
    for (cell_set cell##_rest = (set), cell##_once = 1; cell##_once; cell##_once = 0)              \
        for (int cell = 0; cell##_rest && ((cell) = first_cell(cell##_rest), true);                \
             cell##_rest &= cell##_rest - 1)
