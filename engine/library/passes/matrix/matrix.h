// The 9 x 9 matrices of candidates in which subsets and fish are found. In the solution, every row
// and every column of one holds exactly one true candidate.
#pragma once

#include "passes/catalogue.h"
#include "simd/vector.h"

typedef enum {
    NAKED,  // A unit's cells by digits.
    HIDDEN, // Its digits by cells.
    FISH,   // For one digit, the grid's rows by its columns, or the reverse.
} family;

// Entry (row, column) is the plane rows[row] + columns[column] of a batch's planes.
typedef struct {
    int rows[9], columns[9];
} matrix_layout;

typedef struct {
    lanes entries[9][9]; // Open candidates only.
    matrix_layout layout;
    lanes *victims; // Laid out as the entries were.
} matrix;

// Adds to `victims` what subsets of `size` rows remove from the lanes that are `trying`.
void gk_find_subsets(const matrix *in, family kind, int size, lanes trying, pass_set settled)
    PER_ISA(gk_find_subsets);

// The same for one digit's `candidates`, by rows and by columns.
void gk_find_fish(const lanes candidates[CELLS], int size, lanes trying, pass_set settled,
                  lanes victims[CELLS]) PER_ISA(gk_find_fish);

// The lanes in which a subset of some size, naked or hidden, has something to remove from a unit.
// The planes are those of a board_batch.
lanes gk_unit_has_subsets(const lanes *places, const lanes *truths, const uint8_t cells[9])
    PER_ISA(gk_unit_has_subsets);

// The same for the fish of one digit.
lanes gk_digit_has_fish(const lanes rivals[CELLS], const lanes truths[CELLS])
    PER_ISA(gk_digit_has_fish);
