// The passes that are made of pair cells: the wings, remote pairs and XY-chains.
//
// All but the XYZ-wing show that one of two pair cells, its ends, has some digit. One end then has
// that truth, and so is a home of every victim. So each seat gets the set of the far ends that go
// with it, and a rival is a victim if it sees one of those of its homes.
#include "passes/packed/survey.h"

SPECIALISED void link_pairs(packed_board *board, int planes) {
    const seating *seats = &board->seats;
    pair_links *pairs = &board->pairs;
    bytes64 order = in_key_order(compress_bytes(board->now.strong[CELL], BYTE_NUMBERS));
    bytes64 rivals = pairs->rivals = lowest_bits(board->now.rivals.low);
    key_list units[UNIT_KINDS];
    UNROLLED(kind, UNIT_KINDS) {
        store_keys(&units[kind], look_up(seats->unit_keys[kind], order));
        pairs->homes[kind] = home_in(seats, kind, seats->unit_entries[kind], rivals);
    }
    store_keys(&pairs->truth_keys, look_up(seats->truth_keys, order));
    store_keys(&pairs->rival_keys, look_up(key_of(rivals), order));
    bytes64 rival_queries = query_of(rivals);
    UNROLLED(plane, planes) {
        struct pair_plane *sets = &pairs->planes[plane];
        bytes64 all = all_members(pairs->count, plane), in[UNIT_KINDS];
        bytes64 opposing = matching(seats->truth_queries, &pairs->rival_keys, plane);
        UNROLLED(kind, UNIT_KINDS) {
            in[kind] = matching(seats->unit_queries[kind], &units[kind], plane) & all;
            pairs->links[plane].in_group[kind] = in[kind] & opposing;
        }
        sets->seen = others_in(in[ROW], in[COLUMN], in[BOX]);
        sets->itself = in[ROW] & in[COLUMN];
        sets->with_truth = opposing | matching(seats->truth_queries, &pairs->truth_keys, plane);
        sets->same_rival = matching(rival_queries, &pairs->rival_keys, plane);
        sets->with_rival = sets->same_rival | matching(rival_queries, &pairs->truth_keys, plane);
    }
}

void gk_link_pairs(packed_board *board) {
    board->pairs.count = count_of(board->now.strong[CELL]);
    WITH_PLANES(board->pairs.count, link_pairs, board);
}

SPECIALISED bytes64 seeing_both_ends(const pair_links *pairs, const bytes64 *far_ends,
                                     const bytes64 *homes, int planes) {
    bytes64 found = NO_BYTES;
    UNROLLED(plane, planes)
        ADD_COMMON(found, at_homes(far_ends[plane], homes),
                   look_up(pairs->planes[plane].seen, homes[CELL]));
    return found;
}

SPECIALISED outcome remove_between_ends(packed_board *board, const bytes64 *far_ends, int planes) {
    listed_set victims;
    JUDGE_RIVALS(victims, &board->now, homes,
                 seeing_both_ends(&board->pairs, far_ends, homes, planes));
    return remove_listed(board, &victims);
}

// For each pair cell, the union of some sets at those homes of its rival that are `usable`.
SPECIALISED bytes64 at_rivals_homes(const pair_links *pairs, const byte_set usable[UNIT_KINDS],
                                    bytes64 by_seat) {
    bytes64 found[UNIT_KINDS];
    UNROLLED(kind, UNIT_KINDS)
        found[kind] = keep_bytes(usable[kind], look_up(by_seat, pairs->homes[kind]));
    return ANY_OF_THREE(found[ROW], found[COLUMN], found[BOX]);
}

// The pair cells whose rival's home has their truth as its first rival.
SPECIALISED byte_set with_twin_in(const packed_board *board, int kind) {
    const pair_links *pairs = &board->pairs;
    return bytes_equal(look_up(pairs->rivals, pairs->homes[kind]), board->seats.truths);
}

