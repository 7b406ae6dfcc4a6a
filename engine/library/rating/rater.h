// The round loop over a job.
#pragma once

#include "rating/job.h"
#include "simd/isa.h"
#include "work/engine.h"

// The caller's other threads help with the slowest puzzles. It fails only by being stopped.
gradoku_error gk_rate_shared(gradoku_engine *engine, const gk_rate_job *job)
    PER_ISA(gk_rate_shared);

// For tests: applies one pass to a board that still holds the `solution`, and says if it fired.
bool gk_apply_pass(gradoku_engine *engine, gradoku_pass pass, gk_board *board,
                   const gradoku_grid *solution) PER_ISA(gk_apply_pass);
