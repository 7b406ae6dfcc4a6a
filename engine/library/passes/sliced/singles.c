// Hidden and naked singles, and the placing of digits, which is also how a puzzle starts.
//
// Loads and stores bound the speed here. So the cells where a digit is placed are never written
// down: a plane for each unit is enough to tell them again.
#include "passes/sliced/boards.h"
#include "simd/counting.h"

// What a round does with one digit.
typedef struct {
    lanes crowded[MAX_UNITS]; // The units in which it is not a hidden single.
    lanes taken[MAX_UNITS];   // Those in which it is placed.
} digit_round;

// The loops over bands leave out the diagonals, whose cells are then done again.
#define FOR_EACH_ON_DIAGONALS(cell, geometry)                                                      \
    if ((geometry)->diagonal)                                                                      \
        UNROLLED(which, 2)                                                                         \
            UNROLLED(i, 9)                                                                         \
                for (int cell = cell_in_unit(DIAGONAL + which, i); cell >= 0; cell = -1)

// The nth of five units of a cell on a diagonal. Only the centre's last two differ.
SPECIALISED int unit_of(int cell, int nth) {
    int first = cell % 10 == 0 ? DIAGONAL : ANTIDIAGONAL;
    int units[] = {FIRST_ROW + row_of(cell), FIRST_COLUMN + column_of(cell),
                   FIRST_BOX + box_of(cell), first, cell == CELLS / 2 ? ANTIDIAGONAL : first};
    return units[nth];
}

// For such a cell: the lanes in which the digit is a hidden single there, if it has the digit.
SPECIALISED lanes is_alone(const digit_round *round, int cell) {
    lanes crowded = ALL_LANES;
    UNROLLED(nth, DIAGONAL_UNITS_EACH)
        crowded &= round->crowded[unit_of(cell, nth)];
    return ~crowded;
}

static inline void find_crowded(const gk_geometry *geometry, const lanes *restrict places,
                                lanes trying, lanes *restrict crowded) {
    for (int column = 0; column < 9; column++)
        crowded[FIRST_COLUMN + column] = census_of_nine(places + column, 9, 27).two | ~trying;
    for (int first = 0; first < 9; first += 3) {
        census triads[3][3];
        UNROLLED(row, 3) {
            UNROLLED(stack, 3) {
                const lanes *triad = places + (first + row) * 9 + stack * 3;
                triads[row][stack] = census_of_three(triad[0], triad[1], triad[2]);
            }
            crowded[FIRST_ROW + first + row] =
                census_merge(triads[row][0], triads[row][1], triads[row][2]).two | ~trying;
        }
        UNROLLED(stack, 3)
            crowded[FIRST_BOX + first + stack] =
                census_merge(triads[0][stack], triads[1][stack], triads[2][stack]).two | ~trying;
    }
    if (geometry->diagonal) {
        crowded[DIAGONAL] = census_of_nine(places, 10, 30).two | ~trying;
        crowded[ANTIDIAGONAL] = census_of_nine(places + 8, 8, 24).two | ~trying;
    }
}

// Finds the units in which the digit is placed. Its hidden singles are added to the `filled` cells;
// or else it is placed in all of those that have it. Cells that were filled before are among them,
// which is harmless and cheaper than leaving them out.
SPECIALISED void find_taken(const gk_geometry *geometry, const lanes *restrict places,
                            digit_round *restrict round, lanes *restrict filled, bool is_hidden) {
    const lanes *crowded = round->crowded;
    lanes *taken = round->taken, in_column[9] = {0};
    for (int first = 0; first < 9; first += 3) {
        lanes in_row[3] = {0};
        UNROLLED(stack, 3) {
            lanes placed[3][3], upright[3];
            UNROLLED(i, 3) {
                int column = stack * 3 + i;
                UNROLLED(row, 3) {
                    int cell = (first + row) * 9 + column;
                    if (!is_hidden) {
                        placed[row][i] = places[cell] & filled[cell];
                        continue;
                    }
                    placed[row][i] = unless_both(places[cell], crowded[FIRST_ROW + first + row],
                                                 crowded[FIRST_COLUMN + column] &
                                                     crowded[FIRST_BOX + first + stack]);
                    filled[cell] |= placed[row][i];
                }
                upright[i] = any_of_three(placed[0][i], placed[1][i], placed[2][i]);
                in_column[column] |= upright[i];
            }
            UNROLLED(row, 3)
                in_row[row] |= any_of_three(placed[row][0], placed[row][1], placed[row][2]);
            taken[FIRST_BOX + first + stack] = any_of_three(upright[0], upright[1], upright[2]);
            FORGET_LOADS();
        }
        UNROLLED(row, 3)
            taken[FIRST_ROW + first + row] = in_row[row];
    }
    UNROLLED(column, 9)
        taken[FIRST_COLUMN + column] = in_column[column];
    taken[DIAGONAL] = taken[ANTIDIAGONAL] = NO_LANES;
    FOR_EACH_ON_DIAGONALS(cell, geometry) {
        lanes placed = places[cell] & (is_hidden ? is_alone(round, cell) : filled[cell]);
        if (is_hidden)
            filled[cell] |= placed;
        UNROLLED(nth, DIAGONAL_UNITS_EACH)
            if (is_hidden || unit_of(cell, nth) >= DIAGONAL)
                taken[unit_of(cell, nth)] |= placed;
    }
}

