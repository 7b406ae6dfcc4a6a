#include "scales/se/direct.h"

#include "simd/counting.h"

// These passes remove nothing, so they use the batch's `victims` to note the digits to be placed.
static lanes place_noted(board_batch *batch) {
    lanes filled[CELLS], fired = NO_LANES;
    for (int cell = 0; cell < CELLS; cell++) {
        lanes noted = NO_LANES;
        UNROLLED(digit, DIGITS)
            noted |= batch->victims[digit][cell];
        filled[cell] = noted & batch->open[cell];
        batch->open[cell] &= ~noted;
        fired |= filled[cell];
        UNROLLED(digit, DIGITS) {
            batch->places[digit][cell] &= batch->victims[digit][cell] | ~noted;
            batch->victims[digit][cell] = NO_LANES;
        }
    }
    if (any_lane(fired))
        gk_place_filled(batch, filled);
    return fired;
}

lanes gk_se_last_value(board_batch *batch, lanes trying, pass_set settled) {
    (void)settled;
    lanes filled[CELLS] = {0}, fired = NO_LANES;
    for (int unit = 0; unit < CLASSIC_UNITS; unit++) {
        const uint8_t *cells = batch->geometry->unit_cells[unit];
        census open = {0};
        UNROLLED(position, 9)
            open = census_add(open, batch->open[cells[position]]);
        UNROLLED(position, 9)
            filled[cells[position]] |= batch->open[cells[position]] & trying & ~open.two;
        fired |= trying & open.one & ~open.two;
    }
    for (int cell = 0; cell < CELLS; cell++)
        batch->open[cell] &= ~filled[cell];
    if (any_lane(fired))
        gk_place_filled(batch, filled);
    return fired;
}

lanes gk_se_box_single(board_batch *batch, lanes trying, pass_set settled) {
    (void)settled;
    for (int digit = 0; digit < DIGITS; digit++) {
        for (int box = FIRST_BOX; box < CLASSIC_UNITS; box++) {
            int corner = cell_in_unit(box, 0);
            lanes alone = trying & ~census_of_nine(&batch->places[digit][corner], 1, 9).two;
            UNROLLED(position, 9) {
                int cell = corner + cell_in_unit(FIRST_BOX, position);
                batch->victims[digit][cell] = batch->places[digit][cell] & alone;
            }
        }
    }
    return place_noted(batch);
}

// Takes three boxes in a band or a stack. If one has the digit on a single line, and another has
// just one place for it off that line, the digit goes there. A triad is a line's cells in one box.
SPECIALISED void point_along(const lanes *places, lanes *noted, int line_step, int cell_step,
                             lanes trying) {
    census triads[3][3];
    UNROLLED(line, 3) {
        UNROLLED(box, 3) {
            const lanes *triad = places + line * line_step + box * 3 * cell_step;
            triads[line][box] = census_of_three(triad[0], triad[cell_step], triad[2 * cell_step]);
        }
    }
    UNROLLED(line, 3) {
        census off_line[3];
        UNROLLED(box, 3)
            off_line[box] =
                census_merge(triads[(line + 1) % 3][box], triads[(line + 2) % 3][box], (census){0});
        UNROLLED(box, 3) {
            lanes pointed_at = ~(off_line[(box + 1) % 3].one & off_line[(box + 2) % 3].one);
            lanes single = trying & pointed_at & ~off_line[box].two;
            UNROLLED(i, 6) { // The box's cells on the other two lines.
                int cell = (line + 1 + i / 3) % 3 * line_step + (box * 3 + i % 3) * cell_step;
                noted[cell] |= places[cell] & single;
            }
        }
    }
}

// Direct claiming (1.9) needs no pass: wherever it applies, this or a single in a box does too.
lanes gk_se_direct_pointing(board_batch *batch, lanes trying, pass_set settled) {
    (void)settled;
    for (int digit = 0; digit < DIGITS; digit++) {
        lanes *places = batch->places[digit], *noted = batch->victims[digit];
        for (int third = 0; third < 3; third++) {
            point_along(places + third * 27, noted + third * 27, 9, 1, trying);
            point_along(places + third * 3, noted + third * 3, 1, 9, trying);
        }
    }
    return place_noted(batch);
}

// The open candidates of one unit.
typedef struct {
    board_batch *batch;
    const uint8_t *cells;
    lanes spots[DIGITS][9];
    lanes unplaced[DIGITS];
} unit_view;

// Where a hidden set is `found`, its digits fill the cells that they `cover`. So a digit with just
// one place outside those cells goes there.
static void note_singles(const unit_view *view, const lanes cover[9], lanes found) {
    for (int digit = 0; digit < DIGITS; digit++) {
        census outside = {0};
        UNROLLED(position, 9)
            outside = census_add(outside, view->spots[digit][position] & ~cover[position]);
        lanes single = found & outside.one & ~outside.two;
        if (any_lane(single))
            UNROLLED(position, 9)
                view->batch->victims[digit][view->cells[position]] |=
                    view->spots[digit][position] & ~cover[position] & single;
    }
}

// Adds a digit's places to a `cover`. Returns the `hopeful` lanes where it has at most `size`.
SPECIALISED lanes widen(const unit_view *view, int size, int digit, lanes hopeful,
                        const lanes cover[9], lanes wider[9]) {
    UNROLLED(position, 9)
        wider[position] = cover[position] | view->spots[digit][position];
    return hopeful & view->unplaced[digit] & ~more_than(size, wider);
}

SPECIALISED void find_hidden_sets(const unit_view *view, int size) {
    for (int a = 0; a < DIGITS; a++) {
        for (int b = 0; b < a; b++) {
            lanes by_two[9], by_three[9];
            lanes two = widen(view, size, b, view->unplaced[a], view->spots[a], by_two);
            if (!any_lane(two))
                continue;
            if (size == 2)
                note_singles(view, by_two, two);
            for (int c = 0; size == 3 && c < b; c++) {
                lanes three = widen(view, size, c, two, by_two, by_three);
                if (any_lane(three))
                    note_singles(view, by_three, three);
            }
        }
    }
}

SPECIALISED lanes direct_hidden_sets(board_batch *batch, int size, lanes trying) {
    for (int unit = 0; unit < CLASSIC_UNITS; unit++) {
        unit_view view;
        view.batch = batch;
        view.cells = batch->geometry->unit_cells[unit];
        for (int digit = 0; digit < DIGITS; digit++) {
            lanes any = NO_LANES;
            UNROLLED(position, 9) {
                int cell = view.cells[position];
                any |= view.spots[digit][position] = batch->places[digit][cell] & batch->open[cell];
            }
            view.unplaced[digit] = any;
        }
        // A set that is all that the unit has left cannot uncover anything.
        lanes roomy = trying & more_than(size, view.unplaced);
        UNROLLED(digit, DIGITS)
            view.unplaced[digit] &= roomy;
        find_hidden_sets(&view, size);
    }
    return place_noted(batch);
}

lanes gk_se_direct_pair(board_batch *batch, lanes trying, pass_set settled) {
    (void)settled;
    return direct_hidden_sets(batch, 2, trying);
}

lanes gk_se_direct_triplet(board_batch *batch, lanes trying, pass_set settled) {
    (void)settled;
    return direct_hidden_sets(batch, 3, trying);
}
