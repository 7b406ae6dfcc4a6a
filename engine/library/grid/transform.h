// The rearrangements and relabellings that turn a puzzle into an equivalent one.
#pragma once

#include "grid/grid.h"
#include "grid/random.h"

static const uint8_t orders_of_three[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                              {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

typedef struct {
    uint8_t sources[CELLS]; // The cell from which each cell takes its content.
    uint8_t labels[DIGITS]; // What each digit becomes.
} gk_transform;

// Drawn evenly from all that keep the variant's units: 3,359,232 rearrangements for classic
// Sudoku or 96 for diagonal, times the relabellings.
gk_transform gk_random_transform(gk_random *random, gradoku_variant variant);

// Blanks come out as '.'.
gradoku_grid gk_transform_grid(const gk_transform *transform, const gradoku_grid *grid);

// One form for all equivalent grids: the least, compared row by row with a blank lowest. Blanks
// come out as '.'. The grid need not be a sound puzzle.
gradoku_grid gk_canonical_form(gradoku_variant variant, const gradoku_grid *grid);

// The same form, found far sooner. False, and nothing is written, unless the grid is a classic
// solution.
bool gk_form_of_solution(const gradoku_grid *grid, gradoku_grid *form);
