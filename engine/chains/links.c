#include "chains/links.h"

void gk_find_pairs(pair_cells *pairs, const gk_geometry *geometry, const gk_board *board) {
    cell_set one = 0, two = 0, three = 0, four = 0;
    UNROLLED(digit, DIGITS) {
        four |= three & board->places[digit];
        three |= two & board->places[digit];
        two |= one & board->places[digit];
        one |= board->places[digit];
    }
    pairs->with_two = two & ~three;
    pairs->with_three = three & ~four;

    uint8_t kinds[DIGITS * DIGITS];
    int kind_count = 0;
    UNROLLED(x, DIGITS) {
        cell_set with_x = pairs->with_two & board->places[x];
        UNROLLED(y, x) {
            kinds[kind_count] = (uint8_t)(x * 16 + y);
            kind_count += (with_x & board->places[y]) != 0;
        }
        pairs->partners[x] = 0;
    }
    for (int i = 0; i < kind_count; i++) {
        int x = kinds[i] / 16, y = kinds[i] % 16;
        cell_set cells = pairs->with_two & board->places[x] & board->places[y];
        pairs->partners[x] |= (uint16_t)(1 << y);
        pairs->partners[y] |= (uint16_t)(1 << x);
        pairs->cells[x][y] = pairs->cells[y][x] = cells;
        pairs->seen[x][y] = pairs->seen[y][x] = seeing_any(geometry, cells);
    }
}

void gk_find_links(digit_links links[DIGITS], const gk_geometry *geometry, const gk_board *board) {
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set places = candidates_of(board, digit);
        uint32_t units = 0;
        for (int unit = geometry->unit_count - 1; unit >= 0; unit--)
            units = 2 * units + (count_cells(places & geometry->unit_sets[unit]) == 2);
        int count = 0;
        FOR_EACH_BIT(unit, units) {
            cell_set ends = places & geometry->unit_sets[unit];
            links[digit].ends[count][0] = (uint8_t)first_cell(ends);
            links[digit].ends[count++][1] = (uint8_t)first_cell(ends & (ends - 1));
        }
        links[digit].count = count;
    }
}
