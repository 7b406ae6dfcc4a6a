// Fish: the rule of passes/matrix/, on one digit's rows and columns.
#include "passes/digitwise/digits.h"
#include "passes/matrix/matrix.h"

static void find_fish(digit_batch *batch, int size) {
    if (!batch->has_suspects)
        batch->suspects = gk_digit_has_fish(batch->rivals, batch->truths);
    batch->has_suspects = true;
    lanes trying = batch->trying & batch->suspects;
    if (!any_lane(trying))
        return;
    lanes candidates[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        candidates[cell] = batch->truths[cell] | batch->rivals[cell];
    gk_find_fish(candidates, size, trying, batch->settled, batch->victims);
}

void gk_x_wing(digit_batch *batch) {
    find_fish(batch, 2);
}

void gk_swordfish(digit_batch *batch) {
    find_fish(batch, 3);
}

void gk_jellyfish(digit_batch *batch) {
    find_fish(batch, 4);
}
