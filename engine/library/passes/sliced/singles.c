// Hidden and naked singles, and the placing of digits, which is also how a puzzle starts.
#include "passes/sliced/boards.h"
#include "simd/counting.h"

// Removes one digit from the peers of the cells where it is `placed`, and notes the boxes that
// hold those cells.
static inline void place_digit(lanes *restrict places, const lanes *restrict placed, bool diagonal,
                               lanes in_box[restrict 9]) {
    lanes in_column[9];
    UNROLLED(column, 9) {
        in_column[column] = placed[column];
        UNROLLED(row, 8)
            in_column[column] |= placed[9 + row * 9 + column];
    }
    for (int band = 0; band < 3; band++) {
        const lanes *from = placed + band * 27;
        lanes in_row[3] = {0};
        lanes in_stack[3] = {0};
        UNROLLED(row, 3) {
            UNROLLED(stack, 3) {
                const lanes *triad = from + row * 9 + stack * 3;
                lanes in_triad = triad[0] | triad[1] | triad[2];
                in_row[row] |= in_triad;
                in_stack[stack] |= in_triad;
            }
        }
        lanes *to = places + band * 27;
        UNROLLED(column, 9) {
            lanes nearby = in_column[column] | in_stack[column / 3];
            UNROLLED(row, 3) {
                int cell = row * 9 + column;
                to[cell] = from[cell] | (to[cell] & ~(nearby | in_row[row]));
            }
        }
        UNROLLED(stack, 3)
            in_box[band * 3 + stack] = in_stack[stack];
    }
    for (int unit = DIAGONAL; diagonal && unit <= ANTIDIAGONAL; unit++) {
        lanes in_unit = NO_LANES;
        UNROLLED(position, 9)
            in_unit |= placed[cell_in_unit(unit, position)];
        UNROLLED(position, 9) {
            int cell = cell_in_unit(unit, position);
            places[cell] &= placed[cell] | ~in_unit;
        }
    }
}

void gk_place_filled(board_batch *batch, const lanes filled[CELLS]) {
    for (int digit = 0; digit < DIGITS; digit++) {
        lanes placed[CELLS];
        lanes in_box[9];
        for (int row = 0; row < CELLS; row += 9)
            UNROLLED(column, 9)
                placed[row + column] = batch->places[digit][row + column] & filled[row + column];
        place_digit(batch->places[digit], placed, batch->geometry->diagonal, in_box);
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

// Finds the places of one digit that are alone in some unit, and adds them to `found` too. Cells
// that already hold the digit are among them, which is harmless and cheaper than leaving them out.
static inline void find_lone_places(const lanes *restrict places, lanes trying, bool diagonal,
                                    lanes *restrict lone, lanes *restrict found) {
    lanes crowded_column[9];
    UNROLLED(column, 9)
        crowded_column[column] = census_of_nine(places + column, 9, 27).two;
    for (int first = 0; first < CELLS; first += 27) {
        const lanes *band = places + first;
        census box[3];
        lanes crowded_row[3];
        UNROLLED(row, 3) {
            census triads[3];
            UNROLLED(stack, 3) {
                const lanes *triad = band + row * 9 + stack * 3;
                triads[stack] = census_of_three(triad[0], triad[1], triad[2]);
                box[stack] = row ? census_add(box[stack], triads[stack].one) : triads[stack];
                box[stack].two |= triads[stack].two;
            }
            crowded_row[row] = census_merge(triads[0], triads[1], triads[2]).two;
        }
        UNROLLED(row, 3)
            crowded_row[row] |= ~trying;
        UNROLLED(column, 9) {
            lanes crowded = (crowded_column[column] & box[column / 3].two) | ~trying;
            UNROLLED(row, 3) {
                int cell = first + row * 9 + column;
                lone[cell] = places[cell] & ~(crowded & crowded_row[row]);
                found[cell] |= lone[cell];
            }
        }
    }
    for (int unit = DIAGONAL; diagonal && unit <= ANTIDIAGONAL; unit++) {
        int step = cell_in_unit(unit, 1) - cell_in_unit(unit, 0);
        lanes alone = trying & ~census_of_nine(places + cell_in_unit(unit, 0), step, 3 * step).two;
        UNROLLED(position, 9) {
            int cell = cell_in_unit(unit, position);
            lone[cell] |= places[cell] & alone;
            found[cell] |= lone[cell];
        }
    }
}

// A digit with exactly one place in a unit must go there.
lanes gk_hidden_single(board_batch *batch, lanes trying, pass_set settled) {
    (void)settled;
    bool diagonal = batch->geometry->diagonal;
    lanes found[CELLS] = {0};
    lanes in_box[DIGITS][9];
    for (int digit = 0; digit < DIGITS; digit++) {
        lanes lone[CELLS];
        find_lone_places(batch->places[digit], trying, diagonal, lone, found);
        place_digit(batch->places[digit], lone, diagonal, in_box[digit]);
    }
    // Only now may the filled cells lose their other digits, or those would be judged on a changed
    // board. A digit placed in a box has no other place there, so it is the rest that must go.
    for (int box = 0; box < 9; box++) {
        int corner = cell_in_unit(FIRST_BOX + box, 0);
        for (int digit = 0; digit < DIGITS; digit++) {
            lanes unplaced = ~in_box[digit][box];
            UNROLLED(position, 9) {
                int cell = corner + cell_in_unit(FIRST_BOX, position);
                batch->places[digit][cell] &= ~(found[cell] & unplaced);
            }
        }
    }
    return fill_cells(batch, found);
}
