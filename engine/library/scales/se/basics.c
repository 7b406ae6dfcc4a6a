// The basics, for the puzzles that have already needed something harder.
#include "scales/se/techniques.h"

static bool locked_candidates(se_puzzle *s) {
    bool removed = false;
    for (int digit = 0; digit < DIGITS; digit++) {
        uint32_t changed = s->stale_for_locked[digit];
        s->stale_for_locked[digit] = 0;
        cell_set victims = 0;
        FOR_EACH_BIT(unit, changed) {
            int cover = covering_group(s, group_of(digit, unit), s->marks.spots[digit][unit]);
            victims |= cells_of(s, cover - group_of(digit, 0)) & ~cells_of(s, unit);
        }
        removed |= gk_se_remove(s, digit, victims);
    }
    return removed;
}

// The catalogue's passes work on a copy of the board, and what the copy loses is then removed here.
static bool wings(se_puzzle *s) {
    gk_board board = s->board;
    begin_round(&s->wings, &board, s->solution, NULL);
    if (s->is_sukaku || (!gk_xy_wing(&s->wings) && !gk_xyz_wing(&s->wings)))
        return false;
    victim_set victims;
    UNROLLED(digit, DIGITS)
        victims.cells[digit] = ~board.places[digit];
    return gk_se_remove_all(s, &victims);
}

void gk_se_easiest_basics(se_puzzle *s) {
    do
        gk_se_place_singles(s);
    while (s->board.open && locked_candidates(s));
}

void gk_se_basics(se_puzzle *s) {
    do
        gk_se_easiest_basics(s);
    while (s->board.open && (gk_se_small_subsets(s) || wings(s)));
}
