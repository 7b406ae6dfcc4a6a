// An engine: one thread's memory, and its caller's ways of stopping work and of sharing it.
#pragma once

#include "grid/geometry.h"

// The most puzzles in one job of the kernels, which lets them be numbered in 16 bits.
// WebAssembly pays for all the memory that it reserves, touched or not, and so has smaller jobs.
enum { JOB_PUZZLES = sizeof(void *) == 4 ? 4096 : 16384 };

// Of `count` puzzles, how many go into the job that starts after the first `done`.
static inline int job_size(size_t done, size_t count) {
    return count - done < JOB_PUZZLES ? (int)(count - done) : JOB_PUZZLES;
}

typedef struct {
    gradoku_stop_check *check;
    void *context;
} gk_stopping;

struct gradoku_engine {
    gk_geometry geometry;
    gradoku_isa isa;
    const struct gk_kernels *kernels;
    const struct gk_search_kernel *search;
    const struct gk_rating_kernel *rating;
    struct rater *rater; // Only rating/ looks into this, and only search/ into the next.
    struct searcher *searcher;
    struct gk_allocation *allocations;

    gk_stopping stopping;
    gradoku_share *share;
    void *share_context;

    uint16_t every_puzzle[JOB_PUZZLES]; // 0, 1, 2 and so on, for a job that leaves none out.
};

static inline bool is_stopping(gk_stopping stopping) {
    return stopping.check && stopping.check(stopping.context);
}

static inline bool gk_should_stop(const gradoku_engine *engine) {
    return is_stopping(engine->stopping);
}

// Memory that lasts as long as the engine, aligned for any vector. The first call with a `key`
// allocates it zeroed, and later ones find it again. Null if there is no memory.
void *gk_engine_memory(gradoku_engine *engine, const void *key, size_t bytes);

// Declares `type *name` as this function's own such memory, and returns if there is none.
#define BORROW_MEMORY(type, name, engine)                                                          \
    static const char name##_key;                                                                  \
    type *name = gk_engine_memory(engine, &name##_key, sizeof(type));                              \
    if (!(name))                                                                                   \
    return GRADOKU_ERROR_MEMORY

// Does the items from `begin` to `end` of some work, on the engine of whichever thread takes them.
typedef gradoku_error gk_slice_task(const void *work, size_t begin, size_t end,
                                    gradoku_engine *engine);

// Does `count` items, on the caller's other threads too if it has offered them.
gradoku_error gk_share(gradoku_engine *engine, size_t count, size_t grain, gk_slice_task *task,
                       const void *work);
