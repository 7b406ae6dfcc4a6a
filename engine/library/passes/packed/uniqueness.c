// The passes that assume one solution. Their patterns are rare, so the vectors only look for likely
// places, and leave the rules to the solo forms.
#include "passes/packed/board.h"
#include "passes/solo/rectangle.h"

// Just one cell has more than one rival.
outcome gk_packed_bug(packed_board *board) {
    int crowded = 0;
    UNROLLED(band, 3)
        crowded += count_of(words_sharing(board->rivals.of[band], board->rivals.of[band] - 1));
    return crowded == 1 ? UNSURE : IDLE;
}

// Here a cell is written as 16 * row + column, and a rectangle as 256 * near corner + far corner.
enum { CORNER_BITS = 8, MOST_RECTANGLES = 24 * CELLS };

SPECIALISED words32 at_cells(const bands *board, words32 rows, words32 columns) {
    return at_slots(board, look_up_words(SLOT_OF(WORD_NUMBERS * 9), rows) + columns);
}

// The nth of the other rows or columns. The first two are in the same band or stack.
SPECIALISED words32 other_line(words32 lines, int nth) {
    words32 first = WORD_NUMBERS / 3 * 3, step = EACH_WORD(nth + 1);
    return look_up_words(nth < 2 ? first + (WORD_NUMBERS + step) % 3 : (first + step) % 9, lines);
}

// Lists those that have a near corner `among` some pair cells, and returns how many there are.
SPECIALISED int list_rectangles(const bands *all, words32 near, word_set among, uint16_t *list) {
    words32 row = near >> 4, column = near & 15, pair = at_cells(all, row, column);
    words32 missing_beside[8];
    UNROLLED(nth, 8)
        missing_beside[nth] = pair & ~at_cells(all, row, other_line(column, nth));
    int count = 0;
    UNROLLED(down, 8) {
        words32 far_row = other_line(row, down), below = at_cells(all, far_row, column);
        UNROLLED(across, 8) {
            if ((down < 2) == (across < 2))
                continue;
            words32 far_column = other_line(column, across);
            words32 missing = missing_beside[across] | BITWISE(X & ~(Y & Z), pair, below,
                                                               at_cells(all, far_row, far_column));
            word_set found = among & words_apart(missing, missing);
            store_bytes(list + count, (bytes64)compress_words(
                                          found, near << CORNER_BITS | far_row << 4 | far_column));
            count += count_of(found);
        }
    }
    return count;
}

// Every type needs a second plain corner beside the near one, or a single extra digit, or strong
// links on one of the pair: both of the far corner's, or two side by side if that corner is plain.
SPECIALISED word_set may_have_victims(const packed_board *board, const bands *all, words32 list) {
    words32 row = list >> 12, column = list >> 8 & 15, far_row = list >> 4 & 15,
            far_column = list & 15;
    words32 pair = at_cells(all, row, column), far = at_cells(all, far_row, far_column);
    words32 beside = at_cells(all, row, far_column), below = at_cells(all, far_row, column);
    by_units strong = once_in_units(&board->rivals);
    words32 in_far_row = at_cells(&strong.rows, far_row, far_column);
    words32 in_far_column = look_up_words(strong.columns, far_column);
    words32 side_by_side = (in_far_row & at_cells(&strong.rows, row, column)) |
                           (in_far_column & look_up_words(strong.columns, column));
    return words_equal(beside, pair) | words_equal(below, pair) |
           words_equal(count_in_words(ANY_OF_THREE(beside, below, far)), EACH_WORD(3)) |
           words_sharing(pair, in_far_row & in_far_column) |
           (words_equal(far, pair) & words_sharing(pair, side_by_side));
}

static inline int cell_of_corner(unsigned corner) {
    return (int)((corner >> 4 & 15) * 9 + (corner & 15));
}

outcome gk_packed_rectangle(packed_board *board) {
    bands all = either(&board->rivals, &board->truths);
    uint16_t pairs[CELLS + 32] = {0}, list[MOST_RECTANGLES + 32];
    int pair_count = 0, count = 0;
    UNROLLED(band, 3) {
        word_set found = words_equal(count_in_words(all.of[band]), EACH_WORD(2));
        words32 cells = (WORD_NUMBERS / 9 + (uint16_t)(3 * band)) * 16 + WORD_NUMBERS % 9;
        store_bytes(pairs + pair_count, (bytes64)compress_words(found, cells));
        pair_count += count_of(found);
    }
    for (int first = 0; first < pair_count; first += 32)
        count +=
            list_rectangles(&all, (words32)load_bytes(pairs + first),
                            (word_set)first_bytes((unsigned)(pair_count - first)), list + count);
    store_bytes(list + count, NO_BYTES);
    gk_board copy;
    cell_vector victims[DIGITS] = {0};
    bool is_unpacked = false;
    for (int first = 0; first < count; first += 32) {
        word_set likely = may_have_victims(board, &all, (words32)load_bytes(list + first));
        FOR_EACH_BIT(i, likely & first_bytes((unsigned)(count - first < 32 ? count - first : 32))) {
            if (!is_unpacked)
                unpack(board, &copy);
            is_unpacked = true;
            gk_use_rectangle(board->geometry, &copy, cell_of_corner(list[first + i] >> CORNER_BITS),
                             cell_of_corner(list[first + i]), victims);
        }
    }
    if (!is_unpacked)
        return IDLE;
    bands lost = {0};
    UNROLLED(digit, DIGITS)
        add_to_cells(&lost, 1U << digit, (cell_set)victims[digit]);
    return take_out(&board->rivals, &lost);
}
