// Sue de Coq. Some cells where a box meets a line, the core, are joined by a wing of further cells
// in each of the two. No digit of the core is in both wings, so each can go in just one cell of the
// whole, and any other digit in one cell of each wing. If that gives just enough for the cells,
// every one is used.
#include "passes/plain/almost_locked.h"

typedef struct {
    int unit, count;
    subset wings[MOST_SETS];
} side;

// How many of the core's digits a wing must take.
static int demand_of(subset wing, digit_set of_core) {
    return __builtin_popcount(wing.positions) - __builtin_popcount(wing.digits & ~of_core);
}

static void list_wings(const gk_finder *finder, gk_set core, side *of) {
    int all = gk_list_subsets(finder, of->unit, ~core.cells, DIGITS, of->wings);
    of->count = 0;
    for (int i = 0; i < all; i++)
        if (demand_of(of->wings[i], core.digits) > 0)
            of->wings[of->count++] = of->wings[i];
}

static void report(gk_finder *finder, const gk_set sets[3]) {
    gk_step step = {.reason = {"Sue de Coq: where {unit0} meets {unit1}, {members0} can hold only "
                               "{set0}. In {unit0}, {members1} can hold only {set1}; "
                               "in {unit1}, {members2} only {set2}. That is just enough for these "
                               "cells, and each digit is needed"},
                    .sets = sets,
                    .set_count = 3};
    add_cells(&step, sets[0].cells);
    add_second_part(&step, sets[1].cells | sets[2].cells);
    add_digits(&step, sets[0].digits);
    for (int wing = 1; wing <= 2; wing++) {
        add_digits(&step, sets[wing].digits);
        ADD(step, unit, sets[wing].unit);
        FOR_EACH_BIT(digit, sets[wing].digits | (sets[0].digits & ~sets[3 - wing].digits))
            step.removals[digit] |=
                finder->geometry->unit_sets[sets[wing].unit] & ~(sets[0].cells | sets[wing].cells);
    }
    gk_report_step(finder, &step);
}

static void try_core(gk_finder *finder, gk_set core, int line, int fewest, int most) {
    int surplus = __builtin_popcount(core.digits) - count_cells(core.cells);
    if (count_cells(core.cells) < 2 || surplus < 2)
        return;
    side along, within;
    along.unit = line, within.unit = core.unit;
    list_wings(finder, core, &along);
    list_wings(finder, core, &within);
    for (const subset *one = along.wings; one < along.wings + along.count; one++) {
        for (const subset *other = within.wings; other < within.wings + within.count; other++) {
            int size = __builtin_popcount(one->positions) + __builtin_popcount(other->positions);
            if (!(one->digits & other->digits & core.digits) && size >= fewest && size <= most &&
                demand_of(*one, core.digits) + demand_of(*other, core.digits) == surplus)
                report(finder, (gk_set[]){core,
                                          {cells_at(finder->geometry, line, one->positions),
                                           one->digits, line},
                                          {cells_at(finder->geometry, core.unit, other->positions),
                                           other->digits, core.unit}});
        }
    }
}

static void try_sizes(gk_finder *finder, int fewest, int most) {
    const gk_geometry *geometry = finder->geometry;
    for (const gk_triad *triad = geometry->triads; triad < geometry->triads + geometry->triad_count;
         triad++) {
        subset cores[MOST_SETS];
        int count = gk_list_subsets(finder, triad->box, triad->cells, 3, cores);
        for (int i = 0; i < count; i++)
            try_core(finder,
                     (gk_set){cells_at(geometry, triad->box, cores[i].positions), cores[i].digits,
                              triad->box},
                     triad->line, fewest, most);
    }
}

void gk_plain_sue_de_coq(gk_finder *finder) {
    try_by_size(finder, try_sizes);
}
