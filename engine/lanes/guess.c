// Chooses where the search branches.
#include "lanes/counting.h"
#include "lanes/nodes.h"

enum { SCORE_BITS = 5 };

static void clear_taken_cells(node_batch *batch) {
    for (int cell = 0; cell < CELLS; cell++)
        UNROLLED(digit, DIGITS)
            batch->candidates[cell][digit] &=
                ~(batch->taken[cell] & batch->unplaced[digit][box_of(cell)]);
}

lanes gk_choose_guesses(node_batch *batch) {
    clear_taken_cells(batch);
    lanes open[CELLS], pairs[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        open[cell] = census_of_nine(batch->candidates[cell], 1, 3).two;
        pairs[cell] = open[cell] & ~more_than(2, batch->candidates[cell]);
    }
    lanes todo = ALL_LANES;
    for (int bit = 0; bit < 16; bit++)
        batch->guess[bit] = NO_LANES;
    for (int turn = 0; turn < 2; turn++)
        for (int cell = 0; cell < CELLS; cell++) {
            lanes pick = todo & (turn ? open : pairs)[cell];
            todo &= ~pick;
            UNROLLED(bit, 7)
                if ((cell >> bit) & 1)
                    batch->guess[bit] |= pick;
        }
    return ~todo;
}
