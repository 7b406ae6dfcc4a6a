#include "lanes/boards.h"

#include "lanes/transpose.h"

#include <stddef.h>

static size_t offset_of_places(int digit) {
    return offsetof(gk_board, places) + (size_t)digit * sizeof(cell_set);
}

void gk_start_boards(board_batch *batch, const gradoku_grid *puzzles, const uint16_t *which,
                     int count) {
    gk_read_grids(planes_of_batch(batch), batch->open, puzzles, which, count);
    lanes clues[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        clues[cell] = ~batch->open[cell];
    gk_place_filled(batch, clues);
}

void gk_load_boards(board_batch *batch, const gk_board *boards, const uint16_t *which, int count) {
    batch->stored = boards;
    batch->puzzles = which;
    batch->count = count;
    batch->has_truths = false;
    const char *rows[LANES];
    for (int lane = 0; lane < LANES; lane++)
        rows[lane] = (const char *)&boards[which[lane < count ? lane : 0]];
    for (int digit = 0; digit < DIGITS; digit++)
        gk_slice(batch->places[digit], rows, offset_of_places(digit), SET_BYTES);
    gk_slice(batch->open, rows, offsetof(gk_board, open), SET_BYTES);
}

void gk_store_boards(const board_batch *batch, lanes wanted, gk_board *boards,
                     const uint16_t *which) {
    if (!any_lane(wanted))
        return;
    gk_board unwanted;
    char *rows[LANES];
    for (int lane = 0; lane < LANES; lane++)
        rows[lane] = (char *)&unwanted;
    FOR_EACH_LANE(lane, wanted)
        rows[lane] = (char *)&boards[which[lane]];
    for (int digit = 0; digit < DIGITS; digit++)
        gk_unslice(batch->places[digit], rows, offset_of_places(digit), SET_BYTES);
    gk_unslice(batch->open, rows, offsetof(gk_board, open), SET_BYTES);
}

void gk_load_truths(board_batch *batch) {
    lanes blank[CELLS];
    if (!batch->has_truths)
        gk_read_grids((grid_planes){batch->truths[0], CELLS, 1}, blank, batch->solutions,
                      batch->puzzles, batch->count);
    batch->has_truths = true;
}

lanes gk_remove_victims(board_batch *batch) {
    lanes fired = NO_LANES;
    for (int digit = 0; digit < DIGITS; digit++) {
        lanes *places = batch->places[digit], *victims = batch->victims[digit];
        lanes any = NO_LANES;
        for (int row = 0; row < CELLS; row += 9)
            UNROLLED(column, 9)
                any |= victims[row + column];
        for (int cell = 0; any_lane(any) && cell < CELLS; cell++) {
            places[cell] &= ~victims[cell];
            victims[cell] = NO_LANES;
        }
        fired |= any;
    }
    return fired;
}
