#include "passes/sliced/boards.h"

// These two move the first `sets` cell_sets of structs, `size` bytes each, in an array.
static void load_sets(lanes (*planes)[SET_PLANES], int sets, const void *array, size_t size,
                      const uint16_t *which, int count) {
    const char *rows[LANES];
    for (int lane = 0; lane < LANES; lane++)
        rows[lane] = (const char *)array + which[lane < count ? lane : 0] * size;
    for (int set = 0; set < sets; set++)
        gk_slice(planes[set], rows, (size_t)set * sizeof(cell_set), SET_BYTES);
}

static void store_sets(const lanes (*planes)[SET_PLANES], int sets, void *array, size_t size,
                       const uint16_t *which, lanes wanted) {
    gk_board unwanted;
    char *rows[LANES];
    for (int lane = 0; lane < LANES; lane++)
        rows[lane] = (char *)&unwanted;
    FOR_EACH_LANE(lane, wanted) {
        rows[lane] = (char *)array + which[lane] * size;
        prefetch_bytes(rows[lane], sizeof unwanted);
    }
    for (int set = 0; set < sets; set++)
        gk_unslice(planes[set], rows, (size_t)set * sizeof(cell_set), SET_BYTES);
}

void gk_load_boards(board_batch *batch, const gk_board *boards, proved_puzzle *proved,
                    const uint16_t *which, int count) {
    batch->proved = proved;
    batch->puzzles = which;
    batch->count = count;
    batch->has_truths = false;
    batch->screened = 0;
    load_sets(batch->sets, DIGITS + 1, boards, sizeof *boards, which, count);
}

void gk_store_boards(const board_batch *batch, lanes wanted, gk_board *boards,
                     const uint16_t *which) {
    if (any_lane(wanted))
        store_sets(batch->sets, DIGITS + 1, boards, sizeof *boards, which, wanted);
}

void gk_record_solutions(board_batch *batch, proved_puzzle *proved, const gradoku_grid *solutions,
                         const uint16_t *which, int count) {
    for (int first = 0; first < count; first += LANES) {
        int size = batch_size(first, count);
        lanes blank[CELLS];
        gk_read_grids((grid_planes){ALL_PLANES(batch->truths), SET_PLANES, 1}, blank,
                      (gk_puzzles){.grids = solutions}, which + first, size);
        store_sets(batch->truths, DIGITS, proved, sizeof *proved, which + first, first_lanes(size));
    }
    for (int i = 0; i < count; i++) {
        memset(proved[which[i]].places_seen, 0, sizeof proved->places_seen);
        proved[which[i]].rivals_at_stall = 0;
    }
}

void gk_load_truths(board_batch *batch) {
    if (!batch->has_truths)
        load_sets(batch->truths, DIGITS, batch->proved, sizeof *batch->proved, batch->puzzles,
                  batch->count);
    batch->has_truths = true;
}

lanes gk_remove_victims(board_batch *batch) {
    lanes fired = NO_LANES;
    for (int digit = 0; digit < DIGITS; digit++) {
        lanes *places = batch->places[digit], *victims = batch->victims[digit];
        for (int row = 0; row < CELLS; row += 9) {
            UNROLLED(column, 9) {
                lanes removed = places[row + column] & victims[row + column];
                places[row + column] ^= removed;
                victims[row + column] = NO_LANES;
                fired |= removed;
            }
        }
    }
    return fired;
}
