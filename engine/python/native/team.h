// Runs one call's work on the shared pipeline, without the GIL. The threads are not OpenMP's, and
// none outlives the call, so a process may fork between calls.
#pragma once

#include "native/objects.h"
#include "pipeline/engines.h"

#include <pthread.h>
#include <stdatomic.h>

// Items to take through a plan, whose first and last stages, context and threads are left open.
typedef struct {
    size_t count, smallest_block, largest_block;
    pipeline_plan plan;
} block_task;

// It is the first member of a call's own struct, so the same context serves both.
typedef struct {
    // From a Team of _arguments.py.
    gradoku_variant variant;
    int threads;
    PyObject *watch; // None, or a function that is told now and then how many items are done.

    block_task task; // For run_blocks.
    engine_pool *engines;
    crew crew;
    atomic_size_t done;

    // The rest is for team.c.
    size_t dealt;
    atomic_size_t pace; // Under a watch, blocks are kept brief so that it sees progress.
    pthread_t caller;
    double next_look;
    PyObject *exception[3];
    atomic_bool is_stopped;
} team;

// An "O&" converter.
int as_team(PyObject *tuple, void *made);

// Calls `work` with the team. False if it has raised an exception: the error with which the work
// gave up, or one from a signal or the watch.
bool team_run(team *self, void (*work)(void *team));

// A gradoku_stop_check for a team.
int team_should_stop(void *context);

// Warns the package's caller, from the calling thread. An exception stops the team.
void team_warn(team *self, const char *format, const char *text);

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

// The first member of every block of run_blocks: the items that it is to do.
typedef struct {
    size_t begin, end;
    double start;
} dealt_items;

// Work for team_run: does the team's `task`, a block at a time.
void run_blocks(void *context);
