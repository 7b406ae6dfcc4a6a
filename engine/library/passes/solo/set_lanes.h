// Almost locked sets, one to a lane, and how each cell stands to them.
#ifndef GRADOKU_PASSES_SOLO_SET_LANES_H
#define GRADOKU_PASSES_SOLO_SET_LANES_H

#include "passes/solo/almost_locked.h"

typedef struct {
    // By digit: the sets that have the digit, and in which this cell sees every place of it. For a
    // digit that the cell lacks, it is all the sets that the cell is not in.
    lanes in_sight[DIGITS];
    lanes unrestricted; // The sets whose spare the cell has, but does not have in sight.
} cell_view;

typedef struct {
    const set_word *sets;
    int count;
    lanes with_cell[CELLS], with_truth[DIGITS], with_spare[DIGITS];
    lanes with_lone[DIGITS]; // The sets in which the digit is lone: a truth, and nowhere a rival.
    cell_view from[CELLS];
    const cell_view *from_truth[UNIT_SLOTS][DIGITS]; // The same, by a unit and the true digit.
} set_lanes;

// Takes as many sets as fit, from the `first` on.
void gk_load_sets(set_lanes *part, const almost_locked_sets *list, int first,
                  const gk_geometry *geometry, const candidate_graph *graph) PER_ISA(gk_load_sets);

#endif
