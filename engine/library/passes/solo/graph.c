#include "passes/solo/graph.h"

SPECIALISED void list_truths(candidate_graph *restrict graph, const gk_geometry *geometry,
                             const gk_board *board, const gradoku_grid *solution,
                             cell_vector with_one_rival, int units_each) {
    gk_candidate *next = graph->truths;
    FOR_EACH_CELL_OF(cell, VECTOR_OF(board->open)) {
        size_t digit = (size_t)(solution->cells[cell] - '1');
        UNROLLED(which, units_each)
            graph->home[digit][geometry->cell_units[cell][which]] = (uint8_t)cell;
        uint32_t has_one_rival = (uint32_t)(with_one_rival[cell_word] >> cell % 64) & 1;
        graph->strong_for_cell[cell] = geometry->unit_bits[cell] | has_one_rival << CELL_BIT;
        *next++ = (gk_candidate){(uint8_t)cell, (uint8_t)digit};
    }
    // Last, since a cell that is not on both diagonals has just written there.
    UNROLLED(digit, DIGITS)
        graph->home[digit][MAX_UNITS] = NO_HOME;
    graph->truth_count = (int)(next - graph->truths);
}

// Lists a digit's rivals a byte at a time, by table, since a loop over the bits would end where the
// CPU does not expect it. It may write past the end of the list, which it returns.
static inline gk_candidate *list_rivals(candidate_graph *restrict graph,
                                        const gk_geometry *geometry, int digit,
                                        const uint8_t bytes[SET_BYTES], gk_candidate *next) {
    typedef uint16_t eight_candidates __attribute__((vector_size(8 * sizeof(gk_candidate))));
    // Read as a number, a candidate has its cell in the low byte and its digit in the high one.
    eight_candidates first = (eight_candidates){0} + (uint16_t)(digit << 8), listed;
    uint32_t one_in_unit = 0, two_in_unit = 0;
    UNROLLED(i, SET_BYTES) {
        unit_census units = geometry->units_of_byte[i][bytes[i]];
        two_in_unit |= (one_in_unit & units.one) | units.two;
        one_in_unit |= units.one;
        memcpy(&listed, geometry->bits_of_byte[bytes[i]], sizeof listed);
        listed += first;
        first += 8;
        size_t count = (size_t)__builtin_popcount(bytes[i]);
        memcpy(next, &listed, sizeof listed);
        next += count;
    }
    graph->strong_for_digit[digit] = (one_in_unit & ~two_in_unit) | 1U << CELL_BIT;
    return next;
}

void gk_build_graph(candidate_graph *restrict graph, const gk_geometry *geometry,
                    const gk_board *board, const gradoku_grid *solution,
                    const cell_set truths[DIGITS]) {
    cell_vector rivals[DIGITS], one_in_cell = {0}, two_in_cell = {0};
    UNROLLED(digit, DIGITS) {
        rivals[digit] = VECTOR_OF(board->places[digit]) ^ VECTOR_OF(truths[digit]);
        two_in_cell |= one_in_cell & rivals[digit];
        one_in_cell |= rivals[digit];
    }
    gk_candidate *next = graph->rivals;
    for (int digit = 0; digit < DIGITS; digit++)
        next = list_rivals(graph, geometry, digit, (const uint8_t *)&rivals[digit], next);
    graph->rival_count = (int)(next - graph->rivals);
    if (geometry->diagonal)
        list_truths(graph, geometry, board, solution, one_in_cell & ~two_in_cell,
                    DIAGONAL_UNITS_EACH);
    else
        list_truths(graph, geometry, board, solution, one_in_cell & ~two_in_cell,
                    CLASSIC_UNITS_EACH);
}
