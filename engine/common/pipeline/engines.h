// An engine for each worker, made when that worker first needs it.
#pragma once

#include "pipeline/pipeline.h"

// Set `variant` and `isa`, and zero the rest.
typedef struct {
    gradoku_variant variant;
    gradoku_isa isa;
    gradoku_engine *of_worker[MAX_THREADS];
} engine_pool;

// The engine shares its slow work with the idle workers of the pipeline that `self` is in.
gradoku_engine *engine_for(engine_pool *pool, const worker *self);

void engine_pool_free(engine_pool *pool);
