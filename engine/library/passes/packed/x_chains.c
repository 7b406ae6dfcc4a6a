// Chains on one digit: turbot fish, X-chains, and the patterns that are kinds of those.
//
// Only the rivals with a strong link in a unit are listed. Those of one digit lie together, and a
// chain meets no others. So their numbers modulo 8, or else 16, tell them apart, and the planes of
// the whole list fold into one or two.
#include "passes/digitwise/strong_links.h"
#include "passes/packed/survey.h"

// For each home, the union of some sets at its truth's partners.
SPECIALISED bytes64 at_partners(const packed_board *board, bytes64 by_linked_rival) {
    bytes64 found[UNIT_KINDS];
    UNROLLED(kind, UNIT_KINDS)
        found[kind] = keep_bytes(board->now.strong[kind],
                                 look_up(by_linked_rival, board->digits.partner_in[kind]));
    return ANY_OF_THREE(found[ROW], found[COLUMN], found[BOX]);
}

// What is known of each home then takes in one more strong link.
SPECIALISED bytes64 one_link_on(const packed_board *board, bytes64 by_home) {
    return at_partners(board, at_homes(by_home, board->digits.homes));
}

SPECIALISED void link_digits(packed_board *board, const listing *linked, int folds, int planes) {
    const seating *seats = &board->seats;
    digit_links *links = &board->digits;
    rival_keys keys;
    make_keys(&keys, seats, linked);
    bytes64 in_group[2][UNIT_KINDS] = {0}, homes[KINDS];
    UNROLLED(plane, planes) {
        bytes64 of_digit =
            matching(seats->truth_queries, &keys.digits, plane) & all_members(linked->end, plane);
        UNROLLED(kind, UNIT_KINDS)
            ADD_COMMON(in_group[plane % folds][kind], of_digit,
                       matching(seats->unit_queries[kind], &keys.units[kind], plane));
    }
    find_homes(seats, linked, 0, homes);
    bytes64 start = look_up(linked->starts, seats->truths);
    UNROLLED(kind, UNIT_KINDS) {
        bytes64 number = lowest_bits(in_group[0][kind]);
        if (folds == 2)
            number += keep_bytes(nonzero_bytes(in_group[1][kind]), lowest_bits(in_group[1][kind]));
        links->homes[kind] = homes[kind];
        links->partner_in[kind] = start + ((number - start) & (uint8_t)(8 * folds - 1));
        links->partner_seats[kind] = look_up(homes[CELL], links->partner_in[kind]);
    }
    UNROLLED(fold, folds) {
        link_plane *plane = &links->planes[fold];
        bytes64 partners = NO_BYTES;
        UNROLLED(kind, UNIT_KINDS) {
            plane->in_group[kind] = in_group[fold][kind];
            partners |= keep_bytes(board->now.strong[kind], in_group[fold][kind]);
        }
        links->partners[fold] = partners;
        plane->forced = one_link_on(board, partners);
        plane->clashing = at_partners(board, neighbours(plane, homes, false));
    }
    links->folds = folds;
}

bool gk_link_digits(packed_board *board) {
    listing linked;
    list_candidates(&linked, board->now.linked, 0);
    if (linked.longest <= 8 && linked.end <= 48)
        link_digits(board, &linked, 1, 6);
    else if (linked.longest <= 16 && linked.end <= 64)
        link_digits(board, &linked, 2, MOST_PLANES);
    else
        board->digits.folds = 0;
    return board->digits.folds > 0;
}

// The planes have what two strong links force, and what clashes after one. So either a rival that
// is forced sees the victim, or two that are forced by a link each see one another.
SPECIALISED bytes64 refuted_by_two_links(const digit_links *links, const bytes64 *homes,
                                         int folds) {
    bytes64 refuted = NO_BYTES;
    UNROLLED(fold, folds) {
        const link_plane *plane = &links->planes[fold];
        ADD_COMMON(refuted, at_homes(plane->forced, homes), neighbours(plane, homes, false));
        ADD_COMMON(refuted, at_homes(plane->clashing, homes),
                   at_homes(links->partners[fold], homes));
    }
    return refuted;
}

SPECIALISED const listed_set *turbot_victims(packed_board *board) {
    const digit_links *links = &board->digits;
    if (lacks(board, TURBOT_VICTIMS))
        JUDGE_RIVALS(board->turbot_victims, &board->now, homes,
                     links->folds == 1 ? refuted_by_two_links(links, homes, 1)
                                       : refuted_by_two_links(links, homes, 2));
    return &board->turbot_victims;
}

SPECIALISED void follow_chains(packed_board *board, int folds) {
    link_plane planes[2];
    UNROLLED(fold, folds)
        planes[fold] = board->digits.planes[fold];
    for (bytes64 added = ~NO_BYTES; nonzero_bytes(added);) {
        UNROLLED(turn, 2) { // Asking less often spares wrong guesses of where the loop ends.
            added = NO_BYTES;
            UNROLLED(fold, folds) {
                extend(&planes[fold].forced, one_link_on(board, planes[fold].forced), &added);
                extend(&planes[fold].clashing, one_link_on(board, planes[fold].clashing), &added);
            }
        }
    }
    JUDGE_RIVALS(board->x_chain_victims, &board->now, homes,
                 refuted_by_links(planes, homes, false, folds));
}

static const listed_set *x_chain_victims(packed_board *board) {
    if (!lacks(board, X_CHAIN_VICTIMS))
        return &board->x_chain_victims;
    if (board->digits.folds == 1)
        follow_chains(board, 1);
    else
        follow_chains(board, 2);
    return &board->x_chain_victims;
}

outcome gk_packed_turbot_fish(packed_board *board) {
    return has_digit_links(board) ? remove_listed(board, turbot_victims(board)) : UNSURE;
}

outcome gk_packed_x_chain(packed_board *board) {
    return has_digit_links(board) ? remove_listed(board, x_chain_victims(board)) : UNSURE;
}

// Looks for a pattern in just the digits that lose something to a wider kind of chain.
static outcome examine_suspects(packed_board *board, const listed_set *suspects,
                                victim_finder *find) {
    if (!has_any(suspects))
        return IDLE;
    unsigned digits = 0;
    for (int page = 0; page < board->now.pages; page++)
        FOR_EACH_BIT(entry, suspects->of[page])
            digits |= 1U << board->now.list.digits[64 * page + entry];
    bands victims = {0};
    FOR_EACH_BIT(digit, digits)
        add_to_cells(&victims, 1U << digit,
                     find(board->geometry, cells_with(&board->truths, 1U << digit),
                          cells_with(&board->rivals, 1U << digit)));
    return take_out(&board->rivals, &victims);
}

outcome gk_packed_skyscraper(packed_board *board) {
    return has_digit_links(board)
               ? examine_suspects(board, turbot_victims(board), gk_find_skyscrapers)
               : UNSURE;
}

outcome gk_packed_kite(packed_board *board) {
    return has_digit_links(board) ? examine_suspects(board, turbot_victims(board), gk_find_kites)
                                  : UNSURE;
}

outcome gk_packed_colouring(packed_board *board) {
    return has_digit_links(board)
               ? examine_suspects(board, x_chain_victims(board), gk_colour_groups)
               : UNSURE;
}

outcome gk_packed_multi_colouring(packed_board *board) {
    return has_digit_links(board) ? examine_suspects(board, x_chain_victims(board), gk_join_groups)
                                  : UNSURE;
}
