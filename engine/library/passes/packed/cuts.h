// What the subsets and the fish keep about a board. subsets.c has the argument.
#pragma once

#include "passes/packed/bands.h"

// The columns that some rows cover, and from MATRIX_AT on their matrix: a unit, or for fish a
// digit.
typedef uint16_t cut;

enum { MATRIX_AT = 9, MOST_CUTS = 256 };

typedef struct {
    int count;
    cut of[MOST_CUTS + 32];
    uint8_t open[CLASSIC_UNITS]; // By matrix: how many rows.
} cut_list;

typedef struct {
    words32 unit_slots[CLASSIC_UNITS]; // By position.
    word_set unit_cells[CLASSIC_UNITS][3];
    words32 unit_truths[9]; // By position, with a word for each unit.
    bands row_truths[9];    // For each row, its cell in column n, all along row n.
    cut_list in_units, of_digits;
} cut_search;

// Fills in the tables that are the same for every puzzle.
void gk_prepare_cuts(cut_search *search, const gk_geometry *geometry) PER_ISA(gk_prepare_cuts);
