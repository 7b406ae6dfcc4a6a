// The only shortcut: a proof that the rest of the path cannot raise the rating.
//
// No step spoils a forcing chain, or the chains from a cell: if a link is lost, then singles remove
// the victim, or a branch drops out. So if such chains and the basics finish the puzzle in one
// order, one of them is at hand on every path. Sudoku Explainer takes either that one, or an easier
// one of its family, or a step of an earlier family, and those are all rated lower.
#include "scales/se/techniques.h"

// Whether the families before the chains from cells cannot raise the rating. A Nishio has each
// place at most once on each side.
static bool is_past_earlier_families(const se_puzzle *s) {
    int most = 0;
    UNROLLED(digit, DIGITS) {
        int places = count_cells(s->board.places[digit]);
        most = places > most ? places : most;
    }
    return chain_rating(SE_MIXED_CHAIN, 2 * MOST_LEVELS) <= s->rating &&
           chain_rating(SE_NISHIO, 2 * most) <= s->rating;
}

static bool remove_rivals(se_puzzle *s, const reach *r, const lanes doomed[MOST_PARTS]) {
    victim_set victims = {0};
    for (int part = 0; part < r->part_count; part++) {
        FOR_EACH_LANE(lane, doomed[part]) {
            gk_candidate victim = r->graph.rivals[part * LANES + lane].is;
            victims.cells[victim.digit] |= only_cell(victim.cell);
        }
    }
    return gk_se_remove_all(s, &victims);
}

// A chain of k links has 2k + 2 nodes.
static bool remove_by_chains(se_puzzle *s, reach *r) {
    enum { LONG_ENOUGH = 6 }; // Longer chains seldom add to victims that are found by then.
    gk_se_find_links(&r->graph, s, ALL_NINE);
    gk_se_begin_reach(r, false, LINKED_RIVALS);
    lanes doomed[MOST_PARTS] = {0}, any = NO_LANES;
    bool is_exhausted = false;
    while (!is_exhausted && chain_rating(SE_MIXED_CHAIN, 2 * r->links + 4) <= s->rating &&
           (r->links < LONG_ENOUGH || !any_lane(any))) {
        is_exhausted = !lengthen_chains(r);
        for (int part = 0; part < r->part_count; part++)
            any |= doomed[part] |= r->parts[part].refuted;
    }
    if (is_exhausted && !any_lane(any)) // The path need not look again, when it gets here.
        note_examined(s, s->examined[FOR_CHAINS]);
    if (!any_lane(any) && is_past_earlier_families(s))
        gk_se_find_cell_victims(s, r, doomed);
    return remove_rivals(s, r, doomed);
}

// A proof that fails leaves a board that is ahead of the path. The next starts from there, and only
// if it has something new to go on: a higher rating, or a removal that the last did not reach.
bool gk_se_is_downhill(se_puzzle *s, scratch *room, bool has_risen) {
    cell_set *ahead = s->examined[FOR_DOWNHILL], overtaken = 0;
    victim_set known;
    UNROLLED(digit, DIGITS) {
        overtaken |= ahead[digit] & ~s->board.places[digit];
        known.cells[digit] = ~(ahead[digit] | s->truths[digit]);
    }
    if (s->rating < SE_MIXED_CHAIN || !(has_risen || overtaken))
        return false;
    char saved[offsetof(se_puzzle, rating)];
    memcpy(saved, s, sizeof saved);
    gk_se_remove_all(s, &known);
    do
        gk_se_easiest_basics(s);
    while (s->board.open && remove_by_chains(s, &room->chains));
    bool is_finished = !s->board.open;
    note_examined(s, ahead);
    memcpy(s, saved, sizeof saved);
    return is_finished;
}
