// The doorway to the code that is compiled once for each instruction set.
#pragma once

#include "rating/job.h"
#include "scales/scale.h"

typedef struct gk_kernels {
    size_t rater_bytes; // For the engine's `rater`.
    gradoku_error (*rate)(gradoku_engine *engine, const gk_rate_job *job);
    bool (*apply_pass)(gradoku_engine *engine, gradoku_pass pass, gk_board *board,
                       const gradoku_grid *solution);
    void (*canonical_forms)(gradoku_variant variant, const gradoku_grid *grids,
                            const uint16_t *which, int count, gradoku_grid *forms);
    gk_scale *scales[GRADOKU_COLUMN_COUNT]; // By column.
} gk_kernels;

// Rates up to JOB_PUZZLES that are known to have just these solutions, on the calling thread.
static inline gradoku_error gk_rate_solved(gradoku_engine *engine, const gradoku_order *order,
                                           const gradoku_grid *puzzles,
                                           const gradoku_grid *solutions, size_t count,
                                           gk_rating *ratings) {
    return engine->kernels->rate(engine, &(gk_rate_job){engine->every_puzzle,
                                                        (int)count,
                                                        order,
                                                        {.grids = puzzles},
                                                        ratings,
                                                        .known_solutions = solutions,
                                                        .is_unshared = true});
}
