// The transposition, and moving boards into lanes and out. An item is one lane.
#include "grid/random.h"
#include "passes/sliced/boards.h"
#include "pipeline/pace.h"
#include "simd/transpose.h"
#include "suites.h"
#include "work/engine.h"

enum { INTO_LANES, OUT_OF_LANES };

// As in a rating, a batch is drawn from all over a block of boards.
static gk_board boards[CACHED_BLOCK];
static uint16_t which[LANES];
static board_batch batch;

static void scatter_boards(const workload *load) {
    enum { SPACING = CACHED_BLOCK / LANES };
    batch.geometry = &load->engine->geometry;
    gk_random random = {1};
    for (int lane = 0; lane < LANES; lane++) {
        which[lane] = (uint16_t)(lane * SPACING + random_below(&random, SPACING));
        boards[which[lane]] =
            gk_board_of(batch.geometry, &load->puzzles[(size_t)lane % load->count]);
    }
    gk_load_boards(&batch, boards, NULL, which, LANES);
}

static void time_transposition(bench_state *state, const void *context, int direction) {
    scatter_boards(context);
    char *rows[LANES];
    for (int lane = 0; lane < LANES; lane++)
        rows[lane] = (char *)&boards[which[lane]];
    lanes planes[8 * PIECE_BYTES];
    gk_slice(planes, (const char *const *)rows, 0, PIECE_BYTES);
    while (bench_running(state)) {
        if (direction == INTO_LANES)
            gk_slice(planes, (const char *const *)rows, 0, PIECE_BYTES);
        else
            gk_unslice(planes, rows, 0, PIECE_BYTES);
    }
    bench_set_items(state, LANES);
}

static void time_move(bench_state *state, const void *context, int direction) {
    scatter_boards(context);
    while (bench_running(state)) {
        if (direction == INTO_LANES)
            gk_load_boards(&batch, boards, NULL, which, LANES);
        else
            gk_store_boards(&batch, first_lanes(LANES), boards, which);
    }
    bench_set_items(state, LANES);
}

void add_lane_benchmarks(const workload *load) PER_ISA(add_lane_benchmarks);

void add_lane_benchmarks(const workload *load) {
    bench_add(name_with_isa("transpose/slice", load), time_transposition, load, INTO_LANES);
    bench_add(name_with_isa("transpose/unslice", load), time_transposition, load, OUT_OF_LANES);
    bench_add(name_with_isa("boards/load", load), time_move, load, INTO_LANES);
    bench_add(name_with_isa("boards/store", load), time_move, load, OUT_OF_LANES);
}
