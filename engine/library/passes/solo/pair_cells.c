#include "passes/solo/pair_cells.h"

enum { DIGIT_BITS = 4 };

SPECIALISED void list_cells(pair_cells *restrict pairs, const gk_geometry *geometry,
                            const gradoku_grid *solution, const cell_vector parities[DIGIT_BITS],
                            int units_each) {
    size_t count = 0;
    pair_set *in_unit = pairs->in_unit, self = 1;
    FOR_EACH_CELL_OF(cell, pairs->cells) {
        unsigned truth = (unsigned)(solution->cells[cell] - '1'), rival = truth;
        UNROLLED(bit, DIGIT_BITS)
            rival ^= (unsigned)((parities[bit][cell_word] >> cell % 64) & 1) << bit;
        pairs->cell[count] = (uint8_t)cell;
        pairs->truth[count] = (uint8_t)truth;
        pairs->rival[count] = (uint8_t)rival;
        pairs->with_truth[truth] |= self;
        pairs->with_rival[rival] |= self;
        UNROLLED(which, units_each)
            in_unit[geometry->cell_units[cell][which]] |= self;
        count++;
        self <<= 1;
    }
    in_unit[MAX_UNITS] = 0;
    UNROLLED(digit, DIGITS)
        pairs->with_digit[digit] = pairs->with_truth[digit] | pairs->with_rival[digit];
    self = 1;
    for (size_t i = 0; i < count; i++, self <<= 1) {
        pair_set nearby = pairs_near(pairs, geometry, pairs->cell[i], units_each) ^ self;
        pairs->hits[i] = nearby & pairs->with_digit[pairs->rival[i]];
        pairs->forces[i] = nearby & pairs->with_truth[pairs->rival[i]];
    }
}

void gk_list_pair_cells(pair_cells *pairs, const gk_geometry *geometry, const gk_board *board,
                        const gradoku_grid *solution) {
    // `parities` has the bits of the exclusive or of each cell's digits. For a pair cell, that
    // turns the truth into the rival.
    cell_vector one = {0}, two = {0}, three = {0}, four = {0}, parities[DIGIT_BITS] = {0};
    UNROLLED(digit, DIGITS) {
        cell_vector places = VECTOR_OF(board->places[digit]);
        four |= three & places;
        three |= two & places;
        two |= one & places;
        one |= places;
        UNROLLED(bit, DIGIT_BITS)
            if ((digit >> bit) & 1)
                parities[bit] ^= places;
    }
    pairs->cells = two & ~three;
    pairs->triples = three & ~four;
    pairs->count = (size_t)count_cells((cell_set)pairs->cells);
    if (pairs->count > MOST_PAIRS)
        return;
    pairs->hits[MOST_PAIRS] = 0;
    CLEAR_SMALL(pairs->in_unit);
    CLEAR_SMALL(pairs->with_truth);
    CLEAR_SMALL(pairs->with_rival);
    if (geometry->diagonal)
        list_cells(pairs, geometry, solution, parities, DIAGONAL_UNITS_EACH);
    else
        list_cells(pairs, geometry, solution, parities, CLASSIC_UNITS_EACH);
}
