// An almost locked set is n open cells of a unit with n + 1 digits: it does without exactly one of
// them. If two sets cannot both have the digit x, which is then called restricted, one does without
// x, and so has all its other digits. With two restricted digits, that goes for both sets.
#include "passes/plain/finder.h"

enum { MOST_SETS = 1 << 9, MOST_CELLS = 2 * (DIGITS - 1) };

typedef struct {
    cell_set cells;
    digit_set digits;
    int unit, size;
    cell_set in_sight[DIGITS]; // Each digit's candidates that see all of its places in the set.
} almost_locked;

typedef struct {
    digit_set digits_of[CELLS]; // The candidates.
    int largest;                // The most cells that a set may have.
    almost_locked at[MOST_SETS];
    int count, unit;
} set_list;

static bool is_in_earlier_unit(const gk_geometry *geometry, cell_set cells, int unit) {
    while (unit-- > 0)
        if (!(cells & ~geometry->unit_sets[unit]))
            return true;
    return false;
}

// Extends the `cells` by those of `rest` in every way. A set in two units is listed with the first.
static void add_sets(const gk_finder *finder, set_list *list, cell_set cells, digit_set digits,
                     int size, cell_set rest) {
    if (size > 0 && __builtin_popcount(digits) == size + 1 &&
        !is_in_earlier_unit(finder->geometry, cells, list->unit)) {
        almost_locked *set = &list->at[list->count++];
        *set = (almost_locked){cells, digits, list->unit, size, .in_sight = {0}};
        FOR_EACH_BIT(digit, digits) {
            cell_set places = candidates_of(finder->board, digit);
            set->in_sight[digit] = seeing_all(finder->geometry, cells & places, places);
        }
    }
    FOR_EACH_CELL(cell, size < list->largest ? rest : 0) {
        rest &= ~only_cell(cell);
        add_sets(finder, list, cells | only_cell(cell), digits | list->digits_of[cell], size + 1,
                 rest);
    }
}

static void list_sets(const gk_finder *finder, int unit, set_list *list) {
    list->count = 0;
    list->unit = unit;
    add_sets(finder, list, 0, 0, 0, finder->board->open & finder->geometry->unit_sets[unit]);
}

// `z` is the digit that singly linked sets remove. It is empty if they are doubly linked.
static void report_sets(gk_finder *finder, const almost_locked *sets[2], digit_set restricted,
                        digit_set z, const cell_set victims[DIGITS]) {
    gk_step step = {
        .reason = {z ? "ALS-XZ: " : "ALS-XZ, doubly linked: ",
                   "{cells} will hold all but one of {set0}; {others} will hold all but one of "
                   "{set1}. The two sets cannot both have {digit0}, ",
                   z ? "and one that lacks it has {digit1}"
                     : "nor both {digit1}. Each has one of those, and all of its other digits"},
        .type = z ? "singly_linked" : "doubly_linked",
        .sets = (gk_set[]){{sets[0]->cells, sets[0]->digits, sets[0]->unit},
                           {sets[1]->cells, sets[1]->digits, sets[1]->unit}},
        .set_count = 2};
    add_cells(&step, sets[0]->cells);
    add_second_part(&step, sets[1]->cells);
    ADD(step, unit, sets[0]->unit, sets[1]->unit);
    add_digits(&step, restricted);
    add_digits(&step, z);
    add_digits(&step, sets[0]->digits | sets[1]->digits);
    memcpy(step.removals, victims, sizeof step.removals);
    gk_report_step(finder, &step);
}

static void report_doubly_linked(gk_finder *finder, const almost_locked *sets[2],
                                 digit_set restricted) {
    cell_set victims[DIGITS] = {0}, any = 0;
    FOR_EACH_BIT(digit, restricted)
        any |= victims[digit] = sets[0]->in_sight[digit] & sets[1]->in_sight[digit];
    for (int i = 0; i < 2; i++)
        FOR_EACH_BIT(digit, sets[i]->digits & ~restricted)
            any |= victims[digit] |= sets[i]->in_sight[digit];
    if (any)
        report_sets(finder, sets, restricted, 0, victims);
}

// Only the `linking` digits could be restricted.
static void try_sets(gk_finder *finder, const almost_locked *sets[2], digit_set linking) {
    digit_set shared = sets[0]->digits & sets[1]->digits, restricted = 0;
    FOR_EACH_BIT(digit, shared & linking)
        if (!(sets[1]->cells & finder->board->places[digit] & ~sets[0]->in_sight[digit]))
            restricted |= 1U << digit;
    if (__builtin_popcount(restricted) == 2) {
        report_doubly_linked(finder, sets, restricted);
        return;
    }
    FOR_EACH_BIT(x, restricted) {
        FOR_EACH_BIT(z, shared & ~(1U << x)) {
            cell_set victims = sets[0]->in_sight[z] & sets[1]->in_sight[z];
            if (!victims)
                continue;
            cell_set by_digit[DIGITS] = {0};
            by_digit[z] = victims;
            report_sets(finder, sets, 1U << x, 1U << z, by_digit);
        }
    }
}

// Tries the set with each of the list, from `start` on, that makes from `fewest` to `most` cells.
static void try_partners(gk_finder *finder, const almost_locked *set, const set_list *list,
                         int start, int fewest, int most) {
    digit_set linking = 0;
    FOR_EACH_BIT(digit, set->digits)
        if (set->in_sight[digit] & finder->geometry->unit_sets[list->unit])
            linking |= 1U << digit;
    for (int i = start; linking && i < list->count; i++) {
        const almost_locked *other = &list->at[i];
        if (!(set->cells & other->cells) && set->size + other->size >= fewest &&
            set->size + other->size <= most)
            try_sets(finder, (const almost_locked *[]){set, other}, linking);
    }
}

static void try_sizes(gk_finder *finder, int fewest, int most) {
    set_list firsts = {.largest = most - 1}, seconds = {.largest = most - 1};
    for (int cell = 0; cell < CELLS; cell++)
        firsts.digits_of[cell] = seconds.digits_of[cell] = gk_digits_in(finder->board, cell);
    for (int one = 0; one < finder->geometry->unit_count; one++) {
        list_sets(finder, one, &firsts);
        for (int other = one; firsts.count > 0 && other < finder->geometry->unit_count; other++) {
            list_sets(finder, other, &seconds);
            for (int i = 0; i < firsts.count; i++)
                try_partners(finder, &firsts.at[i], &seconds, one == other ? i + 1 : 0, fewest,
                             most);
        }
    }
}

// A round tells each removal with the first sets that give it, so there the smallest go first.
void gk_plain_als_xz(gk_finder *finder) {
    int sizes_at_once = finder->listener && !finder->only_lists ? 1 : MOST_CELLS;
    for (int size = 2; size <= MOST_CELLS; size += sizes_at_once)
        try_sizes(finder, size, size + sizes_at_once - 1);
}
