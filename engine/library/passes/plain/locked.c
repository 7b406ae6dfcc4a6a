// Locked candidates: when all of a digit's places in one unit lie in a second unit, the second
// gets the digit from one of those, so the rest of it cannot hold the digit.
#include "passes/plain/finder.h"

static bool is_box(int unit) {
    return unit >= FIRST_BOX && unit < DIAGONAL;
}

// Pairs `unit` with every unit of the other kind: a box with lines, a line with boxes.
static void find_locked(gk_finder *finder, int unit, int digit) {
    const gk_geometry *geometry = finder->geometry;
    cell_set places = places_in(finder, digit, unit);
    for (int other = 0; places && other < geometry->unit_count; other++) {
        if (is_box(other) == is_box(unit) || (places & ~geometry->unit_sets[other]))
            continue;
        gk_step step = {
            .reason = {"In {unit0}, {digit0} fits only in {cells}, which lie{s} in {unit1}"}};
        add_cells(&step, places);
        ADD(step, digit, digit);
        ADD(step, unit, unit, other);
        step.removals[digit] = geometry->unit_sets[other] & ~geometry->unit_sets[unit];
        gk_report_step(finder, &step);
    }
}

void gk_plain_locked(gk_finder *finder) {
    for (int unit = 0; unit < finder->geometry->unit_count; unit++)
        if (is_box(unit) == (finder->pass == GRADOKU_POINTING))
            for (int digit = 0; digit < DIGITS; digit++)
                find_locked(finder, unit, digit);
}
