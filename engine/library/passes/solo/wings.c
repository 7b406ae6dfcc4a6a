// Wings. Each shows that a digit is true in one of two or three cells, so the cells that see them
// all lose it.
#include "passes/solo/position.h"

static inline cell_vector peers_of(const position *at, int cell) {
    return VECTOR_OF(at->geometry->peers[cell]);
}

// Whichever of x and y the pivot takes, one of the pincers {x,z} and {y,z} becomes z. Name them so
// that the pivot's truth is x. The first pincer then has the truth z, and its rival hits the pivot,
// whose rival in turn hits the second pincer.
bool gk_xy_wing(position *at) {
    const pair_cells *pairs = pairs_at(at);
    if (!pairs)
        return apply_plainly(at, GRADOKU_XY_WING);
    DECLARE_BIT_QUEUE(seconds);
    for (size_t first = 0; first < pairs->count; first++) {
        pair_set with_z = pairs->with_digit[pairs->truth[first]], reached = 0;
        pair_set pivots = pairs->forces[first] & ~with_z;
        do {
            UNROLLED(turn, 2) { // Seldom are there more. A missing one reads the empty row.
                reached |= pairs->hits[__builtin_ctzll(pivots | only_pair(MOST_PAIRS))];
                pivots &= pivots - 1;
            }
        } while (pivots);
        queue_bits(&seconds, first, reached & with_z);
    }
    return remove_between_ends(at, &seconds);
}

typedef struct {
    pair_set first, second; // The pincers.
    int pivot, z;
} xyz_wing;

// The same, where the pivot has z as well, and is a third cell that a victim must see.
bool gk_xyz_wing(position *at) {
    const pair_cells *pairs = pairs_at(at);
    if (!pairs)
        return apply_plainly(at, GRADOKU_XYZ_WING);
    const cell_set *places = at->board->places;
    // A pivot has three candidates, and sees two or more pair cells whose digits it has.
    cell_vector one_pincer = {0}, two_pincers = {0};
    for (size_t i = 0; i < pairs->count; i++) {
        cell_vector pivots = peers_of(at, pairs->cell[i]) & VECTOR_OF(places[pairs->truth[i]]) &
                             VECTOR_OF(places[pairs->rival[i]]);
        two_pincers |= one_pincer & pivots;
        one_pincer |= pivots;
    }
    xyz_wing wings[3 * CELLS + 1], *end = wings;
    FOR_EACH_CELL(pivot, (cell_set)(two_pincers & pairs->triples)) {
        unsigned digits = digits_in(at->board, pivot);
        int low = __builtin_ctz(digits), high = 31 - __builtin_clz(digits);
        int three[3] = {low, __builtin_ctz(digits & (digits - 1)), high};
        pair_set nearby = pairs_near(pairs, at->geometry, pivot, DIAGONAL_UNITS_EACH), lacking[3];
        // By the pivot's digit that they lack: the pair cells in sight that have its other two.
        UNROLLED(i, 3)
            lacking[i] = nearby & pairs->with_digit[three[(i + 1) % 3]] &
                         pairs->with_digit[three[(i + 2) % 3]];
        UNROLLED(z, 3) {
            pair_set first = lacking[(z + 1) % 3], second = lacking[(z + 2) % 3];
            *end = (xyz_wing){first, second, pivot, three[z]};
            end += (first != 0) & (second != 0);
        }
    }
    cell_vector removed = {0};
    while (end > wings) {
        end--;
        cell_vector *of_digit = (cell_vector *)&places[end->z];
        cell_vector victims = *of_digit & peers_of(at, end->pivot) &
                              seeing_any(pairs, at->geometry, end->first) &
                              seeing_any(pairs, at->geometry, end->second);
        *of_digit ^= victims;
        removed |= victims;
    }
    return any_cell(removed);
}

// Two {x,y} cells. A W-wing shows that one of them is y, so the first is one whose truth is y.
typedef struct {
    uint8_t first, second;
} twins;

// Lists the twins that both see some y, and returns how many there are.
static inline size_t list_twins(const position *at, twins *listed) {
    const pair_cells *pairs = &at->pairs;
    DECLARE_BIT_QUEUE(seconds);
    for (size_t first = 0; first < pairs->count; first++) {
        size_t x = pairs->rival[first], y = pairs->truth[first];
        // If both have the truth y, they are listed just once, with the later one first.
        pair_set with_y = pairs->with_rival[y] | (pairs->with_truth[y] & pairs_before(first));
        queue_bits(&seconds, first, pairs->with_digit[x] & with_y);
    }
    size_t count = 0;
    for (size_t first, second; take_bit(&seconds, &first, &second);) {
        bool is_useful =
            any_cell(peers_of(at, pairs->cell[first]) & peers_of(at, pairs->cell[second]) &
                     VECTOR_OF(at->board->places[pairs->truth[first]]));
        listed[count] = (twins){(uint8_t)first, (uint8_t)second};
        count += is_useful;
    }
    return count;
}

// Twins cannot both be x if some unit has x in just two cells, one in sight of each. So one is y.
bool gk_w_wing(position *at) {
    const pair_cells *pairs = pairs_at(at);
    if (!pairs)
        return apply_plainly(at, GRADOKU_W_WING);
    const gk_geometry *geometry = at->geometry;
    const cell_vector *places = (const cell_vector *)at->board->places;
    twins listed[BIT_QUEUE_ROOM]; // At most 18 cells are {x,y}, so each has at most 17 twins.
    DECLARE_BIT_QUEUE(emptied);   // The units in which the twins see every x.
    for (size_t i = 0, count = list_twins(at, listed); i < count; i++) {
        size_t first = listed[i].first;
        cell_vector seen =
            peers_of(at, pairs->cell[first]) | peers_of(at, pairs->cell[listed[i].second]);
        queue_bits(&emptied, i,
                   ((1U << geometry->unit_count) - 1) &
                       ~units_of(geometry, (cell_set)(places[pairs->rival[first]] & ~seen)));
    }
    DECLARE_BIT_QUEUE(bridged);
    for (size_t i, unit; take_bit(&emptied, &i, &unit);) {
        size_t first = listed[i].first, second = listed[i].second;
        cell_vector ends = places[pairs->rival[first]] & VECTOR_OF(geometry->unit_sets[unit]);
        bool is_bridge = (int)(count_cells((cell_set)ends) == 2) &
                         any_cell(ends & peers_of(at, pairs->cell[first])) &
                         any_cell(ends & peers_of(at, pairs->cell[second]));
        queue_bits(&bridged, first, (pair_set)is_bridge << second);
    }
    return remove_between_ends(at, &bridged);
}
