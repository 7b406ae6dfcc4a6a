// Singles: every cell takes a digit and every unit takes each digit, so a last candidate is true.
#include "passes/plain/finder.h"

static void report_single(gk_finder *finder, int cell, int digit, int unit) {
    gk_step step = {.reason = {unit == NO_UNIT ? "Only {digit0} is left in {cell0}"
                                               : "{digit0} fits in only one cell of {unit0}"},
                    .places = true};
    ADD(step, cell, cell);
    ADD(step, digit, digit);
    if (unit != NO_UNIT)
        ADD(step, unit, unit);
    gk_report_step(finder, &step);
}

void gk_plain_hidden_single(gk_finder *finder) {
    const gk_geometry *geometry = finder->geometry;
    for (int i = 0; i < geometry->unit_count; i++) {
        // Boxes first: a single that shows in several units is easiest to see in its box.
        int unit = (FIRST_BOX + i) % geometry->unit_count;
        for (int digit = 0; digit < DIGITS; digit++) {
            cell_set places = places_in(finder, digit, unit);
            if (is_one_cell(places))
                report_single(finder, first_cell(places), digit, unit);
        }
    }
}

void gk_plain_naked_single(gk_finder *finder) {
    FOR_EACH_CELL(cell, gk_cells_with(finder->board, 1))
        report_single(finder, cell, __builtin_ctz(gk_digits_in(finder->board, cell)), NO_UNIT);
}
