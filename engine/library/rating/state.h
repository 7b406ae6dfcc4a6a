// The state of a rating job.
//
// An order is cut into stages, each a run of passes of one tier, and each with a queue. A puzzle
// moves to the next stage when none of this one's passes fires, and back to the first when one
// does.
#pragma once

#include "passes/digitwise/digits.h"
#include "passes/sliced/boards.h"
#include "passes/solo/position.h"
#include "rating/effort.h"
#include "rating/history.h"
#include "work/engine.h"

#include <time.h>

static const pass_kernel pass_kernels[GRADOKU_PASS_COUNT] = {
#define PASS(number, name, grade, kind, tier, ...)                                                 \
    [GRADOKU_##number] = {TIER_##tier, .kind = gk_##name},
#include "passes/catalogue.inc"
};

// A visit to a sliced stage reports a byte for each pass, one for the clues and three for the
// effort, in one piece of a vector. A longer run of passes is cut into several stages.
enum { EFFORT_BYTES = 3, LONGEST_STAGE = PIECE_BYTES - 1 - EFFORT_BYTES };

// A slow pass takes so few puzzles at a visit, so that a request to stop is soon heard.
enum { SLOW_VISITORS = 16 };

// At worst each pass is a stage. There is also one without passes for the puzzles that none can
// help, and the first is empty if the order starts with a pass that needs the solution.
enum { MOST_STAGES = GRADOKU_PASS_COUNT + 2 };

typedef struct {
    int first, length; // Steps of the order.
    pass_set earlier;  // The passes of the steps before those.
    bool is_sliced, has_digitwise;
    int room;   // For puzzles, at a visit that is not sliced.
    int memory; // For digitwise passes: which of a puzzle's `places_seen` are theirs.
    int queued;
    uint16_t *queue;
} stage;

typedef struct rater {
    board_batch batch;
    digit_batch digits;
    position at;
    wave_planes waves;

    gradoku_engine *engine;
    const gk_rate_job *job;
    const gradoku_grid *solutions; // Of the puzzles that have been proved to have one.
    bool proved;                   // Whether every puzzle still in a queue has been.
    stage stages[MOST_STAGES];
    int stage_count; // The stage after these holds the puzzles that no pass can help.

    // By puzzle.
    gk_board *boards;               // The job's, or else those below.
    uint8_t next_step[JOB_PUZZLES]; // Within the stage where it is queued.
    proved_puzzle known[JOB_PUZZLES];
    uint64_t found[JOB_PUZZLES];
    gk_board own_boards[JOB_PUZZLES];
    gradoku_grid own_solutions[JOB_PUZZLES];
    uint16_t queues[MOST_STAGES][JOB_PUZZLES];
    uint16_t put_off[JOB_PUZZLES]; // The puzzles that are shared with other threads.
} rater;

static inline void enqueue(rater *rate, stage *to, int step, uint16_t puzzle) {
    rate->next_step[puzzle] = (uint8_t)step;
    to->queue[to->queued++] = puzzle;
}

// Starts the puzzle's next round.
static inline void restart(rater *rate, uint16_t puzzle) {
    enqueue(rate, rate->stages[0].length > 0 ? rate->stages : rate->stages + 1, 0, puzzle);
}

static inline void end_round(rater *rate, uint16_t puzzle, gradoku_pass fired) {
    rate->job->ratings[puzzle].tallies[fired]++;
    if (rate->job->efforts)
        rate->job->efforts[puzzle] +=
            (int64_t)weight_of(fired) * count_cells(rate->boards[puzzle].open);
    if (rate->job->cells.histories)
        note_round(&rate->job->cells.histories[puzzle], fired);
    restart(rate, puzzle);
}

// For profiles.
static inline uint64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

// Starts `count` of the job's puzzles, from the `first` on, in the first stage.
void gk_start_batch(rater *rate, int first, int count) PER_ISA(gk_start_batch);

// Runs one batch from the queue of a sliced stage.
void gk_visit_sliced(rater *rate, stage *at) PER_ISA(gk_visit_sliced);

// For a stage of solo and digitwise passes: takes some of the queued puzzles through one round
// each.
void gk_visit_solo(rater *rate, stage *at) PER_ISA(gk_visit_solo);

// Only the builds that have the packed passes have this, and they rate only classic puzzles. It
// plays those that wait at a stage to their ends, or for one round. Any that it cannot take are
// left there, at the start of a round. A call's own condition must name HAS_PACKED, so that
// even an unoptimised build drops it.
gradoku_error gk_visit_packed(rater *rate, stage *at, bool is_one_round) PER_ISA(gk_visit_packed);

#ifndef HAS_PACKED
#define HAS_PACKED 0
#endif
