// Wings: a few cells of which one must hold a certain digit, so that a cell which sees them all
// cannot. {x,y} is an open cell with exactly those candidates.
#include "passes/plain/finder.h"

// The pivot sees {x,z} and {y,z}. If it is x or y, that makes one of the two z; an XYZ-wing's
// pivot may also be z itself.
static void try_pincers(gk_finder *finder, int pivot, int first, int second) {
    digit_set xz = gk_digits_in(finder->board, first);
    digit_set yz = gk_digits_in(finder->board, second);
    digit_set z = xz & yz;
    bool pivot_has_z = finder->size == 3;
    if (!z || xz == yz || gk_digits_in(finder->board, pivot) != (pivot_has_z ? xz | yz : xz ^ yz))
        return;

    const cell_set *peers = finder->geometry->peers;
    gk_step step = {
        .reason = {pivot_has_z ? "{cell0} is {digit2}; or it is " : "{cell0} is ",
                   "{digit0}, and then {cell1} is {digit2}; or it is {digit1}, and then {cell2} is "
                   "{digit2}. ",
                   pivot_has_z ? "One of the three is {digit2}" : "One of those two is {digit2}"}};
    ADD(step, cell, pivot, first, second);
    ADD(step, digit, __builtin_ctz(xz & ~z), __builtin_ctz(yz & ~z), __builtin_ctz(z));
    step.removals[__builtin_ctz(z)] =
        peers[first] & peers[second] & (pivot_has_z ? peers[pivot] : ALL_CELLS);
    gk_report_step(finder, &step);
}

void gk_plain_pivot_wing(gk_finder *finder) {
    cell_set pairs = gk_cells_with(finder->board, 2);
    FOR_EACH_CELL(pivot, gk_cells_with(finder->board, finder->size)) {
        cell_set pincers = pairs & finder->geometry->peers[pivot];
        FOR_EACH_CELL(first, pincers)
            FOR_EACH_CELL(second, pincers)
                if (first < second)
                    try_pincers(finder, pivot, first, second);
    }
}

// `ends` are both {x,y}; `bridge` are the unit's two places for x, each seeing its end. Whichever
// takes the x makes its end y.
static void report_w_wing(gk_finder *finder, const int ends[2], const int bridge[2], int unit,
                          int x) {
    const gk_geometry *geometry = finder->geometry;
    int y = __builtin_ctz(gk_digits_in(finder->board, ends[0]) & ~(1U << x));
    const gk_link links[] = {
        strong_link(candidate_at(ends[0], y), candidate_at(ends[0], x), NO_UNIT),
        weak_link(geometry, candidate_at(ends[0], x), candidate_at(bridge[0], x)),
        strong_link(candidate_at(bridge[0], x), candidate_at(bridge[1], x), unit),
        weak_link(geometry, candidate_at(bridge[1], x), candidate_at(ends[1], x)),
        strong_link(candidate_at(ends[1], x), candidate_at(ends[1], y), NO_UNIT),
    };
    gk_step step = {.links = links, .link_count = (int)COUNT_OF(links)};
    step.reason[0] = "{cell0} and {cell1} can each hold only {digit0} and {digit1}. If both were "
                     "{digit0}, it would fit in neither {node2} nor {node3}, its only places in "
                     "{unit0}. One of them is {digit1}";
    ADD(step, cell, ends[0], ends[1], bridge[0], bridge[1]);
    ADD(step, digit, x, y);
    ADD(step, unit, unit);
    step.removals[y] = geometry->peers[ends[0]] & geometry->peers[ends[1]];
    gk_report_step(finder, &step);
}

static void find_bridges(gk_finder *finder, const int ends[2], int x) {
    const gk_geometry *geometry = finder->geometry;
    for (int unit = 0; unit < geometry->unit_count; unit++) {
        cell_set places = places_in(finder, x, unit);
        if (!is_two_cells(places))
            continue;
        FOR_EACH_CELL(near, places & geometry->peers[ends[0]])
            FOR_EACH_CELL(far, places & geometry->peers[ends[1]] & ~only_cell(near))
                report_w_wing(finder, ends, (int[]){near, far}, unit, x);
    }
}

void gk_plain_w_wing(gk_finder *finder) {
    cell_set pairs = gk_cells_with(finder->board, 2);
    FOR_EACH_CELL(first, pairs) {
        digit_set digits = gk_digits_in(finder->board, first);
        FOR_EACH_CELL(second, pairs)
            if (first < second && gk_digits_in(finder->board, second) == digits)
                FOR_EACH_BIT(x, digits)
                    find_bridges(finder, (int[]){first, second}, x);
    }
}
