#include "passes/packed/survey.h"

SPECIALISED seat_digits at_seats(const seating *seats, const bands *board) {
    bytes64 halves[2];
    UNROLLED(half, 2) {
        bytes64 index = seats->slots | (uint8_t)half;
        halves[half] =
            choose_bytes(seats->in_last_band, look_up((bytes64)board->of[2], index),
                         look_up_in_two((bytes64)board->of[0], (bytes64)board->of[1], index));
    }
    return (seat_digits){halves[0], halves[1]};
}

// Each seat's row, column or box.
SPECIALISED bytes64 units_at(bytes64 slots, int kind) {
    bytes64 word = BYTE_NUMBERS % 32, first_rows = (slots >> 5) * 3;
    bytes64 within = look_up(kind == ROW ? word / 9 : kind == BOX ? word % 9 / 3 : word % 9, slots);
    return kind == COLUMN ? within : first_rows + within;
}

static void take_seats(seating *seats, const packed_board *board) {
    seats->count = 0;
    UNROLLED(band, 3) {
        seats->cells[band] = nonzero_words(board->truths.of[band]);
        byte_set both_halves = expand_bits(0x5555555555555555, seats->cells[band]) * 3;
        bytes64 numbers = BYTE_NUMBERS / 2 + BYTE_NUMBERS % 2 * SEAT_COUNT + (uint8_t)seats->count;
        seats->seats_of[band] = expand_bytes(both_halves, numbers);
        seats->count += count_of(seats->cells[band]);
    }
    if (seats->count > SEAT_COUNT)
        return;
    byte_set front = seats->cells[0] | (byte_set)seats->cells[1] << 32;
    byte_set before_last = first_bytes((unsigned)count_of(front));
    seats->in_last_band = first_bytes((unsigned)seats->count) & ~before_last;
    bytes64 last = compress_bytes(seats->cells[2], BYTE_NUMBERS + 64);
    bytes64 slots = choose_bytes(seats->in_last_band, expand_bytes(seats->in_last_band, last),
                                 EACH_BYTE(EMPTY_SLOT));
    slots = choose_bytes(before_last, compress_bytes(front, BYTE_NUMBERS), slots);
    seats->slots = slots + slots;
    seats->truths = lowest_bits(at_seats(seats, &board->solution).low);
    seats->truth_queries = query_of(seats->truths);
    seats->truth_keys = key_of(seats->truths);
    bytes64 entries[UNIT_KINDS];
    UNROLLED(kind, UNIT_KINDS) {
        bytes64 units = seats->units[kind] = units_at(slots, kind);
        seats->unit_queries[kind] = query_of(units);
        seats->unit_keys[kind] = key_of(units);
        seats->unit_entries[kind] = look_up(BYTE_NUMBERS * 9, units);
        entries[kind] = choose_bytes(first_bytes((unsigned)seats->count),
                                     seats->unit_entries[kind] + seats->truths, EACH_BYTE(CELLS));
    }
    // The seats that are not taken go to an entry that is never read.
    const uint8_t *entry = opaque(entries);
    for (int first = 0; first < seats->count; first += 16)
        UNROLLED(i, 16)
            UNROLLED(kind, UNIT_KINDS)
                ((uint8_t *)seats->homes[kind])[entry[64 * kind + first + i]] =
                    (uint8_t)(first + i);
}

SPECIALISED void find_strong_links(survey *now, const packed_board *board) {
    const seating *seats = &board->seats;
    by_units lone = once_in_units(&board->rivals);
    bands linked;
    byte_set strong[UNIT_KINDS] = {0};
    for (int band = 0, first = 0; band < 3; first += count_of(seats->cells[band++])) {
        words32 in[UNIT_KINDS] = {lone.rows.of[band], lone.columns, lone.boxes.of[band]};
        linked.of[band] = board->rivals.of[band] & ANY_OF_THREE(in[ROW], in[COLUMN], in[BOX]);
        UNROLLED(kind, UNIT_KINDS)
            strong[kind] |=
                compress_bits(seats->cells[band], words_sharing(in[kind], board->truths.of[band]))
                << first;
    }
    UNROLLED(kind, UNIT_KINDS)
        now->strong[kind] = strong[kind];
    now->strong[CELL] =
        bytes_equal(count_in_bytes(now->rivals.low) + now->rivals.high, EACH_BYTE(1));
    now->linked = at_seats(seats, &linked);
}

bool gk_make_survey(packed_board *board) {
    seating *seats = &board->seats;
    survey *now = &board->now;
    if (lacks(board, SEATS))
        take_seats(seats, board);
    if (seats->count > SEAT_COUNT) {
        board->views &= ~(unsigned)SEATS; // They may fit in a later round.
        return now->fits = false;
    }
    now->rivals = at_seats(seats, &board->rivals);
    list_candidates(&now->list, now->rivals, 1);
    find_strong_links(now, board);
    int end = now->list.end;
    if (end >= 64 * MOST_PAGES)
        return now->fits = false;
    now->pages = end <= 128 ? 2 : end / 64 + 1;
    UNROLLED(page, MOST_PAGES + 1)
        now->listed.of[page] = first_bytes((unsigned)(end > 64 * page ? end - 64 * page : 0));
    now->listed.of[0] ^= 1;
    for (int page = 0; page < now->pages; page++)
        find_homes(seats, &now->list, page, now->homes[page]);
    return now->fits = true;
}

SPECIALISED bands in_bands(const packed_board *board, const listed_set *victims) {
    const listing *list = &board->now.list;
    bytes64 lost[DIGITS];
    size_t start = 1;
    UNROLLED(digit, DIGITS) {
        const byte_set *pages = victims->of + start / 64;
        uint64_t entries = pages[0] >> start % 64 | pages[1] << 1 << (63 - start % 64);
        lost[digit] =
            keep_bytes(expand_bits(list->seats_of[digit], entries), EACH_BYTE(1 << digit % 8));
        start += (size_t)count_of(list->seats_of[digit]);
    }
    bytes64 low = ANY_OF_THREE(ANY_OF_THREE(lost[0], lost[1], lost[2]),
                               ANY_OF_THREE(lost[3], lost[4], lost[5]), lost[6] | lost[7]);
    return spread_to_bands(&board->seats, (seat_digits){low, lost[8]});
}

void gk_cells_of_listed(const packed_board *board, const listed_set *rivals,
                        cell_set cells[DIGITS]) {
    bands spread = in_bands(board, rivals);
    UNROLLED(digit, DIGITS)
        cells[digit] = cells_with(&spread, 1U << digit);
}

void gk_remove_listed(packed_board *board, const listed_set *victims) {
    bands gone = in_bands(board, victims);
    UNROLLED(band, 3)
        board->rivals.of[band] &= ~gone.of[band];
}
