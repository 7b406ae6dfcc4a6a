// The way in to rating. The caller's other threads help with the slowest puzzles.
#ifndef GRADOKU_RATING_SHARING_H
#define GRADOKU_RATING_SHARING_H

#include "rating/job.h"
#include "simd/isa.h"
#include "work/engine.h"

gradoku_error gk_rate_shared(gradoku_engine *engine, const gk_rate_job *job)
    PER_ISA(gk_rate_shared);

#endif
