// Cheap tests of where a cycle with a victim could lie. Mostly it is nowhere.
#include "scales/se/techniques.h"

// The homes on the closed paths through a rival: its being false makes them true, and they it
// false.
static home_set homes_around(const reach *r, int rival) {
    home_set onward = 0, back = 0;
    for (int home = 0; home < r->graph.home_count; home++)
        back |=
            (home_set)has_lane(&r->parts[rival / LANES].homes[home].if_truth_holds, rival % LANES)
            << home;
    FOR_EACH_BIT(home, back) {
        UNROLLED(kind, GROUP_KINDS) {
            int partner = r->graph.partners[home][kind];
            if (partner != NO_RIVAL &&
                has_lane(&r->parts[partner / LANES].if_false[rival], partner % LANES))
                onward |= (home_set)1 << home;
        }
    }
    return onward;
}

// Where a mixed cycle, at most one link longer than the chains, could have a victim. That needs a
// weak link from a rival to a truth in a unit with a third place. The cycle closes if the rival's
// being false makes a partner of that truth false.
home_set gk_se_homes_of_mixed_cycles(reach *r, int links) {
    r->supposed = NO_RIVALS;
    while (r->links < 2 * links && lengthen_chains(r))
        continue;
    const link_graph *graph = &r->graph;
    home_set homes = 0;
    for (int part = 0; part < r->part_count; part++) {
        lanes partners[PARTNER_SLOTS]; // Of each home, in the slot for a weak link to it.
        for (int home = 0; home < graph->home_count; home++)
            partners[home] = partners[NO_PARTNER + home] = NO_LANES;
        for (const linked_rival *each = graph->linked; each < graph->linked + graph->linked_count;
             each++)
            UNROLLED(kind, GROUP_KINDS)
                if (each->rival / LANES == part)
                    add_lane(&partners[each->partners[kind] ^ NO_PARTNER], each->rival % LANES);
        for (const linked_rival *each = graph->linked; each < graph->linked + graph->linked_count;
             each++) {
            lanes closing = NO_LANES;
            UNROLLED(unit, 3)
                closing |= partners[each->partners[IN_BOX + unit]] &
                           -(uint64_t)(each->partners[IN_BOX + unit] >= NO_PARTNER);
            if (any_lane(closing & r->parts[part].if_false[each->rival]))
                homes |= homes_around(r, each->rival);
        }
    }
    return homes;
}

// The homes of the digits that chains as long as a wanted X-cycle can remove.
home_set gk_se_homes_of_x_cycles(reach *r, const chain_choice *choice) {
    unsigned digits = 0;
    do
        for (int part = 0; part < r->part_count; part++)
            FOR_EACH_LANE(lane, r->parts[part].refuted)
                digits |= 1U << r->graph.rivals[part * LANES + lane].is.digit;
    while (is_wanted(choice, rank_cycle(X_LINKS, r->links + 1, 0)) && lengthen_chains(r));
    home_set homes = 0;
    for (int home = 0; home < r->graph.home_count; home++)
        homes |= (home_set)(digits >> r->graph.truths[home].digit & 1) << home;
    return homes;
}

// On a Y-cycle, each cell's true digit is the rival of the next. This drops the cells that lack a
// next and a different last, until none does.
home_set gk_se_homes_of_y_cycles(const se_puzzle *s) {
    cell_set cells = find_small_cells(s).two, before = 0;
    while (cells != before && count_cells(cells) >= SHORTEST_Y_CYCLE) {
        before = cells;
        FOR_EACH_CELL_OF(cell, VECTOR_OF(before)) {
            int truth = true_digit(s, (int)cell),
                rival = lowest_bit(s->marks.digits[cell] ^ 1U << truth);
            cell_set near = cells & peers_of(s, (int)cell);
            cell_set next = near & s->board.places[truth], last = near & s->truths[rival];
            cells ^= (cell_set)(!next | !last | (count_cells(next | last) < 2)) << cell;
        }
    }
    home_set homes = 0;
    FOR_EACH_CELL(cell, cells == before ? cells : 0)
        homes |= (home_set)1 << count_cells(s->board.open & (only_cell(cell) - 1));
    return homes;
}
