// Runs one call's work on the shared pipeline, without the GIL. The threads are not OpenMP's, and
// none outlives the call, so a process may fork between calls.
#pragma once

#include "native/objects.h"
#include "pipeline/engines.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    // From a Team of _arguments.py.
    gradoku_variant variant;
    int threads;
    PyObject *watch; // None, or a function that is told now and then how many items are done.

    void *job;
    const struct block_task *task;
    engine_pool *engines;
    crew crew;
    atomic_size_t done;

    // The rest is for team.c.
    struct helper *helpers;
    int helper_count;
    pthread_t caller;
    double next_look;
    PyObject *exception[3];
    atomic_bool is_stopped;
} team;

// An "O&" converter.
int as_team(PyObject *tuple, void *made);

// Calls `work` with the team. False if it has raised an exception: the error with which the work
// gave up, or one from a signal or the watch.
bool team_run(team *self, void (*work)(void *team), void *job);

// A gradoku_stop_check for a team.
int team_should_stop(void *context);

// Calls a Python function with the text, from the calling thread. An exception stops the team.
void team_tell(team *self, PyObject *function, const char *text);

// The worker's engine, which stops when the team should.
gradoku_engine *team_engine(team *self, const worker *thread);

// Lets go of the GIL. Objects can fail to be made only for want of memory, so that is the error
// with which it gives up unless `all_made`.
static inline void leave_gil(PyGILState_STATE before, bool all_made) {
    PyErr_Clear();
    PyGILState_Release(before);
    if (!all_made)
        give_up(GRADOKU_ERROR_MEMORY);
}

// --- Dealing the items of a call out to its team, a block at a time ---

// Does the items from `begin` to `end`. `block` is memory that goes with them from step to step.
typedef void block_step(team *call, void *block, size_t begin, size_t end, worker *self);

typedef struct block_task {
    size_t count, smallest_block, largest_block;
    // The first step runs on many blocks at once, and the second on one at a time, in their
    // sequence; and so on by turns. Any may be null.
    block_step *steps[4];
    size_t block_size; // These two are as in a pipeline_plan.
    void (*release)(void *block);
} block_task;

// Work for team_run: does the team's `task`.
void run_blocks(void *context);
