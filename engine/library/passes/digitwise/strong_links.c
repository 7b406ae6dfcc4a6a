// Skyscrapers, two-string kites and simple colouring. Each is a kind of X-chain, so it is looked
// for only in the few digits that have such a chain, and there one digit at a time.
#include "passes/digitwise/digits.h"

// One digit's places, and the units that have exactly two of them.
typedef struct {
    const gk_geometry *geometry;
    cell_set truths, places;
    uint32_t strong;
} linked_digit;

typedef cell_set victim_finder(const linked_digit *digit);

SPECIALISED void examine_suspects(digit_batch *batch, bool any_length, victim_finder *find) {
    const lanes *victims = gk_chain_victims(batch, any_length);
    lanes suspects = batch->trying & any_plane(victims);
    FOR_EACH_LANE(lane, suspects) {
        cell_set truths = (cell_set)batch->sets[lane].truths,
                 rivals = (cell_set)batch->sets[lane].rivals;
        unit_census units = census_of_units(batch->geometry, rivals);
        FOR_EACH_CELL(cell, rivals & find(&(linked_digit){batch->geometry, truths, truths | rivals,
                                                          units.one & ~units.two}))
            add_lane(&batch->victims[cell], lane);
    }
}

// Two strong links in units of the `firsts` and of the `seconds`, with inner ends that share one of
// the `joining` units. One of the outer ends is true.
SPECIALISED cell_set join_links(const linked_digit *digit, uint32_t firsts, uint32_t seconds,
                                uint32_t joining) {
    const gk_geometry *geometry = digit->geometry;
    cell_set victims = 0;
    FOR_EACH_BIT(first, digit->strong & firsts) {
        cell_set one = digit->places & geometry->unit_sets[first];
        FOR_EACH_BIT(second, digit->strong & seconds & ~1U << first) {
            cell_set other = digit->places & geometry->unit_sets[second];
            int ones[2] = {first_cell(one), last_cell(one)},
                others[2] = {first_cell(other), last_cell(other)};
            UNROLLED(i, 2)
                UNROLLED(k, 2)
                    if ((geometry->unit_bits[ones[i]] & geometry->unit_bits[others[k]] & joining) &&
                        !(one & other))
                        victims |= geometry->peers[ones[!i]] & geometry->peers[others[!k]];
        }
    }
    return victims;
}

enum { ROWS = 0x1ff << FIRST_ROW, COLUMNS = 0x1ff << FIRST_COLUMN, BOXES = 0x1ff << FIRST_BOX };

static cell_set find_skyscrapers(const linked_digit *digit) {
    return join_links(digit, ROWS, ROWS, COLUMNS) | join_links(digit, COLUMNS, COLUMNS, ROWS);
}

static cell_set find_kites(const linked_digit *digit) {
    return join_links(digit, ROWS, COLUMNS, BOXES);
}

// A strong link joins a true place and a rival, so those are the two colours.
static cell_set colour_groups(const linked_digit *digit) {
    const gk_geometry *geometry = digit->geometry;
    cell_set victims = 0;
    for (uint32_t left = digit->strong; left;) {
        cell_set group = 0, by_true = 0, by_rival = 0;
        for (uint32_t units = left & -left; units; units = left & units_of(geometry, group)) {
            left &= ~units;
            FOR_EACH_BIT(unit, units)
                group |= digit->places & geometry->unit_sets[unit];
        }
        FOR_EACH_CELL(cell, group & digit->truths)
            by_true |= geometry->peers[cell];
        FOR_EACH_CELL(cell, group & ~digit->truths)
            by_rival |= geometry->peers[cell];
        victims |= (by_true & by_rival & ~group) | (by_rival & group & ~digit->truths ? group : 0);
    }
    return victims;
}

void gk_skyscraper(digit_batch *batch) {
    examine_suspects(batch, false, find_skyscrapers);
}

void gk_two_string_kite(digit_batch *batch) {
    examine_suspects(batch, false, find_kites);
}

void gk_simple_colouring(digit_batch *batch) {
    examine_suspects(batch, true, colour_groups);
}
