// Finned fish, by the argument of passes/digitwise/finned_fish.c: without the places that a victim
// sees, k rows lie within k - 1 columns.
//
// Each rival gets a byte for each of the other eight rows, with its digit's places there. Its own
// column is of no account, which leaves eight.
#include "passes/packed/survey.h"

// By 9 * digit + row: the places in the first eight columns, and all ones for a place in the ninth.
// A row with no place can be no part of a base, and so seems to have them all.
typedef struct {
    bytes64 low[2], high[2];
} row_table;

SPECIALISED void list_rows(row_table *table, const bands *places) {
    enum { NINTH = IN_EACH_ROW << 8 };
    UNROLLED(digit, DIGITS) {
        UNROLLED(band, 3) {
            word_set cells = words_sharing(places->of[band], EACH_WORD(1 << digit));
            uint32_t low = (uint32_t)compress_bits(WHOLE_BAND ^ NINTH, cells);
            uint32_t high = (uint32_t)expand_bits(0x010101, compress_bits(NINTH, cells)) * 0xff;
            memcpy((char *)table->low + 9 * digit + 3 * band, &low, sizeof low);
            memcpy((char *)table->high + 9 * digit + 3 * band, &high, sizeof high);
        }
    }
    UNROLLED(half, 2) {
        byte_set empty = bytes_equal(table->low[half] | table->high[half], NO_BYTES);
        table->low[half] = choose_bytes(empty, ~NO_BYTES, table->low[half]);
    }
}

// The fins that lie outside the cover, if that is small enough.
SPECIALISED bytes64 fins_of_fish(bytes64 cover, bytes64 fins, int size) {
    return keep_bytes(bytes_at_most(count_in_bytes(cover), EACH_BYTE(size - 1)), fins & ~cover);
}

// Adds to what is `found` for a page of rivals: by the size less two, or else for jellyfish alone.
SPECIALISED void try_bases(const row_table *table, bytes64 digits, bytes64 rows, bytes64 columns,
                           bool of_four, bytes64 found[2]) {
    bytes64 own = look_up((bytes64)(eights){SINGLE_BITS}, columns);
    bytes64 in_stack =
        look_up((bytes64){0x06, 0x05, 0x03, 0x30, 0x28, 0x18, 0xc0, 0xc0, 0xc0}, columns);
    bytes64 first = look_up(BYTE_NUMBERS * 9, digits), left[8], fins[8] = {0};
    // The two other rows of the rival's band come first, and only they have fins.
    UNROLLED(nth, 8) {
        bytes64 band = BYTE_NUMBERS / 3 * 3;
        bytes64 other = nth < 2 ? band + (BYTE_NUMBERS + (uint8_t)(nth + 1)) % 3
                                : (band + (uint8_t)(nth + 1)) % 9;
        bytes64 entry = first + look_up(other, rows);
        left[nth] =
            BITWISE((X & Y) | (~X & Z), own, look_up_in_two(table->high[0], table->high[1], entry),
                    look_up_in_two(table->low[0], table->low[1], entry));
        if (nth < 2) {
            fins[nth] = left[nth] & in_stack;
            left[nth] &= ~in_stack;
        }
    }
    UNROLLED(a, 2) {
        UNROLLED(b, 8) {
            if (b <= a)
                continue;
            bytes64 cover = left[a] | left[b], all_fins = fins[a] | fins[b];
            if (!of_four)
                found[0] |= fins_of_fish(cover, all_fins, 2);
            UNROLLED(c, 8) {
                if (c > b && !of_four)
                    found[1] |= fins_of_fish(cover | left[c], all_fins, 3);
                UNROLLED(d, 8)
                    if (c > b && d > c && of_four)
                        found[0] |=
                            fins_of_fish(ANY_OF_THREE(cover, left[c], left[d]), all_fins, 4);
            }
        }
    }
}

SPECIALISED void find_finned_fish(const packed_board *board, bool of_four, listed_set victims[2]) {
    const survey *now = &board->now;
    bands places[2] = {either(&board->rivals, &board->truths)};
    places[1] = turned(&places[0]);
    row_table tables[2] = {0};
    for (int way = 0; way < 2; way++)
        list_rows(&tables[way], &places[way]);
    memset(victims, 0, 2 * sizeof *victims);
    for (int page = 0; page < now->pages; page++) {
        bytes64 found[2] = {0}, seats = now->homes[page][CELL];
        for (int way = 0; way < 2; way++)
            try_bases(&tables[way], load_bytes(now->list.digits + 64 * page),
                      look_up(board->seats.units[way ? COLUMN : ROW], seats),
                      look_up(board->seats.units[way ? ROW : COLUMN], seats), of_four, found);
        UNROLLED(i, 2)
            victims[i].of[page] = nonzero_bytes(found[i]) & now->listed.of[page];
    }
}

outcome gk_packed_finned_fish(packed_board *board) {
    if (!has_survey(board))
        return UNSURE;
    if (lacks(board, FINNED_VICTIMS))
        find_finned_fish(board, false, board->finned_victims);
    return remove_listed(board, &board->finned_victims[board->size - 2]);
}

outcome gk_packed_finned_four(packed_board *board) {
    listed_set victims[2];
    if (!has_survey(board))
        return UNSURE;
    find_finned_fish(board, true, victims);
    return remove_listed(board, victims);
}