// If the true end takes its rival, the pivot, which is that rival's home, must take its own. The
// far end sees the pivot, and has that digit and the true end's.
SPECIALISED outcome xy_wings(packed_board *board, int planes) {
    const pair_links *pairs = &board->pairs;
    byte_set cells = board->now.strong[CELL], to_pivot[UNIT_KINDS];
    UNROLLED(kind, UNIT_KINDS)
        to_pivot[kind] = cells & ~with_twin_in(board, kind);
    bytes64 far_ends[MOST_PLANES];
    UNROLLED(plane, planes) {
        const struct pair_plane *sets = &pairs->planes[plane];
        bytes64 forced = keep_bytes(cells, sets->seen & sets->with_rival);
        far_ends[plane] = sets->with_truth & at_rivals_homes(pairs, to_pivot, forced);
    }
    return remove_between_ends(board, far_ends, planes);
}

// If the true end takes its rival, a partner of that rival's home is true. The far end sees the
// partner, and has the same two digits as the true end.
SPECIALISED outcome w_wings(packed_board *board, int planes) {
    const pair_links *pairs = &board->pairs;
    bytes64 far_ends[MOST_PLANES];
    UNROLLED(plane, planes) {
        const struct pair_plane *sets = &pairs->planes[plane];
        bytes64 seeing_partner = NO_BYTES;
        UNROLLED(kind, UNIT_KINDS)
            seeing_partner |= keep_bytes(board->now.strong[kind],
                                         look_up(sets->seen, board->digits.partner_seats[kind]));
        bytes64 alike = BITWISE(X & Y & ~Z, sets->with_truth, sets->with_rival, sets->itself);
        far_ends[plane] =
            keep_bytes(board->now.strong[CELL], alike & at_homes(seeing_partner, pairs->homes));
    }
    return remove_between_ends(board, far_ends, planes);
}

// Twins are pair cells that see each other and have the same digits. The far ends are those that a
// run of twins leads to, and that have the other truth.
SPECIALISED outcome remote_pairs(packed_board *board, int planes) {
    const pair_links *pairs = &board->pairs;
    byte_set cells = board->now.strong[CELL], to_twin[UNIT_KINDS];
    UNROLLED(kind, UNIT_KINDS)
        to_twin[kind] = cells & with_twin_in(board, kind);
    bytes64 far_ends[MOST_PLANES];
    UNROLLED(plane, planes)
        far_ends[plane] = keep_bytes(cells, pairs->planes[plane].itself);
    for (bytes64 added = ~NO_BYTES; nonzero_bytes(added);) {
        UNROLLED(turn, 3) {
            added = NO_BYTES;
            UNROLLED(plane, planes)
                extend(&far_ends[plane], at_rivals_homes(pairs, to_twin, far_ends[plane]), &added);
        }
    }
    UNROLLED(plane, planes)
        far_ends[plane] &= ~pairs->planes[plane].same_rival;
    return remove_between_ends(board, far_ends, planes);
}

// A pair cell whose truth is false takes its rival, and that makes the rival's homes false.
SPECIALISED outcome xy_chains(packed_board *board, int planes) {
    pair_links *pairs = &board->pairs;
    byte_set cells = board->now.strong[CELL];
    bytes64 forced[MOST_PLANES], clashing[MOST_PLANES], onward[UNIT_KINDS];
    UNROLLED(kind, UNIT_KINDS)
        onward[kind] = choose_bytes(cells, pairs->homes[kind], BYTE_NUMBERS);
    UNROLLED(plane, planes) {
        const struct pair_plane *sets = &pairs->planes[plane];
        forced[plane] = keep_bytes(cells, sets->itself);
        clashing[plane] = keep_bytes(cells, sets->seen & sets->same_rival);
    }
    for (bytes64 added = ~NO_BYTES; nonzero_bytes(added);) {
        UNROLLED(turn, 3) {
            added = NO_BYTES;
            UNROLLED(plane, planes) {
                extend(&forced[plane], at_homes(forced[plane], onward), &added);
                clashing[plane] |= at_homes(clashing[plane], onward);
            }
        }
    }
    UNROLLED(plane, planes) {
        pairs->links[plane].forced = forced[plane];
        pairs->links[plane].clashing = clashing[plane];
    }
    listed_set victims;
    JUDGE_RIVALS(victims, &board->now, homes, refuted_by_links(pairs->links, homes, false, planes));
    return remove_listed(board, &victims);
}

