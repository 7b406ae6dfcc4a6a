// Short patterns with names of their own. Each shows that one of two or three candidates of a
// digit is true, so the cells that see them all lose that digit.
#include "chains/position.h"

// Either an end of the first link is true, or its other end is; that rules out the near end of the
// second link, and makes the far end true. Taking one link twice gives the chains of one link.
bool gk_turbot_fish(position *at) {
    const cell_set *peers = at->geometry->peers;
    cell_set victims[DIGITS];
    for (int digit = 0; digit < DIGITS; digit++) {
        const digit_links *links = &links_at(at)[digit];
        cell_set doomed = 0;
        for (int i = 0; i < links->count; i++) {
            cell_set near_a = peers[links->ends[i][0]], near_b = peers[links->ends[i][1]];
            cell_set beyond_a = near_a, beyond_b = 0;
            for (int j = 0; j < i; j++) {
                int c = links->ends[j][0], d = links->ends[j][1];
                beyond_a |= (peers[d] & -(cell_set)has_cell(near_a, c)) |
                            (peers[c] & -(cell_set)has_cell(near_a, d));
                beyond_b |= (peers[d] & -(cell_set)has_cell(near_b, c)) |
                            (peers[c] & -(cell_set)has_cell(near_b, d));
            }
            doomed |= (near_b & beyond_a) | (near_a & beyond_b);
        }
        victims[digit] = doomed;
    }
    return remove_candidates(at->board, victims);
}

// Whichever of x and y the pivot takes, one of the pincers {x,z} and {y,z} becomes z. If the pivot
// has z as well, it is a third cell that a victim must see.
SPECIALISED bool remove_by_pincers(position *at, bool pivot_has_z) {
    const pair_cells *pairs = pairs_at(at);
    const cell_set *places = at->board->places;
    cell_set victims[DIGITS] = {0};
    for (int z = 0; z < DIGITS; z++) {
        cell_set pivots = pivot_has_z ? pairs->with_three & places[z] : pairs->with_two;
        FOR_EACH_BIT(x, pairs->partners[z]) {
            cell_set with_x = pivots & places[x] & pairs->seen[z][x];
            FOR_EACH_BIT(y, pairs->partners[z] & ((1U << x) - 1)) {
                FOR_EACH_CELL(pivot, with_x & places[y] & pairs->seen[z][y]) {
                    cell_set near = at->geometry->peers[pivot];
                    victims[z] |= seeing_any(at->geometry, pairs->cells[z][x] & near) &
                                  seeing_any(at->geometry, pairs->cells[z][y] & near) &
                                  (pivot_has_z ? near : ALL_CELLS);
                }
            }
        }
    }
    return remove_candidates(at->board, victims);
}

bool gk_xy_wing(position *at) {
    return remove_by_pincers(at, false);
}

bool gk_xyz_wing(position *at) {
    return remove_by_pincers(at, true);
}

static bool bridged(const digit_links *links, cell_set near_first, cell_set near_second) {
    bool found = false;
    for (int i = 0; i < links->count; i++) {
        int a = links->ends[i][0], b = links->ends[i][1];
        found |= (has_cell(near_first, a) && has_cell(near_second, b)) ||
                 (has_cell(near_first, b) && has_cell(near_second, a));
    }
    return found;
}

// Two {x,y} cells cannot both be x if that would empty a unit of x. So one of them is y.
bool gk_w_wing(position *at) {
    const pair_cells *pairs = pairs_at(at);
    const cell_set *peers = at->geometry->peers;
    cell_set victims[DIGITS] = {0};
    for (int y = 0; y < DIGITS; y++) {
        cell_set candidates = candidates_of(at->board, y);
        FOR_EACH_BIT(x, pairs->partners[y]) {
            FOR_EACH_CELL(first, pairs->cells[x][y]) {
                FOR_EACH_CELL(second, pairs->cells[x][y] & (only_cell(first) - 1)) {
                    cell_set exposed = candidates & peers[first] & peers[second];
                    if (exposed && bridged(&links_at(at)[x], peers[first], peers[second]))
                        victims[y] |= exposed;
                }
            }
        }
    }
    return remove_candidates(at->board, victims);
}
