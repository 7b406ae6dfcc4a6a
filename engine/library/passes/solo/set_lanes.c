#include "passes/solo/almost_locked.h"
#include "simd/counting.h"

// Plane b gets bit b of every word. This transposes 32 x 32 bits by swapping ever larger blocks.
static void slice_words(const set_word *words, lanes planes[WORD_BITS]) {
    set_words *rows = (set_words *)planes;
    memcpy(rows, words, LANES * sizeof *words);
    UNROLLED(level, 5) {
        int span = 1 << level;
        set_word low_halves = UINT32_MAX / ((1U << span) + 1); // 0x55555555, 0x33333333, ...
        UNROLLED(pair, WORD_BITS / 2) {
            int i = pair / span * 2 * span + pair % span;
            set_words difference = ((rows[i] >> span) ^ rows[i + span]) & low_halves;
            rows[i + span] ^= difference;
            rows[i] ^= difference << span;
        }
    }
}

static void enter_sets(set_lanes *part, const gk_geometry *geometry, const candidate_graph *graph) {
    lanes planes[WORD_BITS], of_unit[UNIT_SLOTS];
    const lanes *rivals = planes, *truths = planes + TRUTHS_AT;
    slice_words(part->sets, planes);
    UNROLLED(digit, DIGITS) {
        part->with_truth[digit] = truths[digit];
        part->with_spare[digit] = rivals[digit] & ~truths[digit];
        part->with_lone[digit] = truths[digit] & ~rivals[digit];
    }
    of_unit[0] = ALL_LANES; // Each bit of the unit's number then splits the sets in two.
    UNROLLED(bit, WORD_BITS - UNIT_AT)
        UNROLLED(unit, 1 << bit) {
            of_unit[unit + (1 << bit)] = of_unit[unit] & planes[UNIT_AT + bit];
            of_unit[unit] &= ~planes[UNIT_AT + bit];
        }
    for (int i = 0; i < graph->truth_count; i++) {
        gk_candidate truth = graph->truths[i];
        cell_view *view = &part->from[truth.cell];
        lanes nearby = NO_LANES;
        UNROLLED(which, DIAGONAL_UNITS_EACH) {
            size_t unit = geometry->cell_units[truth.cell][which];
            nearby |= of_unit[unit];
            part->from_truth[unit][truth.digit] = view;
        }
        lanes with_cell = part->with_cell[truth.cell] = nearby & truths[truth.digit];
        view->unrestricted = NO_LANES;
        UNROLLED(digit, DIGITS)
            view->in_sight[digit] = ~with_cell;
    }
}

static inline void note_in_sight(set_lanes *part, gk_candidate place, lanes seen) {
    cell_view *view = &part->from[place.cell];
    seen = view->in_sight[place.digit] &= seen;
    view->unrestricted |= part->with_spare[place.digit] & ~seen;
}

// Without diagonals, all that a cell sees of any unit lies in just one of its own three.
static void look_along_units(set_lanes *part, const gk_geometry *geometry,
                             const gk_candidate *places, const gk_candidate *end) {
    // The sets that have a digit in each unit; and in more than one row, column and box.
    struct digit_spread {
        lanes in_unit[CLASSIC_UNITS], in_several[CLASSIC_UNITS_EACH];
    } digits[DIGITS] = {0};
    for (const gk_candidate *place = places; place < end; place++) {
        lanes sets = part->with_cell[place->cell], *in_unit = digits[place->digit].in_unit;
        const uint8_t *units = geometry->cell_units[place->cell];
        UNROLLED(which, CLASSIC_UNITS_EACH)
            in_unit[units[which]] |= sets;
    }
    for (struct digit_spread *digit = digits; digit < digits + DIGITS; digit++)
        UNROLLED(which, CLASSIC_UNITS_EACH)
            digit->in_several[which] = census_of_nine(digit->in_unit + 9 * which, 1, 3).two;
    for (const gk_candidate *place = places; place < end; place++) {
        const struct digit_spread *digit = &digits[place->digit];
        const uint8_t *units = geometry->cell_units[place->cell];
        lanes seen = NO_LANES;
        UNROLLED(which, CLASSIC_UNITS_EACH)
            seen |= digit->in_unit[units[which]] & ~digit->in_several[which];
        note_in_sight(part, *place, seen);
    }
}

static void look_at_each_cell(set_lanes *part, const gk_geometry *geometry,
                              const gk_candidate *places, const gk_candidate *end) {
    cell_set with_digit[DIGITS] = {0};
    lanes sets_with_digit[DIGITS] = {0};
    for (const gk_candidate *place = places; place < end; place++) {
        with_digit[place->digit] |= only_cell(place->cell);
        sets_with_digit[place->digit] |= part->with_cell[place->cell];
    }
    for (const gk_candidate *place = places; place < end; place++) {
        lanes seen = sets_with_digit[place->digit];
        cell_vector unseen =
            (cell_vector)(with_digit[place->digit] & ~geometry->peers[place->cell]);
        FOR_EACH_CELL_OF(cell, unseen)
            seen &= ~part->with_cell[cell];
        note_in_sight(part, *place, seen);
    }
}

void gk_load_sets(set_lanes *part, const almost_locked_sets *list, int first,
                  const gk_geometry *geometry, const candidate_graph *graph) {
    part->sets = list->sets + first;
    part->count = batch_size(first, list->count);
    enter_sets(part, geometry, graph);
    gk_candidate places[CANDIDATES], *rivals = places + graph->truth_count;
    memcpy(places, graph->truths, sizeof graph->truths);
    memcpy(rivals, graph->rivals, (size_t)graph->rival_count * sizeof *rivals);
    (geometry->diagonal ? look_at_each_cell : look_along_units)(part, geometry, places,
                                                                rivals + graph->rival_count);
}
