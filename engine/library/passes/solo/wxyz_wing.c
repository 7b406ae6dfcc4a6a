// WXYZ-wings: ALS-XZ in which one set is a pair cell, and the other has three cells. The sets that
// are linked to a pair cell by one of its digits are its mates, and z is its other digit.
#include "passes/solo/sets.h"
#include "simd/counting.h"

typedef struct {
    // By z: the mates of the pair cells in each unit; and the sets that need z whatever a pair cell
    // holds.
    lanes in_unit[MAX_UNITS + 1][DIGITS], needing[DIGITS];
} wings;

// A set that is linked by both digits needs all its others. It is kept out of the units' lists,
// where the pair cell would seem to see itself.
static bool note_linked_twice(position *at, const set_lanes *part, int cell, digit_set digits,
                              lanes sets, wings *found) {
    bool removed = false;
    for (int z = 0; z < DIGITS; z++) {
        if (!(digits >> z & 1)) {
            found->needing[z] |= sets;
            continue;
        }
        FOR_EACH_CELL(victim, at->board->places[z] & ~at->truths[z] & at->geometry->peers[cell]) {
            if (any_lane(sets & part->from[victim].in_sight[z])) {
                remove_rival(at->board, candidate_at(victim, z));
                removed = true;
            }
        }
    }
    return removed;
}

SPECIALISED bool remove_by_wings(position *at, const set_lanes *part, int units_each) {
    const pair_cells *pairs = &at->pairs;
    lanes of_three = more_than(2, part->with_truth) & ~more_than(3, part->with_truth);
    wings found = {0};
    bool removed = false;
    for (size_t i = 0; i < pairs->count; i++) {
        int cell = pairs->cell[i], truth = pairs->truth[i], rival = pairs->rival[i];
        lanes by_truth = of_three & part->from[cell].in_sight[truth],
              by_rival = of_three & part->from[cell].in_sight[rival];
        UNROLLED(which, units_each) {
            lanes *in_unit = found.in_unit[at->geometry->cell_units[cell][which]];
            in_unit[truth] |= by_rival & ~by_truth;
            in_unit[rival] |= by_truth & ~by_rival;
        }
        if (any_lane(by_truth & by_rival))
            removed |= note_linked_twice(at, part, cell, 1U << truth | 1U << rival,
                                         by_truth & by_rival, &found);
    }
    CLEAR_SMALL(found.in_unit[MAX_UNITS]);
    for (int i = 0; i < at->graph.rival_count; i++) {
        gk_candidate rival = at->graph.rivals[i];
        lanes sets = found.needing[rival.digit];
        UNROLLED(which, units_each)
            sets |= found.in_unit[at->geometry->cell_units[rival.cell][which]][rival.digit];
        if (any_lane(sets & part->from[rival.cell].in_sight[rival.digit])) {
            remove_rival(at->board, rival);
            removed = true;
        }
    }
    return removed;
}

bool gk_wxyz_wing(position *at) {
    if (!pairs_at(at))
        return apply_plainly(at, GRADOKU_WXYZ_WING);
    set_space *sets = sets_at(at);
    bool removed = false;
    for (int part = 0; part < sets->parts; part++)
        removed |= at->geometry->diagonal
                       ? remove_by_wings(at, part_of(at, sets, part, 0), DIAGONAL_UNITS_EACH)
                       : remove_by_wings(at, part_of(at, sets, part, 0), CLASSIC_UNITS_EACH);
    return removed;
}
