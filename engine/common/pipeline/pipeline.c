// One OpenMP region, in which each thread takes whatever is ready. OpenMP has no way to sleep
// until another thread has made work, so the lock and its conditions are POSIX ones.
#include "pipeline/pipeline.h"

#include "process/exit.h"

#include <omp.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>

// Enough that threads can run ahead of a block that takes a few times longer than the rest.
enum { SLOTS_PER_THREAD = 3 };

typedef enum { SLOT_FREE, SLOT_WAITING, SLOT_RUNNING } slot_state;

typedef struct {
    void *block;
    uint64_t sequence;
    int stage;
    slot_state state;
} slot;

typedef struct shared_work {
    slice_function *run;
    void *context;
    size_t count, grain, taken, done;
    const struct shared_work *parent; // That of the slice which shared this in turn, or null.
    struct shared_work *next;
} shared_work;

static _Thread_local const shared_work *work_in_hand;

typedef struct pipeline {
    const pipeline_plan *plan;
    int threads;
    pthread_mutex_t lock;
    pthread_cond_t work_appeared, slice_changed;
    slot *slots;
    size_t slot_count, slots_in_use;
    uint64_t turn[MAX_STAGES]; // The block that each ordered stage takes next.
    uint64_t begun, last;
    shared_work *shared; // Those with slices left to take, oldest first.
} pipeline;

// The functions from here to `work` are called with the lock held.

static bool is_ready(const pipeline *line, const slot *place) {
    return place->state == SLOT_WAITING && (!line->plan->stages[place->stage].ordered ||
                                            line->turn[place->stage] == place->sequence);
}

static void vacate(pipeline *line, slot *place) {
    place->state = SLOT_FREE;
    line->slots_in_use--;
}

static slot *oldest_ready(pipeline *line) {
    slot *oldest = NULL;
    for (slot *place = line->slots; place < line->slots + line->slot_count; place++) {
        if (place->state == SLOT_WAITING && place->sequence > line->last)
            vacate(line, place);
        if (is_ready(line, place) && (!oldest || place->sequence < oldest->sequence))
            oldest = place;
    }
    return oldest;
}

// Prefers the slot that this thread used last, whose block is still in its cache.
static slot *begin_block(pipeline *line, slot *previous) {
    if (line->begun > line->last || line->begun != line->turn[0] ||
        line->slots_in_use == line->slot_count)
        return NULL;
    slot *place = previous && previous->state == SLOT_FREE ? previous : line->slots;
    while (place->state != SLOT_FREE)
        place++;
    *place = (slot){place->block, line->begun++, 0, SLOT_WAITING};
    line->slots_in_use++;
    return place;
}

// A thread that finds work wakes one other, which does the same: no herd wakes for one block.
static void leave_lock_to_work(pipeline *line) {
    pthread_mutex_unlock(&line->lock);
    pthread_cond_signal(&line->work_appeared);
}

static void run_stage(pipeline *line, slot *place, worker *self) {
    const pipeline_stage *stages = line->plan->stages;
    place->state = SLOT_RUNNING;
    leave_lock_to_work(line);
    bool more = stages[place->stage].run(line->plan->context, place->block, self);
    pthread_mutex_lock(&line->lock);
    if (!more && place->sequence < line->last)
        line->last = place->sequence;
    line->turn[place->stage]++;
    do
        place->stage++;
    while (place->stage < MAX_STAGES && !stages[place->stage].run);
    place->state = SLOT_WAITING;
    if (place->stage == MAX_STAGES || place->sequence > line->last)
        vacate(line, place);
}

static shared_work **link_to(pipeline *line, const shared_work *work) {
    shared_work **link = &line->shared;
    while (*link != work)
        link = &(*link)->next;
    return link;
}

// Slices shrink as the work runs out, so that all threads finish together.
static void run_slice(pipeline *line, shared_work *work, worker *self) {
    size_t begin = work->taken, left = work->count - begin;
    size_t size = left / (2 * (size_t)line->threads);
    size = size > work->grain ? size : work->grain;
    size = size < left ? size : left;
    work->taken += size;
    if (work->taken == work->count)
        *link_to(line, work) = work->next;
    leave_lock_to_work(line);
    const shared_work *outer = work_in_hand;
    work_in_hand = work;
    work->run(work->context, begin, begin + size, self);
    work_in_hand = outer;
    pthread_mutex_lock(&line->lock);
    work->done += size;
    if (work->done == work->count)
        pthread_cond_broadcast(&line->slice_changed);
}

