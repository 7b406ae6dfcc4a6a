// Empty rectangles. A box has its places in one row and one column, so the digit is in one of the
// two. A column outside the box has just two places, one of them in that row. If the other is not
// true, the box's column has the digit; so the cell where those two cross does not.
#include "passes/digitwise/digits.h"
#include "simd/counting.h"

// The next line but so many of the same band or stack, going round.
static int in_same_third(int line, int step) {
    return line / 3 * 3 + (line + step) % 3;
}

static void find_in_view(const digit_view *view, lanes *victims) {
    // By two rows, and by stack: whether a column there has just its places in those rows.
    lanes linked[9][9][3] = {0};
    for (int column = 0; column < 9; column++) {
        lanes places[9];
        UNROLLED(row, 9)
            places[row] = view->places[row][column];
        lanes is_strong = ~more_than(2, places);
        UNROLLED(row, 9)
            UNROLLED(other, row / 3 * 3)
                linked[row][other][column / 3] |= places[row] & places[other] & is_strong;
    }
    for (int row = 0; row < 9; row++) {
        const lanes *next = view->places[in_same_third(row, 1)],
                    *last = view->places[in_same_third(row, 2)];
        for (int column = 0; column < 9; column++) {
            int left = in_same_third(column, 1), right = in_same_third(column, 2);
            lanes is_cross = (view->places[row][left] | view->places[row][right]) &
                             (next[column] | last[column]) &
                             ~(next[left] | next[right] | last[left] | last[right]);
            UNROLLED(step, 6) {
                int other = (row / 3 * 3 + 3 + step) % 9;
                const lanes *stacks = row > other ? linked[row][other] : linked[other][row];
                victims[cell_in_view(view, other, column)] |=
                    is_cross & view->places[other][column] &
                    (stacks[(column / 3 + 1) % 3] | stacks[(column / 3 + 2) % 3]);
            }
        }
    }
}

void gk_empty_rectangle(digit_batch *batch) {
    for (int turned = 0; turned < 2; turned++) {
        digit_view view;
        view_digits(batch, turned, &view);
        find_in_view(&view, batch->victims);
    }
}
