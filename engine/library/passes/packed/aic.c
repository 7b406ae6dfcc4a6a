// Chains with links of every kind, by the argument of passes/solo/aic.c. The linked rivals are
// listed, and each gets the sets of those that it forces, and of those that clash with these.
#include "passes/packed/survey.h"

// Warshall's algorithm: whatever forces a rival inherits all that it does.
SPECIALISED void follow_links(bytes64 *forced, bytes64 *clashing, int count, int planes) {
    bytes64 via = NO_BYTES;
    UNROLLED(own_plane, planes) {
        bytes64 bit = EACH_BYTE(1);
        // Only the last two planes are likely to be short of members.
        int members =
            own_plane < planes - 2 || count >= 8 * own_plane + 8 ? 8 : count - 8 * own_plane;
        for (int i = 0; i < members; i++, via += 1, bit += bit) {
            bytes64 heirs = odd_overlaps(forced[own_plane], bit);
            UNROLLED(turn, planes) { // The next step waits only for the first of these.
                int plane = (own_plane + turn) % planes;
                ADD_COMMON(forced[plane], heirs, look_up(forced[plane], via));
            }
            UNROLLED(plane, planes)
                ADD_COMMON(clashing[plane], heirs, look_up(clashing[plane], via));
        }
    }
}

SPECIALISED outcome find_chains(packed_board *board, const listing *linked, int planes) {
    const seating *seats = &board->seats;
    rival_keys keys;
    make_keys(&keys, seats, linked);
    link_plane links[MOST_PLANES];
    bytes64 homes[KINDS], forced[MOST_PLANES], clashing[MOST_PLANES], partner = NO_BYTES;
    find_homes(seats, linked, 0, homes);
    byte_set with_partner = 0;
    UNROLLED(plane, planes) {
        bytes64 *in_group = links[plane].in_group, in[UNIT_KINDS], partners = NO_BYTES;
        bytes64 all = all_members(linked->end, plane);
        bytes64 of_digit = matching(seats->truth_queries, &keys.digits, plane) & all;
        UNROLLED(kind, UNIT_KINDS) {
            in[kind] = matching(seats->unit_queries[kind], &keys.units[kind], plane);
            in_group[kind] = in[kind] & of_digit;
        }
        in_group[CELL] = BITWISE(X & Y & Z, in[ROW], in[COLUMN], all);
        UNROLLED(kind, KINDS)
            partners |= keep_bytes(board->now.strong[kind], in_group[kind]);
        with_partner |= nonzero_bytes(partners);
        partner = choose_bytes(nonzero_bytes(partners),
                               lowest_bits(partners) + (uint8_t)(8 * plane), partner);
        forced[plane] = at_homes(partners, homes) | look_up(partners, homes[CELL]);
        clashing[plane] = neighbours(&links[plane], homes, true);
    }
    follow_links(forced, clashing, linked->end, planes);
    // A truth's partners force one another, so one stands for all.
    UNROLLED(plane, planes) {
        links[plane].forced = keep_bytes(with_partner, look_up(forced[plane], partner));
        links[plane].clashing = keep_bytes(with_partner, look_up(clashing[plane], partner));
    }
    listed_set victims;
    JUDGE_RIVALS(victims, &board->now, own_homes, refuted_by_links(links, own_homes, true, planes));
    return remove_listed(board, &victims);
}

outcome gk_packed_aic(packed_board *board) {
    if (!has_survey(board))
        return UNSURE;
    const survey *now = &board->now;
    listing linked;
    list_candidates(
        &linked,
        (seat_digits){choose_bytes(now->strong[CELL], now->rivals.low, now->linked.low),
                      choose_bytes(now->strong[CELL], now->rivals.high, now->linked.high)},
        0);
    if (linked.end > 64)
        return UNSURE;
    return WITH_PLANES(linked.end, find_chains, board, &linked);
}
