// An almost locked set is n open cells of a unit with n + 1 digits: it does without exactly one of
// them. If two sets cannot both have the digit x, that is called restricted.
#pragma once

#include "passes/plain/finder.h"

enum { MOST_SETS = 1 << 9 }; // Of a unit.

// Bit n of `positions` stands for the nth cell of the unit.
typedef struct {
    uint16_t positions, digits;
} subset;

static inline cell_set cells_at(const gk_geometry *geometry, int unit, unsigned positions) {
    cell_set cells = 0;
    FOR_EACH_BIT(position, positions)
        cells |= only_cell(geometry->unit_cells[unit][position]);
    return cells;
}

// Lists every way to choose some of the open cells of a unit that are `among` those, up to the
// `largest` number, and returns how many there are.
int gk_list_subsets(const gk_finder *finder, int unit, cell_set among, int largest,
                    subset list[MOST_SETS]);

// The same for just those that are almost locked. A set in two units is listed with the first.
int gk_find_almost_locked(const gk_finder *finder, int unit, int largest, subset list[MOST_SETS]);

// For patterns of two sets, with so many cells together. A round tells each removal with the first
// that gives it, so there the smallest go first.
static inline void try_by_size(gk_finder *finder,
                               void (*try_sizes)(gk_finder *finder, int fewest, int most)) {
    enum { MOST_CELLS = 2 * (DIGITS - 1) };
    int sizes_at_once = finder->listener && !finder->only_lists ? 1 : MOST_CELLS;
    for (int size = 2; size <= MOST_CELLS; size += sizes_at_once)
        try_sizes(finder, size, size + sizes_at_once - 1);
}
