#include "grids/position.h"

enum { ROWS = 0, COLUMNS = SIDE, BOXES = 2 * SIDE, DIAGONALS = 3 * SIDE, UNITS = DIAGONALS + 2 };

// Unrolled, so that each cell's units are constants.
#define FOR_EACH_CELL_OF(row)                                                                      \
    _Pragma("GCC unroll 9") for (int column = 0, cell = SIDE * (row); column < SIDE;               \
                                 column++, cell++)

static int diagonal_cell(int diagonal, int row) {
    return SIDE * row + (diagonal ? SIDE - 1 - row : row);
}

// For each cell, the digits that at least one cell has in any of its units; or, for `twice`, two.
__attribute__((always_inline)) static inline void
in_units(const gradoku_marks *marks, gradoku_variant variant, bool twice, gradoku_marks *found) {
    uint16_t one[UNITS] = {0}, two[UNITS] = {0};
    const uint16_t *wanted = twice ? two : one;
#define COUNT(unit, digits) (two[unit] |= one[unit] & (digits), one[unit] |= (digits))
#pragma GCC unroll 9
    for (int row = 0; row < SIDE; row++) {
        FOR_EACH_CELL_OF(row) {
            COUNT(ROWS + row, marks->cells[cell]);
            COUNT(COLUMNS + column, marks->cells[cell]);
            COUNT(BOXES + row / 3 * 3 + column / 3, marks->cells[cell]);
        }
    }
#pragma GCC unroll 9
    for (int row = 0; row < SIDE; row++) {
        FOR_EACH_CELL_OF(row)
            found->cells[cell] = wanted[ROWS + row] | wanted[COLUMNS + column] |
                                 wanted[BOXES + row / 3 * 3 + column / 3];
    }
    for (int diagonal = 0; variant == GRADOKU_DIAGONAL && diagonal < 2; diagonal++) {
        for (int row = 0; row < SIDE; row++)
            COUNT(DIAGONALS + diagonal, marks->cells[diagonal_cell(diagonal, row)]);
        for (int row = 0; row < SIDE; row++)
            found->cells[diagonal_cell(diagonal, row)] |= wanted[DIAGONALS + diagonal];
    }
}

// Unless the marks say, a cell is filled if it has one digit, which no cell in sight has.
static gradoku_grid filled_cells_of(const written_marks *marks, gradoku_variant variant) {
    if (marks->says_filled)
        return marks->filled;
    gradoku_marks shared;
    gradoku_grid grid;
    in_units(&marks->digits, variant, true, &shared);
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned digits = marks->digits.cells[cell];
        bool is_filled = !((digits & (digits - 1)) | (digits & shared.cells[cell])) & (digits != 0);
        grid.cells[cell] =
            (char)('.' + (('1' - '.' + __builtin_ctz(digits | 1U << SIDE)) & -is_filled));
    }
    return grid;
}

void rule_out_others(const gradoku_grid *grid, const gradoku_marks *marks, gradoku_variant variant,
                     gradoku_marks *ruled_out) {
    static const uint16_t mark_of[16] = {0,  1,  2,  4,   8,
                                         16, 32, 64, 128, 256}; // By a letter's low half.
    gradoku_marks filled, seen, others = marks ? other_digits(marks) : (gradoku_marks){{0}};
    for (int cell = 0; cell < CELLS; cell++)
        filled.cells[cell] = mark_of[grid->cells[cell] & 15];
    in_units(&filled, variant, false, &seen);
    for (int cell = 0; cell < CELLS; cell++) {
        uint16_t of_blank = seen.cells[cell] | others.cells[cell];
        ruled_out->cells[cell] = filled.cells[cell] ? filled.cells[cell] ^ ALL_DIGITS : of_blank;
    }
}

// Cells that are all single digits or blank are a grid that has gone wrong, and not marks.
static bool read_own_marks(span text, fault as_grid, written_marks *marks) {
    if (as_grid.kind && read_marks(text, marks))
        return marks->crowded > 0 || marks->says_filled || as_grid.kind == FAULT_PENCIL_MARKS;
    return text.size > CELLS && read_hodoku(text, marks);
}

fault read_position(span text, const reading *as_grid, const written_marks *beside,
                    gradoku_variant variant, gradoku_grid *grid, gradoku_marks *ruled_out) {
    written_marks own;
    fault problem = as_grid->fault;
    bool is_marks = read_own_marks(text, problem, &own);
    if (!is_marks && problem.kind && !(beside && problem.kind == FAULT_EMPTY)) {
        bool is_like_marks =
            problem.kind == FAULT_PENCIL_MARKS || problem.kind == FAULT_PENCIL_GRID;
        return is_like_marks ? (fault){FAULT_BAD_MARKS, 0} : problem;
    }
    const written_marks *marks = beside ? beside : is_marks ? &own : NULL;
    *grid = is_marks       ? filled_cells_of(&own, variant)
            : problem.kind ? filled_cells_of(beside, variant)
                           : as_grid->grid;
    rule_out_others(grid, marks ? &marks->digits : NULL, variant, ruled_out);
    return (fault){FAULT_NONE, 0};
}
