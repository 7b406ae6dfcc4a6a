// A bivalue universal grave is a board on which each open cell has two candidates, and each digit
// two places in a unit, or none. Taking the other candidate everywhere turns any solution of it
// into a second. So if one candidate is all that keeps a board from being one, that candidate is
// true.
#include "passes/plain/finder.h"

static bool has_places_in_pairs(const gk_geometry *geometry, const gk_board *board) {
    for (int digit = 0; digit < DIGITS; digit++) {
        for (int unit = 0; unit < geometry->unit_count; unit++) {
            cell_set places = candidates_of(board, digit) & geometry->unit_sets[unit];
            if (places && !is_two_cells(places))
                return false;
        }
    }
    return true;
}

void gk_plain_bug(gk_finder *finder) {
    cell_set odd = finder->board->open & ~gk_cells_with(finder->board, 2);
    if (!is_one_cell(odd) || odd != gk_cells_with(finder->board, 3))
        return;
    int cell = first_cell(odd);
    digit_set digits = gk_digits_in(finder->board, cell);
    FOR_EACH_BIT(z, digits) {
        gk_board without = *finder->board;
        gk_remove_candidate(&without, candidate_at(cell, z));
        if (!has_places_in_pairs(finder->geometry, &without))
            continue;
        gk_step step = {.reason = {"BUG+1: without the {digit0} of {cell0}, every open cell would "
                                   "have two candidates, each with two places in a unit. Such a "
                                   "board cannot have just one solution"}};
        ADD(step, cell, cell);
        ADD(step, digit, z);
        remove_digits(&step, digits & ~(1U << z), odd);
        gk_report_step(finder, &step);
    }
}
