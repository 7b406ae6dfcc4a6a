#include "pipeline/engines.h"

typedef struct {
    engine_pool *pool;
    gradoku_slice *run;
    void *work;
} library_work;

static void run_slice(void *context, size_t begin, size_t end, worker *self) {
    const library_work *shared = context;
    shared->run(shared->work, begin, end, engine_for(shared->pool, self));
}

static void share(void *pool, size_t count, size_t grain, gradoku_slice *run, void *work) {
    worker self = current_worker();
    pipeline_share(&self, count, grain, run_slice, &(library_work){pool, run, work});
}

gradoku_engine *engine_for(engine_pool *pool, const worker *self) {
    gradoku_engine **engine = &pool->of_worker[self->index];
    if (!*engine)
        check_library(gradoku_engine_new(pool->variant, pool->isa, engine));
    gradoku_engine_share_with(*engine, worker_team_size(self) > 1 ? share : NULL, pool);
    return *engine;
}

void engine_pool_free(engine_pool *pool) {
    for (int i = 0; i < MAX_THREADS; i++) {
        gradoku_engine_free(pool->of_worker[i]);
        pool->of_worker[i] = NULL;
    }
}
