// Puzzles that a program passes one by one, as strings, and not in a file.
#pragma once

#include "grids/marks.h"

// Why one is malformed. Wherever a pointer to this is taken, it may be null.
typedef struct {
    char text[128];
} refusal;

// Says why, and returns false.
bool refuse(refusal *why, const char *format, ...) PRINTF_LIKE(2);

// The usual case, in a loop that compilers vectorise: each byte is `zero` plus 0 to 9, or `blank`.
static inline bool read_plainly(const char *bytes, char zero, char blank,
                                gradoku_grid *restrict grid) {
    uint8_t strays = 0;
    for (int cell = 0; cell < GRADOKU_CELLS; cell++) {
        uint8_t digit = (uint8_t)((bytes[cell] - zero) & -(bytes[cell] != blank));
        strays |= digit > 9;
        grid->cells[cell] = (char)('0' + digit - (('0' - '.') & -(digit == 0)));
    }
    return !strays;
}

// Reads 81 cells, which may be spaced out. A text with null data is missing. Unless `inside` is
// LIKE_NOTHING, such a grid may stand inside a longer text. A malformed one gives all zero bytes.
void read_given(span text, likeness inside, gradoku_grid *grid, refusal *why);

// After that, makes a position of the grid. `beside` may be null. A puzzle that is missing is
// filled in from its marks.
void read_given_position(span text, const written_marks *beside, gradoku_variant variant,
                         gradoku_grid *grid, gradoku_marks *ruled_out);

// Reads marks that were given apart. False if they are malformed.
bool read_given_marks(span text, written_marks *found, refusal *why);
