// Wings. Each shows that a digit is true in one of two or three cells, so the cells that see them
// all lose it.
//
// The lanes find the few places where a wing could be. Those differ from lane to lane, so each is
// then followed up on that lane's own board.
#include "lanes/boards.h"
#include "lanes/counting.h"

static cell_set seeing_any(const gk_geometry *geometry, cell_set cells) {
    cell_set seen = 0;
    FOR_EACH_CELL(cell, cells)
        seen |= geometry->peers[cell];
    return seen;
}

// Returns whether there were any.
static bool remove_in_lane(board_batch *batch, int lane, int digit, cell_set victims) {
    FOR_EACH_CELL(cell, victims)
        add_lane(&batch->victims[digit][cell], lane);
    return victims != 0;
}

// Where each cell has exactly `count` candidates, 2 or 3.
SPECIALISED void find_cells_with(const board_batch *batch, int count, lanes trying,
                                 lanes cells[CELLS]) {
    for (int cell = 0; cell < CELLS; cell++) {
        lanes digits[DIGITS];
        UNROLLED(digit, DIGITS)
            digits[digit] = batch->places[digit][cell];
        cells[cell] = trying & more_than(count - 1, digits) & ~more_than(count, digits);
    }
}

// Whichever of x and y the pivot takes, one of the pincers {x,z} and {y,z} becomes z. If the pivot
// has z as well, it is a third cell that a victim must see.
static void follow_pincers(board_batch *batch, int lane, int pivot, int z) {
    const gk_geometry *geometry = batch->geometry;
    const gk_board *board = &batch->stored[batch->puzzles[lane]];
    cell_set near = geometry->peers[pivot];
    cell_set pincers = near & board->places[z] & cells_with_two(board);
    cell_set victims =
        candidates_of(board, z) & (has_cell(board->places[z], pivot) ? near : ALL_CELLS);
    FOR_EACH_BIT(digit, digits_in(board, pivot) & ~(1U << z))
        victims &= seeing_any(geometry, pincers & board->places[digit]);
    remove_in_lane(batch, lane, z, victims);
}

// By unit and x: where the unit has a cell that is {x,z}.
static void find_pincers(const board_batch *batch, const lanes with_two[CELLS], int z,
                         lanes pincers[restrict MAX_UNITS + 1][DIGITS]) {
    const gk_geometry *geometry = batch->geometry;
    for (int unit = 0; unit < geometry->unit_count; unit++) {
        lanes found[DIGITS] = {0};
        for (int position = 0; position < 9; position++) {
            int cell = geometry->unit_cells[unit][position];
            lanes pincer = with_two[cell] & batch->places[z][cell];
            UNROLLED(x, DIGITS)
                found[x] |= pincer & batch->places[x][cell];
        }
        UNROLLED(x, DIGITS)
            pincers[unit][x] = found[x];
        pincers[unit][z] = NO_LANES;
    }
    UNROLLED(x, DIGITS)
        pincers[MAX_UNITS][x] = NO_LANES;
}

SPECIALISED lanes remove_by_pincers(board_batch *batch, lanes trying, bool pivot_has_z) {
    lanes with_two[CELLS], with_three[CELLS];
    find_cells_with(batch, 2, trying, with_two);
    if (pivot_has_z)
        find_cells_with(batch, 3, trying, with_three);
    for (int z = 0; z < DIGITS; z++) {
        lanes pincers[MAX_UNITS + 1][DIGITS];
        find_pincers(batch, with_two, z, pincers);
        for (int pivot = 0; pivot < CELLS; pivot++) {
            lanes seen[DIGITS];
            gather_from_units(batch->geometry, pivot, pincers, seen);
            census matched = {0};
            UNROLLED(x, DIGITS)
                matched = census_add(matched, seen[x] & batch->places[x][pivot]);
            lanes has_z = batch->places[z][pivot];
            lanes wing =
                matched.two & (pivot_has_z ? with_three[pivot] & has_z : with_two[pivot] & ~has_z);
            if (any_lane(wing))
                FOR_EACH_LANE(lane, wing)
                    follow_pincers(batch, lane, pivot, z);
        }
    }
    return gk_remove_victims(batch);
}

lanes gk_xy_wing(board_batch *batch, lanes trying, pass_set settled) {
    (void)settled;
    return remove_by_pincers(batch, trying, false);
}

lanes gk_xyz_wing(board_batch *batch, lanes trying, pass_set settled) {
    (void)settled;
    return remove_by_pincers(batch, trying, true);
}

// Whether some unit has just two of the `places`, one seeing each of the two cells.
static bool bridged(const gk_geometry *geometry, cell_set places, int first, int second) {
    bool found = false;
    FOR_EACH_CELL(end, places & geometry->peers[first]) {
        for (int i = 0; i < (geometry->diagonal ? 5 : 3); i++) {
            cell_set ends = places & geometry->unit_sets[geometry->cell_units[end][i]];
            cell_set far = ends & geometry->peers[second] & ~only_cell(end);
            found |= count_cells(ends) * 16 + count_cells(far) == 2 * 16 + 1;
        }
    }
    return found;
}

// Two {x,y} cells cannot both be x if that would empty a unit of x. So one of them is y.
static void follow_twins(board_batch *batch, int lane, int first, int second) {
    const gk_geometry *geometry = batch->geometry;
    const gk_board *board = &batch->stored[batch->puzzles[lane]];
    unsigned digits = digits_in(board, first);
    FOR_EACH_BIT(y, digits) {
        cell_set victims =
            candidates_of(board, y) & geometry->peers[first] & geometry->peers[second];
        int x = __builtin_ctz(digits & ~(1U << y));
        if (victims && bridged(geometry, candidates_of(board, x), first, second))
            remove_in_lane(batch, lane, y, victims);
    }
}

lanes gk_w_wing(board_batch *batch, lanes trying, pass_set settled) {
    const gk_geometry *geometry = batch->geometry;
    // Twins in one unit are a naked pair, and only a diagonal lets a cell outside see both.
    bool skip_peers = ((settled >> GRADOKU_NAKED_PAIR) & 1) && !geometry->diagonal;
    lanes with_two[CELLS];
    find_cells_with(batch, 2, trying, with_two);
    for (int first = 0; first < CELLS; first++) {
        if (!any_lane(with_two[first]))
            continue;
        lanes digits[DIGITS];
        UNROLLED(digit, DIGITS)
            digits[digit] = batch->places[digit][first];
        for (int second = 0; second < first; second++) {
            if (skip_peers && has_cell(geometry->peers[first], second))
                continue;
            lanes twins = with_two[first] & with_two[second];
            UNROLLED(digit, DIGITS)
                twins &= ~(digits[digit] ^ batch->places[digit][second]);
            if (any_lane(twins))
                FOR_EACH_LANE(lane, twins)
                    follow_twins(batch, lane, first, second);
        }
    }
    return gk_remove_victims(batch);
}
