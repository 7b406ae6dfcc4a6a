// Skyscrapers, two-string kites and colouring. Each is a kind of X-chain, so it is looked
// for only in the few digits that have such a chain, and there one digit at a time.
#include "passes/digitwise/strong_links.h"

#include "passes/digitwise/digits.h"

SPECIALISED void examine_suspects(digit_batch *batch, bool any_length, victim_finder *find) {
    const lanes *victims = gk_chain_victims(batch, any_length);
    lanes suspects = batch->trying & any_plane(victims);
    FOR_EACH_LANE(lane, suspects) {
        cell_set truths = (cell_set)batch->sets[lane].truths,
                 rivals = (cell_set)batch->sets[lane].rivals;
        FOR_EACH_CELL(cell, rivals & find(batch->geometry, truths, rivals))
            add_lane(&batch->victims[cell], lane);
    }
}

// The units in which the digit has exactly two places.
static inline uint32_t strong_units(const gk_geometry *geometry, cell_set rivals) {
    unit_census units = census_of_units(geometry, rivals);
    return units.one & ~units.two;
}

// Two strong links in units of the `firsts` and of the `seconds`, with inner ends that share one of
// the `joining` units. One of the outer ends is true.
SPECIALISED cell_set join_links(const gk_geometry *geometry, cell_set places, uint32_t firsts,
                                uint32_t seconds, uint32_t joining) {
    cell_set victims = 0;
    FOR_EACH_BIT(first, firsts) {
        cell_set one = places & geometry->unit_sets[first];
        FOR_EACH_BIT(second, seconds & ~1U << first) {
            cell_set other = places & geometry->unit_sets[second];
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

cell_set gk_find_skyscrapers(const gk_geometry *geometry, cell_set truths, cell_set rivals) {
    uint32_t strong = strong_units(geometry, rivals);
    return join_links(geometry, truths | rivals, strong & ROWS, strong & ROWS, COLUMNS) |
           join_links(geometry, truths | rivals, strong & COLUMNS, strong & COLUMNS, ROWS);
}

cell_set gk_find_kites(const gk_geometry *geometry, cell_set truths, cell_set rivals) {
    uint32_t strong = strong_units(geometry, rivals);
    return join_links(geometry, truths | rivals, strong & ROWS, strong & COLUMNS, BOXES);
}

// A strong link joins a true place and a rival, so those are the two colours of a group.
typedef struct {
    cell_set truths, rivals, by_true, by_rival; // The last two are what each colour sees.
} group;

// Takes the units of one group out of those that are `left`.
static inline group take_group(const gk_geometry *geometry, cell_set truths, cell_set rivals,
                               uint32_t *left) {
    cell_set cells = 0;
    for (uint32_t units = *left & -*left; units; units = *left & units_of(geometry, cells)) {
        *left &= ~units;
        FOR_EACH_BIT(unit, units)
            cells |= (truths | rivals) & geometry->unit_sets[unit];
    }
    group found = {cells & truths, cells & rivals, 0, 0};
    FOR_EACH_CELL(cell, found.truths)
        found.by_true |= geometry->peers[cell];
    FOR_EACH_CELL(cell, found.rivals)
        found.by_rival |= geometry->peers[cell];
    return found;
}

cell_set gk_colour_groups(const gk_geometry *geometry, cell_set truths, cell_set rivals) {
    cell_set victims = 0;
    for (uint32_t left = strong_units(geometry, rivals); left;) {
        group one = take_group(geometry, truths, rivals, &left);
        victims |= (one.by_true & one.by_rival & ~one.rivals) |
                   (one.by_rival & one.rivals ? one.rivals : 0);
    }
    return victims;
}

// Two truths never see each other, so of two colours that do, one is that of rivals.
cell_set gk_join_groups(const gk_geometry *geometry, cell_set truths, cell_set rivals) {
    group groups[MAX_UNITS], *end = groups;
    for (uint32_t left = strong_units(geometry, rivals); left;)
        *end++ = take_group(geometry, truths, rivals, &left);
    cell_set victims = 0;
    for (const group *one = groups; one < end; one++) {
        for (const group *other = groups; other < end; other++) {
            bool sees_true = other != one && one->by_rival & other->truths;
            bool sees_rival = other != one && one->by_rival & other->rivals;
            victims |= one->by_true &
                       ((sees_true ? other->by_rival : 0) | (sees_rival ? other->by_true : 0));
            victims |= sees_true && sees_rival ? one->rivals : 0;
        }
    }
    return victims;
}

void gk_skyscraper(digit_batch *batch) {
    examine_suspects(batch, false, gk_find_skyscrapers);
}

void gk_two_string_kite(digit_batch *batch) {
    examine_suspects(batch, false, gk_find_kites);
}

void gk_simple_colouring(digit_batch *batch) {
    examine_suspects(batch, true, gk_colour_groups);
}

void gk_multi_colouring(digit_batch *batch) {
    examine_suspects(batch, true, gk_join_groups);
}
