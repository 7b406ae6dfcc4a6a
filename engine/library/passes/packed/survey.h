// What the passes that work on seats share.
#pragma once

#include "passes/packed/board.h"

// Each works out a view, and says whether the board fits it.
bool gk_make_survey(packed_board *board) PER_ISA(gk_make_survey);
bool gk_link_digits(packed_board *board) PER_ISA(gk_link_digits);
void gk_link_pairs(packed_board *board) PER_ISA(gk_link_pairs);

SPECIALISED bool has_survey(packed_board *board) {
    return lacks(board, SURVEY) ? gk_make_survey(board) : board->now.fits;
}

SPECIALISED bool has_digit_links(packed_board *board) {
    return has_survey(board) &&
           (lacks(board, DIGIT_LINKS) ? gk_link_digits(board) : board->digits.folds > 0);
}

SPECIALISED bool has_pair_links(packed_board *board) {
    if (!has_survey(board))
        return false;
    if (lacks(board, PAIR_LINKS))
        gk_link_pairs(board);
    return true;
}

// Calls a function with one more argument: a constant number of planes, enough for so many members.
#define WITH_PLANES(count, function, ...)                                                          \
    ((count) <= 24   ? function(__VA_ARGS__, 3)                                                    \
     : (count) <= 32 ? function(__VA_ARGS__, 4)                                                    \
     : (count) <= 48 ? function(__VA_ARGS__, 6)                                                    \
                     : function(__VA_ARGS__, MOST_PLANES))

// --- Lists ---

// The list starts at the entry `first`, and earlier ones are not written.
SPECIALISED void list_candidates(listing *list, seat_digits some, size_t first) {
    size_t end = first;
    int longest = 0;
    UNROLLED(digit, DIGITS) {
        byte_set seats = bytes_sharing(digit < 8 ? some.low : some.high, EACH_BYTE(1 << digit % 8));
        list->seats_of[digit] = seats;
        ((uint8_t *)&list->starts)[digit] = (uint8_t)end;
        store_bytes(list->seats + end, compress_bytes(seats, BYTE_NUMBERS));
        store_bytes(list->digits + end, EACH_BYTE(digit));
        end += (size_t)count_of(seats);
        longest = count_of(seats) > longest ? count_of(seats) : longest;
    }
    list->end = (int)end;
    list->longest = longest;
}

SPECIALISED bytes64 home_in(const seating *seats, int kind, bytes64 units, bytes64 digits) {
    return look_up_in_two(seats->homes[kind][0], seats->homes[kind][1], units + digits);
}

SPECIALISED void find_homes(const seating *seats, const listing *list, int page,
                            bytes64 homes[KINDS]) {
    bytes64 own = load_bytes(list->seats + 64 * page),
            digits = load_bytes(list->digits + 64 * page);
    UNROLLED(kind, UNIT_KINDS)
        homes[kind] = home_in(seats, kind, look_up(seats->unit_entries[kind], own), digits);
    homes[CELL] = own;
}

// --- Comparing each seat with eight members of a list ---

// The values 0 to 8 are spelt as bytes, so that a query and a key share an even number of bits
// exactly if their values are equal.
SPECIALISED bytes64 query_of(bytes64 values) {
    return look_up((bytes64)(eights){SINGLE_BITS, 0xff}, values);
}

SPECIALISED bytes64 key_of(bytes64 values) {
    return look_up((bytes64)(eights){~SINGLE_BITS, 0xff}, values);
}

// Keys are wanted backwards within each eight.
SPECIALISED bytes64 in_key_order(bytes64 members) {
    return look_up(members, BYTE_NUMBERS ^ 7);
}

// Loading a plane's keys from memory is free, and taking them from a register is not.
SPECIALISED void store_keys(key_list *list, bytes64 keys) {
    list->all = keys;
    __asm__("" : "+m"(*list));
}

SPECIALISED bytes64 matching(bytes64 queries, const key_list *keys, int plane) {
    return even_overlaps(queries, EACH_EIGHT(keys->of_plane[plane]));
}

// For every seat, the members that a plane has of a list of so many.
SPECIALISED bytes64 all_members(int count, int plane) {
    return EACH_BYTE(first_bytes((unsigned)count) >> 8 * plane);
}

// The keys of a list of at most 64 rivals.
typedef struct {
    key_list units[UNIT_KINDS], digits;
} rival_keys;

