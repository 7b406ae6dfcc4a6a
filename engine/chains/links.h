// The strong links of one board, as sets of cells.
#ifndef GRADOKU_CHAINS_LINKS_H
#define GRADOKU_CHAINS_LINKS_H

#include "core/grid.h"
#include "lanes/isa.h"

// Strong links in cells. The tables are symmetric, and hold only where `partners` says so.
typedef struct {
    cell_set with_two, with_three;  // Open cells, by their number of candidates.
    uint16_t partners[DIGITS];      // Bit y of [x]: some cell is {x,y}.
    cell_set cells[DIGITS][DIGITS]; // The cells that are {x,y}.
    cell_set seen[DIGITS][DIGITS];  // The cells that see one of those.
} pair_cells;

// Strong links in units: a digit's only two places there.
typedef struct {
    int count;
    uint8_t ends[MAX_UNITS][2];
} digit_links;

void gk_find_pairs(pair_cells *pairs, const gk_geometry *geometry, const gk_board *board)
    PER_ISA(gk_find_pairs);

void gk_find_links(digit_links links[DIGITS], const gk_geometry *geometry, const gk_board *board)
    PER_ISA(gk_find_links);

// The cells that see at least one of `cells`.
static inline cell_set seeing_any(const gk_geometry *geometry, cell_set cells) {
    cell_set seen = 0;
    FOR_EACH_CELL(cell, cells)
        seen |= geometry->peers[cell];
    return seen;
}

#endif