static shared_work *part_of(const pipeline *line, const shared_work *whole) {
    for (shared_work *work = line->shared; work; work = work->next)
        for (const shared_work *above = work; above; above = above->parent)
            if (above == whole)
                return work;
    return NULL;
}

static void work(pipeline *line, worker *self) {
    slot *previous = NULL;
    pthread_mutex_lock(&line->lock);
    for (;;) {
        slot *place = oldest_ready(line);
        if (!place && !line->shared)
            place = begin_block(line, previous);
        if (place) {
            while (is_ready(line, place))
                run_stage(line, place, self);
            previous = place;
        } else if (line->shared) {
            run_slice(line, line->shared, self);
        } else if (line->slots_in_use > 0) {
            pthread_cond_wait(&line->work_appeared, &line->lock);
        } else {
            break;
        }
    }
    pthread_mutex_unlock(&line->lock);
    pthread_cond_broadcast(&line->work_appeared);
}

// Starting threads can take milliseconds, which is longer than a slight job does.
static int threads_needed(pipeline *line) {
    const pipeline_plan *plan = line->plan;
    if (!plan->is_slight)
        return plan->threads;
    pthread_mutex_lock(&line->lock);
    slot *first = begin_block(line, NULL);
    run_stage(line, first, &(worker){0});
    pthread_mutex_unlock(&line->lock);
    return line->last == 0 && plan->is_slight(first->block) ? 1 : plan->threads;
}

static _Thread_local worker this_worker;
static _Atomic int threads_starting;

// OpenMP has no way to report that it cannot make a thread: libgomp prints the cause and calls
// exit.
static void explain_exit(void) {
    if (threads_starting > 0)
        fail("cannot start %d threads; ask for fewer with -j, or raise the limit on processes or "
             "memory (ulimit -u, ulimit -v)",
             threads_starting);
}

static void watch_exit(void) {
    atexit(explain_exit);
}

static void work_on_all_threads(pipeline *line) {
    static pthread_once_t watching = PTHREAD_ONCE_INIT;
    pthread_once(&watching, watch_exit);
    threads_starting = line->threads;
#pragma omp parallel num_threads(line->threads)
    {
        threads_starting = 0;
        this_worker = (worker){omp_get_thread_num(), line};
        work(line, &this_worker);
        this_worker = (worker){0};
    }
}

bool pipeline_run(const pipeline_plan *plan) {
    pipeline line = {
        .plan = plan,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .work_appeared = PTHREAD_COND_INITIALIZER,
        .slice_changed = PTHREAD_COND_INITIALIZER,
        .slot_count = SLOTS_PER_THREAD * (size_t)plan->threads,
        .last = UINT64_MAX,
    };
    line.slots = calloc(line.slot_count, sizeof(slot));
    char *blocks = calloc(line.slot_count, plan->block_size);
    bool allocated = line.slots && blocks;
    if (allocated) {
        for (size_t i = 0; i < line.slot_count; i++)
            line.slots[i].block = blocks + i * plan->block_size;
        line.threads = threads_needed(&line);
        work_on_all_threads(&line);
        for (size_t i = 0; plan->release && i < line.slot_count; i++)
            plan->release(line.slots[i].block);
    }
    free(blocks);
    free(line.slots);
    return allocated;
}

int worker_team_size(const worker *self) {
    return self->pipeline ? self->pipeline->threads : 1;
}

worker current_worker(void) {
    return this_worker;
}

void pipeline_share(worker *self, size_t count, size_t grain, slice_function *run, void *context) {
    if (count == 0)
        return;
    if (count <= grain || worker_team_size(self) == 1) {
        run(context, 0, count, self);
        return;
    }
    pipeline *line = self->pipeline;
    shared_work work = {.run = run,
                        .context = context,
                        .count = count,
                        .grain = grain ? grain : 1,
                        .parent = work_in_hand};
    pthread_mutex_lock(&line->lock);
    *link_to(line, NULL) = &work;
    if (work.parent)
        pthread_cond_broadcast(&line->slice_changed);
    // While it waits, this thread helps with what its own slices share. Any other work could
    // overwrite the memory of the call that it is in.
    while (work.done < count) {
        shared_work *part = part_of(line, &work);
        if (part)
            run_slice(line, part, self);
        else
            pthread_cond_wait(&line->slice_changed, &line->lock);
    }
    pthread_mutex_unlock(&line->lock);
}
