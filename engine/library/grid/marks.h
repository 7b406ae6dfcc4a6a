// Reading and changing the pencil marks of one board.
#ifndef GRADOKU_GRID_MARKS_H
#define GRADOKU_GRID_MARKS_H

#include "grid/grid.h"

enum { NO_UNIT = -1 };

// Bit n stands for digit n.
typedef unsigned digit_set;

// A group of candidates of which exactly one is true: those of a digit within a unit, or else those
// of a cell.
typedef struct {
    int8_t unit;   // Or NO_UNIT.
    uint8_t digit; // With a unit.
    uint8_t cell;  // Without one.
} gk_group;

static inline bool same_candidate(gk_candidate a, gk_candidate b) {
    return a.cell == b.cell && a.digit == b.digit;
}

static inline gk_group cell_group(int cell) {
    return (gk_group){.unit = NO_UNIT, .cell = (uint8_t)cell};
}

static inline gk_group unit_group(int unit, int digit) {
    return (gk_group){.unit = (int8_t)unit, .digit = (uint8_t)digit};
}

static inline bool is_one_cell(cell_set set) {
    return set && !(set & (set - 1));
}

static inline bool is_two_cells(cell_set set) {
    return is_one_cell(set & (set - 1));
}

static inline bool has_candidate(const gk_board *board, gk_candidate candidate) {
    return has_cell(candidates_of(board, candidate.digit), candidate.cell);
}

// A unit that holds both cells, which must see each other.
static inline int shared_unit(const gk_geometry *geometry, int cell, int other) {
    return __builtin_ctz(geometry->unit_bits[cell] & geometry->unit_bits[other]);
}

// The cell's candidates: none, if it is filled.
digit_set gk_digits_in(const gk_board *board, int cell);

// The open cells with exactly `count` candidates, which is at most 3.
cell_set gk_cells_with(const gk_board *board, int count);

// Lists the candidates that could fill the group, and returns how many there are.
int gk_group_candidates(const gk_geometry *geometry, const gk_board *board, gk_group group,
                        gk_candidate candidates[DIGITS]);

void gk_place_candidate(const gk_geometry *geometry, gk_board *board, gk_candidate candidate);
void gk_remove_candidate(gk_board *board, gk_candidate candidate);

// Finds a group that is not filled and has no candidate left.
bool gk_find_contradiction(const gk_geometry *geometry, const gk_board *board, gk_group *group);

// The filled cells, with '.' for the open ones.
gradoku_grid gk_filled_cells(const gk_board *board);

#endif