// A cell that is being filled keeps the digit only if it is placed there. Every other cell keeps it
// unless one of its units is taken.
SPECIALISED void update_places(const gk_geometry *geometry, lanes *restrict places,
                               const digit_round *restrict round, const lanes *restrict filled,
                               bool is_hidden) {
    lanes on_diagonals[2][9];
    FOR_EACH_ON_DIAGONALS(cell, geometry) {
        lanes lost = filled[cell];
        UNROLLED(nth, DIAGONAL_UNITS_EACH)
            lost |= round->taken[unit_of(cell, nth)];
        on_diagonals[which][i] =
            places[cell] & ((is_hidden ? is_alone(round, cell) : filled[cell]) | ~lost);
    }
    const lanes *crowded = round->crowded, *taken = round->taken;
    for (int first = 0; first < 9; first += 3) {
        UNROLLED(column, 9) {
            int box = FIRST_BOX + first + column / 3;
            UNROLLED(row, 3) {
                int cell = (first + row) * 9 + column;
                lanes free = unless_either(places[cell], taken[FIRST_ROW + first + row],
                                           taken[FIRST_COLUMN + column] | taken[box]);
                lanes placed = is_hidden
                                   ? unless_both(places[cell], crowded[FIRST_ROW + first + row],
                                                 crowded[FIRST_COLUMN + column] & crowded[box])
                                   : places[cell];
                places[cell] = choose_lanes(filled[cell], placed, free);
            }
        }
    }
    FOR_EACH_ON_DIAGONALS(cell, geometry)
        places[cell] = on_diagonals[which][i];
}

void gk_place_filled(board_batch *batch, lanes filled[CELLS]) {
    for (int digit = 0; digit < DIGITS; digit++) {
        digit_round round;
        find_taken(batch->geometry, batch->places[digit], &round, filled, false);
        update_places(batch->geometry, batch->places[digit], &round, filled, false);
    }
}

void gk_start_boards(board_batch *batch, gk_puzzles puzzles, const uint16_t *which, int count) {
    batch->proved = NULL;
    gk_read_grids(planes_of_batch(batch), batch->open, puzzles, which, count);
    lanes clues[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        clues[cell] = ~batch->open[cell];
    gk_place_filled(batch, clues);
}

// Marks the cells as filled, and returns the lanes in which one of them was open.
static lanes fill_cells(board_batch *batch, const lanes cells[CELLS]) {
    lanes changed = NO_LANES;
    for (int cell = 0; cell < CELLS; cell++) {
        changed |= batch->open[cell] & cells[cell];
        batch->open[cell] &= ~cells[cell];
    }
    return changed;
}

// A cell with exactly one candidate must hold it.
lanes gk_naked_single(board_batch *batch, lanes trying, pass_set settled) {
    (void)settled;
    lanes singles[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        census digits =
            census_of_nine(ALL_PLANES(batch->places) + cell, SET_PLANES, 3 * SET_PLANES);
        singles[cell] = trying & batch->open[cell] & ~digits.two;
    }
    lanes fired = fill_cells(batch, singles);
    if (any_lane(fired))
        gk_place_filled(batch, singles);
    return fired;
}

// A digit with exactly one place in a unit must go there.
lanes gk_hidden_single(board_batch *batch, lanes trying, pass_set settled) {
    (void)settled;
    digit_round rounds[DIGITS];
    lanes filled[CELLS] = {0};
    for (int digit = 0; digit < DIGITS; digit++) {
        find_crowded(batch->geometry, batch->places[digit], trying, rounds[digit].crowded);
        find_taken(batch->geometry, batch->places[digit], &rounds[digit], filled, true);
    }
    for (int digit = DIGITS - 1; digit >= 0; digit--) // The last are still in the fastest cache.
        update_places(batch->geometry, batch->places[digit], &rounds[digit], filled, true);
    return fill_cells(batch, filled);
}