// A pivot has three digits, and each wing is a pair cell in its sight that lacks one of them. Two
// that lack different ones share the third. Few cells have such wings, and those are taken in turn.
SPECIALISED outcome xyz_wings(packed_board *board, int planes) {
    const seating *seats = &board->seats;
    const pair_links *pairs = &board->pairs;
    seat_digits rivals = board->now.rivals;
    bytes64 digits[3] = {seats->truths, pairs->rivals, lowest_bits(rivals.low & (rivals.low - 1))};
    bytes64 last = query_of(digits[2]), lacking[3][MOST_PLANES], any_lacking[3] = {0};
    UNROLLED(plane, planes) {
        const struct pair_plane *sets = &pairs->planes[plane];
        bytes64 with[3] = {sets->with_truth, sets->with_rival,
                           matching(last, &pairs->truth_keys, plane) |
                               matching(last, &pairs->rival_keys, plane)};
        UNROLLED(nth, 3)
            any_lacking[nth] |= lacking[nth][plane] =
                BITWISE(X & Y & Z, sets->seen, with[(nth + 1) % 3], with[(nth + 2) % 3]);
    }
    byte_set some[3];
    UNROLLED(nth, 3)
        some[nth] = nonzero_bytes(any_lacking[nth]);
    byte_set pivots = bytes_equal(count_in_bytes(rivals.low) + rivals.high, EACH_BYTE(2)) &
                      ((some[0] & some[1]) | (some[2] & (some[0] | some[1])));
    seat_digits lost = {NO_BYTES, NO_BYTES};
    FOR_EACH_BIT(pivot, pivots) {
        bytes64 at_pivot = EACH_BYTE(pivot);
        byte_set peers = 0, seeing[3];
        UNROLLED(kind, UNIT_KINDS)
            peers |= bytes_equal(seats->units[kind], look_up(seats->units[kind], at_pivot));
        peers &= ~((byte_set)1 << pivot);
        UNROLLED(nth, 3) {
            bytes64 wings = NO_BYTES;
            UNROLLED(plane, planes)
                ADD_COMMON(wings, pairs->planes[plane].seen,
                           look_up(lacking[nth][plane], at_pivot));
            seeing[nth] = nonzero_bytes(wings);
        }
        UNROLLED(nth, 3) {
            byte_set victims = peers & seeing[(nth + 1) % 3] & seeing[(nth + 2) % 3];
            bytes64 digit = look_up(digits[nth], at_pivot);
            lost.low |= keep_bytes(victims, look_up((bytes64)(eights){SINGLE_BITS}, digit));
            lost.high |= keep_bytes(victims, look_up((bytes64)(eights){0, 1}, digit));
        }
    }
    bands victims = spread_to_bands(seats, lost);
    return take_out(&board->rivals, &victims);
}

outcome gk_packed_xy_wing(packed_board *board) {
    return has_pair_links(board) ? WITH_PLANES(board->pairs.count, xy_wings, board) : UNSURE;
}

outcome gk_packed_xyz_wing(packed_board *board) {
    return has_pair_links(board) ? WITH_PLANES(board->pairs.count, xyz_wings, board) : UNSURE;
}

outcome gk_packed_w_wing(packed_board *board) {
    return has_pair_links(board) && has_digit_links(board)
               ? WITH_PLANES(board->pairs.count, w_wings, board)
               : UNSURE;
}

outcome gk_packed_remote_pair(packed_board *board) {
    return has_pair_links(board) ? WITH_PLANES(board->pairs.count, remote_pairs, board) : UNSURE;
}

outcome gk_packed_xy_chain(packed_board *board) {
    return has_pair_links(board) ? WITH_PLANES(board->pairs.count, xy_chains, board) : UNSURE;
}
