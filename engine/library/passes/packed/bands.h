// A classic board in three registers, one for each band. A cell is a word, with a bit for each
// digit, so an operation on the three serves all nine digits at once.
//
//     word    0  1  2 |  3  4  5 |  6  7  8      Three cells of a row in one box are a triad.
//             9 10 11 | 12 13 14 | 15 16 17      Words 27 to 31 are always zero.
//            18 19 20 | 21 22 23 | 24 25 26      A cell's slot is 32 * band + word.
#pragma once

#include "grid/grid.h"
#include "simd/bytes.h"

enum { BAND_CELLS = 27, WHOLE_BAND = (1 << BAND_CELLS) - 1, NINE_BITS = 0x1ff, EMPTY_SLOT = 31 };

// Times a set of columns, this gives their cells in a band.
enum { IN_EACH_ROW = 1 << 0 | 1 << 9 | 1 << 18 };

typedef struct {
    words32 of[3];
} bands;

#define SLOT_OF(cell) ((cell) / BAND_CELLS * 32 + (cell) % BAND_CELLS)

// Makes a formula for the first 27 words into a table that keeps the others at zero.
SPECIALISED words32 in_band(words32 index) {
    words32 is_cell = (words32)(WORD_NUMBERS < BAND_CELLS);
    return (index & is_cell) | (EMPTY_SLOT & ~is_cell);
}

// The ways to go round three cells of a band, as the length of a step.
typedef enum { IN_TRIAD = 1, ACROSS = 3, DOWN = 9 } direction;

// Gives each cell the word that is so many steps on.
SPECIALISED words32 stepped(words32 band, direction way, int steps) {
    uint16_t lap = (uint16_t)(3 * way), distance = (uint16_t)(steps * (int)way);
    return look_up_words(band, in_band(WORD_NUMBERS / lap * lap + (WORD_NUMBERS + distance) % lap));
}

// The digits that the other two have.
SPECIALISED words32 in_siblings(words32 band, direction way) {
    return stepped(band, way, 1) | stepped(band, way, 2);
}

// The digits that any of the three has; and that two or more have.
SPECIALISED words32 merged(words32 band, direction way) {
    return ANY_OF_THREE(band, stepped(band, way, 1), stepped(band, way, 2));
}

SPECIALISED words32 repeated(words32 band, direction way) {
    return TWO_OF_THREE(band, stepped(band, way, 1), stepped(band, way, 2));
}

SPECIALISED words32 in_any_band(const bands *board) {
    return ANY_OF_THREE(board->of[0], board->of[1], board->of[2]);
}

SPECIALISED bands either(const bands *a, const bands *b) {
    return (bands){{a->of[0] | b->of[0], a->of[1] | b->of[1], a->of[2] | b->of[2]}};
}

// For each cell, some digits of its row, of its box and of its column.
typedef struct {
    bands rows, boxes;
    words32 columns; // The same in every band.
} by_units;

// Those that any cell of the unit has.
SPECIALISED by_units in_units(const bands *board) {
    by_units found = {.columns = merged(in_any_band(board), DOWN)};
    UNROLLED(band, 3) {
        words32 triads = merged(board->of[band], IN_TRIAD);
        found.rows.of[band] = merged(triads, ACROSS);
        found.boxes.of[band] = merged(triads, DOWN);
    }
    return found;
}

// Of three groups of cells, given what each has and what each has twice: the digits that occur
// once.
SPECIALISED words32 just_once(words32 any, words32 twice, direction way) {
    return BITWISE(X & ~(Y | Z), merged(any, way), repeated(any, way), merged(twice, way));
}

// Those that exactly one cell of the unit has.
SPECIALISED by_units once_in_units(const bands *board) {
    const words32 *of = board->of;
    by_units found = {.columns =
                          just_once(in_any_band(board), TWO_OF_THREE(of[0], of[1], of[2]), DOWN)};
    UNROLLED(band, 3) {
        words32 any = merged(of[band], IN_TRIAD), twice = repeated(of[band], IN_TRIAD);
        found.rows.of[band] = just_once(any, twice, ACROSS);
        found.boxes.of[band] = just_once(any, twice, DOWN);
    }
    return found;
}

// The words at any slots.
SPECIALISED words32 at_slots(const bands *board, words32 slots) {
    return choose_words(words_sharing(slots, EACH_WORD(64)), look_up_words(board->of[2], slots),
                        look_up_words_in_two(board->of[0], board->of[1], slots));
}

// Exchanges rows and columns.
SPECIALISED bands turned(const bands *board) {
    bands other;
    UNROLLED(band, 3) {
        words32 cells = WORD_NUMBERS % 9 * 9 + WORD_NUMBERS / 9 + (uint16_t)(3 * band);
        other.of[band] = at_slots(board, in_band(SLOT_OF(cells)));
    }
    return other;
}

SPECIALISED word_set band_of(cell_set cells, int band) {
    return (word_set)(cells >> BAND_CELLS * band) & WHOLE_BAND;
}

// The cells that have any of the digits.
SPECIALISED cell_set cells_with(const bands *board, unsigned digits) {
    cell_set cells = 0;
    UNROLLED(band, 3)
        cells |= (cell_set)words_sharing(board->of[band], EACH_WORD(digits)) << BAND_CELLS * band;
    return cells;
}

SPECIALISED void add_to_cells(bands *board, unsigned digits, cell_set cells) {
    UNROLLED(band, 3)
        board->of[band] =
            choose_words(band_of(cells, band), board->of[band] | (uint16_t)digits, board->of[band]);
}

// The cells that have any digit.
SPECIALISED int count_cells_of(const bands *board) {
    return count_of(nonzero_words(board->of[0])) + count_of(nonzero_words(board->of[1])) +
           count_of(nonzero_words(board->of[2]));
}

static inline int count_candidates(const bands *board) {
    words32 counts =
        count_in_words(board->of[0]) + count_in_words(board->of[1]) + count_in_words(board->of[2]);
    int count = 0;
    for (int word = 0; word < BAND_CELLS; word++)
        count += counts[word];
    return count;
}
