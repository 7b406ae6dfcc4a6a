// What the subsets and the fish keep about a board. cuts.c has the argument.
#pragma once

#include "passes/packed/bands.h"

typedef struct {
    uint8_t matrix; // A unit, or for fish a digit.
    uint8_t rest;   // The matrix's open columns that are not among these.
    uint16_t columns;
} cut;

enum { MOST_CUTS = 256 };

typedef struct {
    int count;
    cut of[MOST_CUTS];
} cut_list;

typedef struct {
    words32 unit_truths[9]; // By position, with a word for each unit.
    bands row_truths[9];    // For each row, its cell in column n, all along row n.
    cut_list in_units, of_digits;
} cut_search;
