// One puzzle, as text and as pencil marks.
#pragma once

#include "grid/geometry.h"

enum { BLANK = -1 };

// The digit, 0 to 8, or BLANK.
static inline int digit_at(const gradoku_grid *grid, int cell) {
    char text = grid->cells[cell];
    return text >= '1' && text <= '9' ? text - '1' : BLANK;
}

typedef struct {
    uint8_t cell;
    uint8_t digit;
} gk_candidate;

static inline gk_candidate candidate_at(int cell, int digit) {
    return (gk_candidate){(uint8_t)cell, (uint8_t)digit};
}

// Puzzles as the kernels take them in. One that rules candidates out is a position.
typedef struct {
    const gradoku_grid *grids;
    const gradoku_marks *ruled_out; // Null if none does.
} gk_puzzles;

int gk_count_clues(const gradoku_grid *grid);
cell_set gk_clue_cells(const gradoku_grid *grid);

// Finds two equal clues that see each other, and gives their cells in reading order.
bool gk_find_conflict(const gk_geometry *geometry, const gradoku_grid *grid, int cells[2]);

// The status of a puzzle with so many solutions, counted to two at least. Clashing clues are rare,
// so they are looked for only when there is no solution.
static inline gradoku_status gk_status_of(const gk_geometry *geometry, const gradoku_grid *puzzle,
                                          uint64_t solutions) {
    if (solutions > 0)
        return solutions == 1 ? GRADOKU_OK : GRADOKU_MULTIPLE;
    return gk_find_conflict(geometry, puzzle, (int[2]){0}) ? GRADOKU_CONFLICT : GRADOKU_UNSOLVABLE;
}

// A puzzle part of the way through. A filled cell stays among the places of its digit, and of no
// other, so a finished board spells out its solution.
typedef struct {
    cell_set places[DIGITS];
    cell_set open;
} gk_board;

static inline cell_set candidates_of(const gk_board *board, int digit) {
    return board->places[digit] & board->open;
}

// Bit n stands for digit n.
static inline unsigned digits_in(const gk_board *board, int cell) {
    unsigned digits = 0;
    UNROLLED(digit, DIGITS) {
        // Reading one byte is much quicker than shifting 128 bits.
        const uint8_t *bytes = (const uint8_t *)&board->places[digit];
        digits += (bytes[cell >> 3] & (1U << (cell & 7))) << digit;
    }
    return digits >> (cell & 7);
}

// The board with the grid's digits placed. They must not conflict.
gk_board gk_board_of(const gk_geometry *geometry, const gradoku_grid *grid);

// The same for one of some puzzles, less any candidates that it rules out.
gk_board gk_board_of_puzzle(const gk_geometry *geometry, gk_puzzles puzzles, int puzzle);

// --- Reading and changing the pencil marks ---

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
