// A job of rating, in terms that no instruction set affects.
#pragma once

#include "grid/grid.h"
#include "passes/catalogue.h"
#include "work/engine.h"

// As a gradoku_rating, but no larger than this version's passes need. A job's ratings are touched
// in every round.
typedef struct {
    uint8_t status, clues, grade, left;
    int8_t hardest;
    uint16_t rounds;
    uint16_t tallies[GRADOKU_PASS_COUNT];
} gk_rating;

static inline void copy_tallies(gradoku_tallies tallies, const gk_rating *rating) {
    memcpy(tallies, rating->tallies, sizeof rating->tallies);
    memset(tallies + GRADOKU_PASS_COUNT, 0, sizeof(gradoku_tallies) - sizeof rating->tallies);
}

// The course of a puzzle's rounds. A round of singles is a wave.
typedef struct {
    // For each cell, the wave that filled it, from 1: 0 for a clue, and the next for an open cell.
    _Alignas(64) uint8_t waves[128];
    uint16_t rounds;
    uint8_t passes[CANDIDATES]; // Of each round. Every one uses up a candidate.
} gk_history;

// The columns that tell how each cell was filled. Unless `histories` is null, which is memory to
// work in, all three are written.
typedef struct {
    gk_history *histories;
    uint16_t (*rounds)[CELLS];
    uint8_t (*passes)[CELLS], (*grades)[CELLS];
} gk_cell_columns;

// `which` lists the puzzles to rate, by numbers below JOB_PUZZLES that index the other arrays.
typedef struct {
    const uint16_t *which;
    int count;
    const gradoku_order *order;
    gk_puzzles puzzles;
    gk_rating *ratings;

    // The rest is optional.
    gradoku_grid *solutions;
    const gradoku_grid *known_solutions; // In place of that. Each is trusted to be the only one.
    gk_board
        *boards; // Afterwards, those of the puzzles that are not finished are where they stalled.
    int64_t *efforts; // These two are of use only for the puzzles that turn out ok.
    gk_cell_columns cells;
    const pass_set *skipped;       // The passes of the order that each puzzle does without.
    gradoku_pass_profile *profile; // Added to, by gradoku_pass.
    // For an order that stalls on the same board however its passes are applied. The tallies,
    // `rounds`, effort and cells may then come out wrong.
    bool may_take_shortcuts;
    bool is_unshared; // Whether even its slowest puzzles stay on the calling thread.
} gk_rate_job;

// One build of the round loop.
typedef struct gk_rating_kernel {
    size_t bytes; // For the engine's `rater`.
    gradoku_error (*run)(gradoku_engine *engine, const gk_rate_job *job);
    // For tests: applies one pass to a board that still holds the `solution`, and says if it fired.
    bool (*apply_pass)(gradoku_engine *engine, gradoku_pass pass, gk_board *board,
                       const gradoku_grid *solution);
} gk_rating_kernel;

// The caller's other threads help with the slowest puzzles. It fails only by being stopped.
static inline gradoku_error gk_rate(gradoku_engine *engine, const gk_rate_job *job) {
    return engine->rating->run(engine, job);
}
