// Takes blocks of work through a series of stages on several threads, in bounded memory.
//
// A parallel stage works on any number of blocks at once. An ordered stage sees one block at a
// time, in the sequence in which the first stage began them. Any thread runs any stage.
#pragma once

#include "base/failure.h"

#include <stdbool.h>

enum { MAX_STAGES = 8, MAX_THREADS = 1024 };

typedef struct pipeline pipeline;

// The thread that runs a stage. Outside a pipeline, a zeroed one stands for the only thread.
typedef struct {
    int index; // From 0, below the plan's `threads`.
    pipeline *pipeline;
} worker;

typedef struct {
    // False makes this block the last: it goes on through the other stages, and younger ones are
    // dropped. Only an ordered stage may say so.
    bool (*run)(void *context, void *block, worker *self);
    bool ordered;
} pipeline_stage;

typedef struct {
    pipeline_stage stages[MAX_STAGES]; // The first is ordered. Those without `run` are left out.
    void *context;
    int threads;
    size_t block_size;            // Blocks start zeroed, and are used again as they were left.
    void (*release)(void *block); // Frees what a block holds, at the end. May be null.
    // Asked after the first stage if there is only one block: whether one thread should do it all.
    // May be null.
    bool (*is_slight)(const void *block);
} pipeline_plan;

// Where a pipeline's threads come from.
typedef struct {
    // Has up to so many threads call pipeline_work, and returns when they all have. The calling
    // thread is number 0. If this is null, the pipeline starts a thread of its own whenever there
    // is work to spare, and none outlives the run.
    void (*run)(pipeline *line, int threads);
    // Unless it is null, a thread that waits for others calls it ten times a second.
    void (*look_up)(void *context);
    void *context;
} crew;

// Returns when the last block has passed the last stage. If a stage gives up, so does this, once
// all the threads have stopped.
void pipeline_run(const pipeline_plan *plan, const crew *threads);

// For a crew: works until nothing is left to do.
void pipeline_work(pipeline *line, int index);

typedef void slice_function(void *context, size_t begin, size_t end, worker *self);

// Calls `run` on slices that cover 0 to `count`, and returns when all are done. Threads with
// nothing better to do take slices too, of at least `grain` items where so many are left.
void pipeline_share(worker *self, size_t count, size_t grain, slice_function *run, void *context);

// The threads that pipeline_share can call on, with this one.
int worker_team_size(const worker *self);

// The worker that this thread is, for code too far below a stage to be handed it.
worker current_worker(void);

// --- How many threads are worth starting ---

// The CPUs that the calling thread may run on.
int allowed_cpus(void);

// Of so many, those that the process's cgroup quota lets it use.
int usable_cpus(int allowed);

// OMP_NUM_THREADS, or else that.
int default_threads(int allowed);

// The tightest CPU quota, rounded up, on the cgroups listed in the file `membership` and on their
// ancestors under the folder `root`. Zero if there is none.
int cgroup_cpu_quota(const char *membership, const char *root);
