// Each thread takes whatever is ready. OpenMP has no way to sleep until another thread has made
// work, so the lock and its conditions are POSIX ones, whoever starts the threads.
#include "pipeline/pipeline.h"

#include "base/buffer.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

// Enough that threads can run ahead of a block that takes a few times longer than the rest.
enum { SLOTS_PER_THREAD = 3 };

enum { STACK_BYTES = 1 << 20 };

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
static _Thread_local worker this_worker;

struct pipeline {
    const pipeline_plan *plan;
    const crew *crew;
    int threads, started, idle;
    pthread_t helpers[MAX_THREADS]; // From 1, those that it has started itself.
    atomic_int arrived;
    gradoku_error error; // With which a stage or a slice gave up.
    pthread_mutex_t lock;
    pthread_cond_t work_appeared, slice_changed;
    slot *slots;
    size_t slot_count, slots_in_use;
    uint64_t turn[MAX_STAGES]; // The block that each ordered stage takes next.
    uint64_t begun, end;       // Blocks from the `end` on are dropped.
    shared_work *shared;       // Those with slices left to take, oldest first.
};

// A stage or a slice, as `attempt` takes it.
typedef struct {
    const pipeline_plan *plan;
    const slot *place;
    const shared_work *work;
    size_t begin, end;
    worker *self;
    bool more;
} call;

static void call_stage(void *context) {
    call *it = context;
    it->more =
        it->plan->stages[it->place->stage].run(it->plan->context, it->place->block, it->self);
}

static void call_slice(void *context) {
    const call *it = context;
    it->work->run(it->work->context, it->begin, it->end, it->self);
}

static void *help(void *context) {
    pipeline *line = context;
    pipeline_work(line, ++line->arrived);
    return NULL;
}

// The functions from here to pipeline_work are called with the lock held.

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
        if (place->state == SLOT_WAITING && place->sequence >= line->end)
            vacate(line, place);
        if (is_ready(line, place) && (!oldest || place->sequence < oldest->sequence))
            oldest = place;
    }
    return oldest;
}

static bool may_begin_block(const pipeline *line) {
    return line->begun < line->end && line->begun == line->turn[0] &&
           line->slots_in_use < line->slot_count;
}

// Prefers the slot that this thread used last, whose block is still in its cache.
static slot *begin_block(pipeline *line, slot *previous) {
    if (!may_begin_block(line))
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
    if (!line->crew->run && line->idle == 0 && line->started < line->threads &&
        (line->shared || may_begin_block(line))) {
        pthread_attr_t attributes;
        pthread_attr_init(&attributes);
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        line->started +=
            pthread_create(&line->helpers[line->started], &attributes, help, line) == 0;
        pthread_attr_destroy(&attributes);
    }
    pthread_mutex_unlock(&line->lock);
    pthread_cond_signal(&line->work_appeared);
}

static void wait_for(pipeline *line, pthread_cond_t *change) {
    enum { NS_IN_SECOND = 1000000000, NS_BETWEEN_LOOKS = NS_IN_SECOND / 10 };
    if (!line->crew->look_up) {
        pthread_cond_wait(change, &line->lock);
        return;
    }
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    long ns = now.tv_nsec + NS_BETWEEN_LOOKS;
    pthread_cond_timedwait(change, &line->lock,
                           &(struct timespec){now.tv_sec + ns / NS_IN_SECOND, ns % NS_IN_SECOND});
    pthread_mutex_unlock(&line->lock);
    line->crew->look_up(line->crew->context);
    pthread_mutex_lock(&line->lock);
}

// An error drops every block.
static void note_error(pipeline *line, gradoku_error error) {
    if (error) {
        line->error = error;
        line->end = 0;
    }
}

static void run_stage(pipeline *line, slot *place, worker *self) {
    const pipeline_stage *stages = line->plan->stages;
    place->state = SLOT_RUNNING;
    leave_lock_to_work(line);
    call stage = {line->plan, place, .self = self};
    gradoku_error error = attempt(call_stage, &stage);
    pthread_mutex_lock(&line->lock);
    note_error(line, error);
    if (!stage.more && place->sequence < line->end)
        line->end = place->sequence + 1;
    line->turn[place->stage]++;
    do
        place->stage++;
    while (place->stage < MAX_STAGES && !stages[place->stage].run);
    place->state = SLOT_WAITING;
    if (place->stage == MAX_STAGES || place->sequence >= line->end)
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
    gradoku_error error = attempt(call_slice, &(call){.work = work, begin, begin + size, self});
    work_in_hand = outer;
    pthread_mutex_lock(&line->lock);
    note_error(line, error);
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

void pipeline_work(pipeline *line, int index) {
    worker outer = this_worker, *self = &(worker){index, line};
    this_worker = *self;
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
            line->idle++;
            wait_for(line, &line->work_appeared);
            line->idle--;
        } else {
            break;
        }
    }
    pthread_mutex_unlock(&line->lock);
    pthread_cond_broadcast(&line->work_appeared);
    this_worker = outer;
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
    return line->end == 1 && plan->is_slight(first->block) ? 1 : plan->threads;
}

void pipeline_run(const pipeline_plan *plan, const crew *threads) {
    pipeline line = {
        .plan = plan,
        .crew = threads,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .work_appeared = PTHREAD_COND_INITIALIZER,
        .slice_changed = PTHREAD_COND_INITIALIZER,
        .started = 1,
        .slot_count = SLOTS_PER_THREAD * (size_t)plan->threads,
        .end = UINT64_MAX,
    };
    line.slots = allocate_zeroed(line.slot_count, sizeof(slot));
    char *blocks = allocate_zeroed(line.slot_count, plan->block_size);
    for (size_t i = 0; i < line.slot_count; i++)
        line.slots[i].block = blocks + i * plan->block_size;
    line.threads = threads_needed(&line);
    if (threads->run)
        threads->run(&line, line.threads);
    else
        pipeline_work(&line, 0);
    for (int i = 1; i < line.started; i++)
        pthread_join(line.helpers[i], NULL);
    for (size_t i = 0; plan->release && i < line.slot_count; i++)
        plan->release(line.slots[i].block);
    free(blocks);
    free(line.slots);
    check_library(line.error);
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
            wait_for(line, &line->slice_changed);
    }
    gradoku_error error = line->error;
    pthread_mutex_unlock(&line->lock);
    check_library(error);
}
