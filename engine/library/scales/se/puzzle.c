#include "scales/se/puzzle.h"

enum { NOT_ALIGNED = 6 };

static void find_address(se_puzzle *s, int node) {
    int cell = node / DIGITS, digit = node % DIGITS;
    const cell_address *in = &s->addresses[cell];
    node_address *at = &s->nodes[node];
    at->is = candidate_at(cell, digit);
    UNROLLED(kind, GROUP_KINDS) {
        int position = kind == IN_CELL ? digit : in->positions[kind - IN_BOX];
        int group = kind == IN_CELL ? cell : group_of(digit, in->units[kind - IN_BOX]);
        at->groups[kind] = (uint16_t)group;
        at->others[kind] = (uint16_t) ~(1U << position);
        // The box has already covered the node's third of its row, and of its column.
        at->fresh[kind] = kind < IN_ROW ? at->others[kind] : (uint16_t)~third_around(position);
        s->members[group][position] = (uint16_t)node;
    }
    UNROLLED(kind, GROUP_KINDS) {
        uint16_t *covers = s->covers[at->groups[kind]];
        int position = lowest_bit(~(unsigned)at->others[kind]);
        covers[position / 3] = at->groups[kind == IN_CELL  ? IN_CELL
                                          : kind == IN_BOX ? IN_ROW
                                                           : IN_BOX];
        covers[3 + position % 3] = at->groups[kind == IN_BOX ? IN_COLUMN : kind];
        covers[NOT_ALIGNED] = at->groups[kind];
    }
}

void gk_se_prepare(se_puzzle *s, const gk_geometry *geometry) {
    s->geometry = geometry;
    for (int unit = 0; unit < CLASSIC_UNITS; unit++) {
        int role = role_of_unit(unit);
        for (int position = 0; position < 9; position++) {
            cell_address *at = &s->addresses[cell_at(s, unit, position)];
            at->units[role] = (uint8_t)unit;
            at->positions[role] = (uint8_t)position;
        }
        for (int third = 0; third < 3; third++) {
            cell_set *seeing = s->seeing[unit][third];
            seeing[0] = ALL_CELLS;
            for (unsigned spots = 1; spots < 8; spots++)
                seeing[spots] = seeing[spots & (spots - 1)] &
                                peers_of(s, cell_at(s, unit, 3 * third + lowest_bit(spots)));
        }
    }
    for (int node = 0; node < CANDIDATES; node++)
        find_address(s, node);
    memset(s->alignments, NOT_ALIGNED, sizeof s->alignments);
    for (int third = 0; third < 3; third++) {
        for (unsigned spots = 1; spots < 8; spots++) {
            s->alignments[spots << 3 * third] = (uint8_t)third;
            s->alignments[(spots % 2 | (spots & 2) << 2 | (spots & 4) << 4) << third] =
                (uint8_t)(3 + third);
        }
    }
    for (int bit = 0; bit < 8; bit++)
        s->single_bits[bit][NODE_SET_BYTES] = (uint8_t)(1U << bit);
    s->wings.geometry = geometry;
}

void gk_se_start(se_puzzle *s, const gk_board *board, const gradoku_grid *solution) {
    s->solution = solution;
    s->board.open = board->open;
    memset(&s->marks, 0, sizeof s->marks);
    for (int digit = 0; digit < DIGITS; digit++) {
        s->board.places[digit] = candidates_of(board, digit);
        s->stale_for_locked[digit] = 0;
        s->truths[digit] = 0;
        FOR_EACH_CELL(cell, s->board.places[digit]) {
            const cell_address *at = &s->addresses[cell];
            s->marks.digits[cell] |= (uint16_t)(1U << digit);
            UNROLLED(i, 3)
                s->marks.spots[digit][at->units[i]] |= (uint16_t)(1U << at->positions[i]);
        }
    }
    FOR_EACH_CELL(cell, board->open) {
        s->truths[true_digit(s, cell)] |= only_cell(cell);
        UNROLLED(i, 3)
            s->homes[true_digit(s, cell)][s->addresses[cell].units[i]] = (uint8_t)cell;
    }
    s->rating = SE_NOTHING;
    s->singles = s->loop_starts = 0;
    memset(s->examined, UINT8_MAX, sizeof s->examined);
    s->stale_matrices[UNIT_MATRIX] = s->stale_matrices[FISH_MATRIX] = 0;
    s->quad_matrices[UNIT_MATRIX] = EVERY_UNIT;
    s->quad_matrices[FISH_MATRIX] = ALL_NINE;
}

// The last member of a group is its truth, so a group that is down to one has a single at its home.
static inline void remove_candidate(se_puzzle *s, int cell, int digit) {
    const cell_address *at = &s->addresses[cell];
    erase_mark(&s->marks, at, cell, digit);
    cell_set singles = at_most_one(s->marks.digits[cell]) ? only_cell(cell) : 0;
    uint32_t units = 0;
    UNROLLED(i, 3) {
        int unit = at->units[i];
        singles |= (cell_set)at_most_one(s->marks.spots[digit][unit]) << s->homes[digit][unit];
        units |= 1U << unit;
    }
    s->singles |= singles;
    s->stale_for_locked[digit] |= units;
    s->stale_matrices[UNIT_MATRIX] |= units;
}

bool gk_se_remove(se_puzzle *s, int digit, cell_set cells) {
    cells &= s->board.places[digit];
    if (!cells)
        return false;
    s->board.places[digit] ^= cells;
    s->stale_matrices[FISH_MATRIX] |= 1U << digit;
    FOR_EACH_CELL(cell, cells)
        remove_candidate(s, cell, digit);
    return true;
}

bool gk_se_remove_all(se_puzzle *s, const victim_set *victims) {
    unsigned digits = 0;
    UNROLLED(digit, DIGITS)
        digits |= (unsigned)((victims->cells[digit] & s->board.places[digit]) != 0) << digit;
    FOR_EACH_BIT(digit, digits)
        gk_se_remove(s, digit, victims->cells[digit]);
    return digits;
}

bool gk_se_keep_only(se_puzzle *s, int count, const int *cells, const unsigned *possible) {
    bool removed = false;
    for (int i = 0; i < count; i++)
        FOR_EACH_BIT(digit, s->marks.digits[cells[i]] & ~possible[i])
            removed |= gk_se_remove(s, digit, only_cell(cells[i]));
    return removed;
}

void gk_se_place_singles(se_puzzle *s) {
    while (s->singles & s->board.open) {
        int cell = first_cell(s->singles & s->board.open), digit = true_digit(s, cell);
        s->board.open ^= only_cell(cell);
        gk_se_remove(s, digit, peers_of(s, cell) | only_cell(cell));
        FOR_EACH_BIT(other, s->marks.digits[cell])
            gk_se_remove(s, other, only_cell(cell));
    }
}
