#include "grids/position.h"

// The digits that at least one of some cells has, and that at least two have. Each word holds three
// cells of a row side by side, so most of the work is done for three columns at once.
typedef struct {
    uint64_t one, two;
} census;

enum { CELL_BITS = 16, TRIADS = CELLS / 3 };
#define IN_EACH_CELL UINT64_C(0x100010001)

static inline census merged(census a, census b, census c) {
    return (census){a.one | b.one | c.one,
                    a.two | b.two | c.two | (a.one & b.one) | ((a.one | b.one) & c.one)};
}

static inline census shifted(census some, int cells) {
    return (census){some.one >> CELL_BITS * cells, some.two >> CELL_BITS * cells};
}

static inline uint64_t wanted_of(census some, bool twice) {
    return twice ? some.two : some.one;
}

// Merges the three cells, and gives the result to each.
static inline uint64_t across(census triad, bool twice) {
    return (uint16_t)wanted_of(merged(triad, shifted(triad, 1), shifted(triad, 2)), twice) *
           IN_EACH_CELL;
}

static int diagonal_cell(int diagonal, int row) {
    return SIDE * row + (diagonal ? SIDE - 1 - row : row);
}

// For each cell, the digits that at least one cell has in any of its units; or, for `twice`, two.
__attribute__((always_inline)) static inline void in_units(const gradoku_marks *marks,
                                                           gradoku_variant variant, bool twice,
                                                           uint16_t found[CELLS + 1]) {
    census triads[SIDE][3], boxes[3][3];
    uint64_t columns[3], in_box[3][3];
#pragma GCC unroll 27
    for (int triad = 0; triad < TRIADS; triad++) {
        uint64_t word; // Its fourth cell is never looked at.
        memcpy(&word, marks->cells + 3 * triad - (triad == TRIADS - 1), sizeof word);
        triads[triad / 3][triad % 3] = (census){triad == TRIADS - 1 ? word >> CELL_BITS : word, 0};
    }
#pragma GCC unroll 9
    for (int box = 0; box < SIDE; box++) {
        int band = box / 3, stack = box % 3;
        boxes[band][stack] = merged(triads[3 * band][stack], triads[3 * band + 1][stack],
                                    triads[3 * band + 2][stack]);
        in_box[band][stack] = across(boxes[band][stack], twice);
    }
    for (int stack = 0; stack < 3; stack++)
        columns[stack] =
            wanted_of(merged(boxes[0][stack], boxes[1][stack], boxes[2][stack]), twice);
#pragma GCC unroll 9
    for (int row = 0; row < SIDE; row++) {
        uint64_t in_row = across(merged(triads[row][0], triads[row][1], triads[row][2]), twice);
        for (int stack = 0; stack < 3; stack++)
            memcpy(found + SIDE * row + 3 * stack,
                   &(uint64_t){in_row | in_box[row / 3][stack] | columns[stack]}, sizeof(uint64_t));
    }
    for (int diagonal = 0; variant == GRADOKU_DIAGONAL && diagonal < 2; diagonal++) {
        census all = {0};
        for (int row = 0; row < SIDE; row++)
            all = merged(all, (census){marks->cells[diagonal_cell(diagonal, row)], 0}, (census){0});
        for (int row = 0; row < SIDE; row++)
            found[diagonal_cell(diagonal, row)] |= (uint16_t)wanted_of(all, twice);
    }
}

// Unless the marks say, a cell is filled if it has one digit, which no cell in sight has.
static gradoku_grid filled_cells_of(const written_marks *marks, gradoku_variant variant) {
    if (marks->says_filled)
        return marks->filled;
    uint16_t shared[CELLS + 1], lone[CELLS];
    gradoku_grid grid;
    in_units(&marks->digits, variant, true, shared);
    for (int cell = 0; cell < CELLS; cell++) {
        uint16_t digits = marks->digits.cells[cell], rivals = (uint16_t)(digits - 1) | shared[cell];
        lone[cell] = (digits & rivals ? 0 : digits) | 1 << SIDE;
    }
#pragma GCC unroll 9
    for (int cell = 0; cell < CELLS; cell++)
        grid.cells[cell] = "123456789."[__builtin_ctz(lone[cell])];
    return grid;
}

void rule_out_others(const gradoku_grid *grid, const gradoku_marks *marks, gradoku_variant variant,
                     gradoku_marks *ruled_out) {
    static const uint16_t mark_of[16] = {0,  1,  2,  4,   8,
                                         16, 32, 64, 128, 256}; // By a letter's low half.
    uint16_t seen[CELLS + 1];
    gradoku_marks filled, others = marks ? other_digits(marks) : (gradoku_marks){{0}};
#pragma GCC unroll 9
    for (int cell = 0; cell < CELLS; cell++)
        filled.cells[cell] = mark_of[grid->cells[cell] & 15];
    in_units(&filled, variant, false, seen);
    for (int cell = 0; cell < CELLS; cell++) {
        uint16_t of_blank = seen[cell] | others.cells[cell];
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
