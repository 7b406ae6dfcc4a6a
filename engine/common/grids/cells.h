// Cells as people write them. A cell is a clue, from 1 to 9, or a blank.
#pragma once

#include "base/span.h"
#include "gradoku.h"

// A table, since a branch on a puzzle's cells cannot be predicted.
static inline bool is_blank(char letter) {
    static const bool blanks[256] = {['.'] = true, ['0'] = true, ['_'] = true, ['-'] = true,
                                     ['*'] = true, ['x'] = true, ['X'] = true, ['?'] = true};
    return blanks[(unsigned char)letter];
}

static inline bool is_clue(char letter) {
    return letter >= '1' && letter <= '9';
}

static inline bool is_cell(char letter) {
    return is_blank(letter) + is_clue(letter) > 0;
}

static inline size_t count_clues(span text) {
    size_t clues = 0;
    for (size_t i = 0; i < text.size; i++)
        clues += is_clue(text.data[i]);
    return clues;
}

// As read_cells, for text with one known way of writing a blank. Six overlapping vectors cover it.
static inline bool read_cells_with(const char *text, unsigned char blank, gradoku_grid *grid) {
    byte_vector strays = {0};
#pragma GCC unroll 6
    for (size_t step = 0; step < 6; step++) {
        size_t at = step < 5 ? 16 * step : GRADOKU_CELLS - 16;
        byte_vector bytes = load_bytes(text + at);
        strays |= (byte_vector)((byte_vector)(bytes - '1') > 8) & (bytes ^ blank);
        bytes ^= (byte_vector)(bytes == blank) & (unsigned char)(blank ^ '.');
        memcpy(grid->cells + at, &bytes, sizeof bytes);
    }
    return !any_byte(strays);
}

// Copies 81 bytes, and tells whether all are clues. They are if the only blank allowed is a clue.
static inline bool read_full_grid(const char *text, gradoku_grid *grid) {
    memcpy(grid->cells, text, GRADOKU_CELLS);
    return read_cells_with(text, '1', &(gradoku_grid){0});
}

// Copies 81 bytes with every blank as '.'. True if they are all cells, with all the blanks alike.
static inline bool read_cells(const char *text, gradoku_grid *grid) {
    if (any_byte((byte_vector)(load_bytes(text) == '.')))
        return read_cells_with(text, '.', grid);
    if (read_cells_with(text, '0', grid))
        return true;
    const char *first = text;
    while (is_clue(*first))
        first++;
    return is_blank(*first) && read_cells_with(text, (unsigned char)*first, grid);
}
