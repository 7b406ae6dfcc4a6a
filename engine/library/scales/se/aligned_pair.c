// Aligned pair exclusion.
//
// Two base cells cannot take values that would leave nothing for an excluder: a cell with two
// candidates that sees both. A candidate that is in no other combination is false.
#include "scales/se/techniques.h"

static bool exclude_pair(se_puzzle *s, int a, int b, cell_set excluders) {
    unsigned possible[2] = {0};
    FOR_EACH_BIT(digit, s->marks.digits[a]) {
        unsigned taken = 1U << digit, left_for_b = s->marks.digits[b];
        if (has_cell(peers_of(s, a), b))
            left_for_b &= ~taken;
        FOR_EACH_CELL(excluder, excluders & s->board.places[digit])
            left_for_b &= ~(s->marks.digits[excluder] ^ taken);
        possible[0] |= left_for_b ? taken : 0;
        possible[1] |= left_for_b;
    }
    return gk_se_keep_only(s, 2, (int[]){a, b}, possible);
}

// The cells that see three or more of the `excluders`. With two, the pattern is one of the wings.
static cell_set seeing_three(const se_puzzle *s, cell_set excluders) {
    cell_set once = 0, twice = 0, thrice = 0;
    FOR_EACH_CELL(cell, count_cells(excluders) < 3 ? 0 : excluders) {
        thrice |= twice & peers_of(s, cell);
        twice |= once & peers_of(s, cell);
        once |= peers_of(s, cell);
    }
    return thrice;
}

// The cells that are left with no candidate if this one takes the digit, and so forces the `pairs`
// that it sees to take their other digits.
static cell_set emptied_by(const se_puzzle *s, int cell, int digit, cell_set pairs) {
    const cell_set *peers = s->geometry->peers;
    cell_vector lost[DIGITS], emptied = VECTOR_OF(s->board.open);
    CLEAR_SMALL(lost);
    lost[digit] = VECTOR_OF(peers[cell]);
    FOR_EACH_CELL(excluder, pairs & peers[cell])
        lost[lowest_bit(s->marks.digits[excluder] ^ (1U << digit))] |= VECTOR_OF(peers[excluder]);
    UNROLLED(other, DIGITS)
        emptied &= lost[other] | ~VECTOR_OF(s->board.places[other]);
    return (cell_set)emptied;
}

// Works back from the victims: a rival is one if it empties a cell, which is the other base cell.
// Pairs of base cells take their turns by the later cell, and then by the earlier one.
int gk_se_aligned_pair(se_puzzle *s, scratch *room, int size) {
    (void)room, (void)size;
    cell_set small = find_small_cells(s).two;
    int first_pair = CELLS * CELLS;
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set pairs = small & s->board.places[digit];
        FOR_EACH_CELL(a, seeing_three(s, pairs) & s->board.places[digit] & ~s->truths[digit]) {
            FOR_EACH_CELL(b, emptied_by(s, a, digit, pairs)) {
                int pair = a < b ? then_by(b, a, CELLS) : then_by(a, b, CELLS);
                first_pair = pair < first_pair ? pair : first_pair;
            }
        }
    }
    int a = first_pair % CELLS, b = first_pair / CELLS;
    return b < CELLS && exclude_pair(s, a, b, small & peers_of(s, a) & peers_of(s, b))
               ? SE_ALIGNED_PAIR
               : SE_NOTHING;
}
