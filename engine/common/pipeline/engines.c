#include "pipeline/engines.h"

#include "base/buffer.h"

typedef struct pooled_engine {
    gradoku_engine *engine;
    engine_pool *pool;
    worker user;
} pooled_engine;

typedef struct {
    engine_pool *pool;
    gradoku_slice *run;
    void *work;
} library_work;

static void run_slice(void *context, size_t begin, size_t end, worker *self) {
    const library_work *shared = context;
    shared->run(shared->work, begin, end, engine_for(shared->pool, self));
}

static void share(void *context, size_t count, size_t grain, gradoku_slice *run, void *work) {
    pooled_engine *owner = context;
    worker self = owner->user;
    pipeline_share(&self, count, grain, run_slice, &(library_work){owner->pool, run, work});
}

gradoku_engine *engine_for(engine_pool *pool, const worker *self) {
    pooled_engine *entry = pool->of_worker[self->index];
    if (!entry) {
        entry = pool->of_worker[self->index] = allocate_zeroed(1, sizeof *entry);
        entry->pool = pool;
        check_library(gradoku_engine_new(pool->variant, pool->isa, &entry->engine));
    }
    entry->user = *self;
    gradoku_engine_share_with(entry->engine, worker_team_size(self) > 1 ? share : NULL, entry);
    return entry->engine;
}

void engine_pool_end_checks(engine_pool *pool, int threads) {
    for (int i = 0; i < threads; i++)
        if (pool->of_worker[i])
            gradoku_engine_stop_when(pool->of_worker[i]->engine, NULL, NULL);
}

void engine_pool_free(engine_pool *pool) {
    for (int i = 0; i < MAX_THREADS; i++) {
        if (pool->of_worker[i])
            gradoku_engine_free(pool->of_worker[i]->engine);
        free(pool->of_worker[i]);
        pool->of_worker[i] = NULL;
    }
}
