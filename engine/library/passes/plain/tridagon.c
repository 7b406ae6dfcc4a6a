// A tridagon is twelve cells that cannot be filled with just three digits: in each of four boxes,
// three that lie in different rows and columns, where an odd number of the four permutations are
// odd. So one of their other candidates, the guardians, is true.
#include "passes/plain/finder.h"

// The column of each row of a box. The first three are even.
static const int permutations[6][3] = {{0, 1, 2}, {1, 2, 0}, {2, 0, 1},
                                       {0, 2, 1}, {1, 0, 2}, {2, 1, 0}};

static void report(gk_finder *finder, const gk_set boxes[4], cell_set cells) {
    digit_set guardians = 0;
    cell_set guarded = 0;
    FOR_EACH_CELL(cell, cells) {
        digit_set others = gk_digits_in(finder->board, cell) & ~boxes->digits;
        guardians |= others;
        guarded |= others ? only_cell(cell) : 0;
    }
    bool is_one_digit = __builtin_popcount(guardians) == 1;
    if (!is_one_digit && !is_one_cell(guarded))
        return;
    gk_step step = {.reason = {"Tridagon: these cells cannot be filled with just {set0}: "
                               "{members0}; {members1}; {members2}; {members3}. ",
                               is_one_digit ? "Their only other candidate is {digit3}, in {others}"
                                            : "Only {other0} has other candidates"},
                    .type = is_one_cell(guarded) ? "one_cell" : "one_digit",
                    .sets = boxes,
                    .set_count = 4};
    add_cells(&step, cells & ~guarded);
    add_second_part(&step, guarded);
    add_digits(&step, boxes->digits);
    add_digits(&step, guardians);
    for (int i = 0; i < 4; i++)
        ADD(step, unit, boxes[i].unit);
    remove_digits(&step, is_one_cell(guarded) ? boxes->digits : 0, guarded);
    remove_digits(&step, is_one_digit ? guardians : 0,
                  seeing_all(finder->geometry, guarded, ALL_CELLS));
    gk_report_step(finder, &step);
}

// Chooses the cells of the boxes from the nth on, among the `holders` of all three digits.
static void choose_cells(gk_finder *finder, gk_set boxes[4], int nth, cell_set holders,
                         cell_set chosen, bool is_odd) {
    if (nth == 4 && is_odd)
        report(finder, boxes, chosen);
    for (int way = 0; nth < 4 && way < 6; way++) {
        boxes[nth].cells = 0;
        for (int row = 0; row < 3; row++)
            boxes[nth].cells |=
                only_cell(cell_in_unit(boxes[nth].unit, 3 * row + permutations[way][row]));
        if (!(boxes[nth].cells & ~holders))
            choose_cells(finder, boxes, nth + 1, holders, chosen | boxes[nth].cells,
                         is_odd != (way >= 3));
    }
}

void gk_plain_tridagon(gk_finder *finder) {
    for (digit_set digits = 0; digits < 1U << DIGITS; digits++) {
        if (__builtin_popcount(digits) != 3)
            continue;
        cell_set holders = ALL_CELLS;
        FOR_EACH_BIT(digit, digits)
            holders &= candidates_of(finder->board, digit);
        // The four boxes are those in neither the band nor the stack of a fifth.
        for (int fifth = 0; fifth < 9 && count_cells(holders) >= 12; fifth++) {
            gk_set boxes[4], *next = boxes;
            for (int box = 0; box < 9; box++)
                if (box / 3 != fifth / 3 && box % 3 != fifth % 3)
                    *next++ = (gk_set){0, digits, FIRST_BOX + box};
            choose_cells(finder, boxes, 0, holders, 0, false);
        }
    }
}