SPECIALISED void make_keys(rival_keys *keys, const seating *seats, const listing *list) {
    bytes64 order = in_key_order(load_bytes(list->seats));
    UNROLLED(kind, UNIT_KINDS)
        store_keys(&keys->units[kind], look_up(seats->unit_keys[kind], order));
    store_keys(&keys->digits, key_of(in_key_order(load_bytes(list->digits))));
}

// --- Following links ---

// Adds more members to some sets, and notes which are new.
SPECIALISED void extend(bytes64 *sets, bytes64 more, bytes64 *added) {
    *added = BITWISE(X | (Y & ~Z), *added, more, *sets);
    *sets |= more;
}

// For each of some candidates, the union of a plane's sets at its homes in its units.
SPECIALISED bytes64 at_homes(bytes64 plane, const bytes64 homes[UNIT_KINDS]) {
    return ANY_OF_THREE(look_up(plane, homes[ROW]), look_up(plane, homes[COLUMN]),
                        look_up(plane, homes[BOX]));
}

// Joins the members that share a row, a column or any other group with a candidate. One that shares
// both of the first is the candidate itself, and is left out.
SPECIALISED bytes64 others_in(bytes64 row, bytes64 column, bytes64 rest) {
    return BITWISE((X | Y | Z) & ~(X & Y), row, column, rest);
}

// The linked rivals that each candidate has a weak link to: within units, and if asked within
// cells.
SPECIALISED bytes64 neighbours(const link_plane *plane, const bytes64 *homes, bool in_cells) {
    bytes64 rest = look_up(plane->in_group[BOX], homes[BOX]);
    if (in_cells)
        rest |= look_up(plane->in_group[CELL], homes[CELL]);
    return others_in(look_up(plane->in_group[ROW], homes[ROW]),
                     look_up(plane->in_group[COLUMN], homes[COLUMN]), rest);
}

// A rival is refuted if two of the rivals that it makes true, itself included, share a group.
// passes/solo/aic.c says why that is what chains remove.
SPECIALISED bytes64 refuted_by_links(const link_plane *links, const bytes64 *homes, bool in_cells,
                                     int planes) {
    bytes64 refuted = NO_BYTES;
    UNROLLED(plane, planes) {
        const link_plane *each = &links[plane];
        bytes64 forced = at_homes(each->forced, homes), clashing = at_homes(each->clashing, homes);
        if (in_cells) {
            forced |= look_up(each->forced, homes[CELL]);
            clashing |= look_up(each->clashing, homes[CELL]);
        }
        refuted |= BITWISE(X & (Y | Z), forced, clashing, neighbours(each, homes, in_cells));
    }
    return refuted;
}

// --- Verdicts ---

// Sets the `victims` to the rivals for which a `verdict` is not zero. That is a formula in the
// homes of one page's rivals, under the `name` given.
#define JUDGE_RIVALS(victims, now, name, verdict)                                                  \
    do {                                                                                           \
        (victims) = (listed_set){{0}};                                                             \
        UNROLLED(page, MOST_PAGES) {                                                               \
            const bytes64 *name = (now)->homes[page];                                              \
            if (page < 2 || __builtin_expect(page < (now)->pages, 0))                              \
                (victims).of[page] = nonzero_bytes(verdict) & (now)->listed.of[page];              \
        }                                                                                          \
    } while (0)

SPECIALISED bool has_any(const listed_set *set) {
    return set->of[0] | set->of[1] | set->of[2] | set->of[3] | set->of[TRUTHS];
}

SPECIALISED bands spread_to_bands(const seating *seats, seat_digits digits) {
    bands spread;
    UNROLLED(band, 3)
        spread.of[band] =
            keep_words(seats->cells[band],
                       (words32)look_up_in_two(digits.low, digits.high, seats->seats_of[band]));
    return spread;
}

void gk_cells_of_listed(const packed_board *board, const listed_set *rivals, cell_set cells[DIGITS])
    PER_ISA(gk_cells_of_listed);
void gk_remove_listed(packed_board *board, const listed_set *victims) PER_ISA(gk_remove_listed);

SPECIALISED outcome remove_listed(packed_board *board, const listed_set *victims) {
    if (!has_any(victims))
        return IDLE;
    gk_remove_listed(board, victims);
    return FIRED;
}
