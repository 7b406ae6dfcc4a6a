#include "work/engine.h"

#include <stdatomic.h>

enum { ALIGNMENT = 64 };

typedef struct gk_allocation {
    struct gk_allocation *next;
    const void *key;
    char bytes[];
} allocation;

void *gk_engine_memory(gradoku_engine *engine, const void *key, size_t bytes) {
    allocation *found = engine->allocations;
    while (found && found->key != key)
        found = found->next;
    if (!found) {
        // Unlike aligned_alloc and memset, calloc leaves untouched the pages that are never used.
        found = calloc(1, sizeof *found + ALIGNMENT + bytes);
        if (!found)
            return NULL;
        *found = (allocation){engine->allocations, key};
        engine->allocations = found;
    }
    return found->bytes + (-(uintptr_t)found->bytes % ALIGNMENT);
}

void gradoku_engine_free(gradoku_engine *engine) {
    while (engine && engine->allocations) {
        allocation *first = engine->allocations;
        engine->allocations = first->next;
        free(first);
    }
    free(engine);
}

typedef struct {
    gk_slice_task *task;
    const void *work;
    gk_stopping stopping;
    _Atomic gradoku_error error;
} shared_work;

// While an engine helps with a call, it stops when that call should.
static void run_slice(void *context, size_t begin, size_t end, gradoku_engine *helper) {
    shared_work *shared = context;
    if (shared->error)
        return;
    gk_stopping own = helper->stopping;
    helper->stopping = shared->stopping;
    gradoku_error error = shared->task(shared->work, begin, end, helper);
    helper->stopping = own;
    if (error)
        shared->error = error;
}

gradoku_error gk_share(gradoku_engine *engine, size_t count, size_t grain, gk_slice_task *task,
                       const void *work) {
    if (!engine->share || count <= grain)
        return task(work, 0, count, engine);
    shared_work shared = {task, work, engine->stopping, GRADOKU_SUCCESS};
    engine->share(engine->share_context, count, grain, run_slice, &shared);
    return shared.error;
}
