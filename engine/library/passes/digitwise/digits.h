// The passes that look at one digit at a time. Most digits are as they were when such a pass last
// found nothing in them, so here a lane is not a puzzle, but one digit of one puzzle that has
// changed.
//
// The solution is known. A digit's places that are not true are its rivals, and only they can go.
#pragma once

#include "grid/geometry.h"
#include "passes/kernels.h"
#include "simd/cell_vector.h"

// A set of a digit's true places, each known by its row.
typedef lanes row_set[9];

// The links of one digit. See x_chains.c.
typedef struct {
    row_set owner[MAX_UNITS + 1]; // The true place that lies in each unit.
    row_set forces[CELLS];        // The true places whose partner this rival is.
    row_set opposes[CELLS];       // Those with a partner that sees this cell.
    row_set knocks_out[9];        // [s][t]: a partner of s sees t.
    row_set clashes[9];           // [s][t]: a partner of s sees a partner of t.
} digit_graph;

typedef struct {
    cell_vector truths, rivals;
} digit_sets;

typedef struct digit_batch {
    digit_sets sets[LANES + 1];                   // By lane. The planes are these, sliced.
    lanes truths[SET_PLANES], rivals[SET_PLANES]; // Of open cells only.
    lanes victims[SET_PLANES];                    // Clear before each pass.
    lanes trying;                                 // Only these are heeded,
    pass_set settled; // and there these passes are known to find nothing.
    const gk_geometry *geometry;
    // The rest is worked out by the first pass that needs them.
    bool has_suspects, has_graph, has_chain_victims[2];
    lanes suspects; // Where a fish of some size has something to remove.
    digit_graph graph;
    lanes chain_victims[2][CELLS];
} digit_batch;

// What the chains on one digit remove: those of two strong links at most, or of any length.
const lanes *gk_chain_victims(digit_batch *batch, bool any_length) PER_ISA(gk_chain_victims);

// The open places by row and column; or, if it is `turned`, by column and row.
typedef struct {
    bool turned;
    lanes places[9][9];
} digit_view;

static inline int cell_in_view(const digit_view *view, int row, int column) {
    return view->turned ? column * 9 + row : row * 9 + column;
}

static inline void view_digits(const digit_batch *batch, bool turned, digit_view *view) {
    view->turned = turned;
    for (int row = 0; row < 9; row++)
        UNROLLED(column, 9)
            view->places[row][column] = batch->truths[cell_in_view(view, row, column)] |
                                        batch->rivals[cell_in_view(view, row, column)];
}
