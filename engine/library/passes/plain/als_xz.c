// ALS-XZ: of two almost locked sets with a restricted digit x, one does without x, and so has all
// its other digits. With two restricted digits, that goes for both sets. A WXYZ-wing is one size of
// it.
#include "passes/plain/almost_locked.h"

typedef struct {
    cell_set cells;
    digit_set digits;
    int unit, size;
    cell_set in_sight[DIGITS]; // Each digit's candidates that see all of its places in the set.
} almost_locked;

typedef struct {
    int largest; // The most cells that a set may have.
    almost_locked at[MOST_SETS];
    int count, unit;
} set_list;

static void list_sets(const gk_finder *finder, int unit, set_list *list) {
    subset found[MOST_SETS];
    list->count = gk_find_almost_locked(finder, unit, list->largest, found);
    list->unit = unit;
    for (int i = 0; i < list->count; i++) {
        almost_locked *set = &list->at[i];
        cell_set cells = cells_at(finder->geometry, unit, found[i].positions);
        *set = (almost_locked){cells, found[i].digits, unit, count_cells(cells), .in_sight = {0}};
        FOR_EACH_BIT(digit, set->digits) {
            cell_set places = candidates_of(finder->board, digit);
            set->in_sight[digit] = seeing_all(finder->geometry, cells & places, places);
        }
    }
}

// `z` is the digit that singly linked sets remove. It is empty if they are doubly linked.
static void report_sets(gk_finder *finder, const almost_locked *sets[2], digit_set restricted,
                        digit_set z, const cell_set victims[DIGITS]) {
    static const char *const names[2][2] = {{"ALS-XZ: ", "ALS-XZ, doubly linked: "},
                                            {"WXYZ-wing: ", "WXYZ-wing, doubly linked: "}};
    gk_step step = {
        .reason = {names[finder->pass == GRADOKU_WXYZ_WING][!z],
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
            set->size + other->size <= most &&
            (!finder->size || set->size == 1 || other->size == 1))
            try_sets(finder, (const almost_locked *[]){set, other}, linking);
    }
}

static void try_sizes(gk_finder *finder, int fewest, int most) {
    set_list firsts, seconds;
    firsts.largest = seconds.largest = most - 1;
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

void gk_plain_als_xz(gk_finder *finder) {
    if (finder->size)
        try_sizes(finder, finder->size, finder->size);
    else
        try_by_size(finder, try_sizes);
}
