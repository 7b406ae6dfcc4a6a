// Takes a team's task through a pipeline.
#include "native/team.h"
#include "pipeline/pace.h"

typedef struct {
    team *call;
    size_t dealt;
    atomic_size_t pace; // Under a watch, blocks are kept brief so that it sees progress.
} dealer;

typedef struct {
    const block_task *task;
    size_t begin, end, steps_done;
    double start;
    max_align_t memory[];
} dealt_block;

static size_t lesser(size_t one, size_t other) {
    return one < other ? one : other;
}

// Blocks shrink as the work runs out, so that all threads finish together.
static bool deal(void *context, void *data, worker *self) {
    (void)self;
    dealer *from = context;
    size_t left = from->call->task->count - from->dealt, size = left / (size_t)from->call->threads;
    size = size > from->call->task->smallest_block ? size : from->call->task->smallest_block;
    size = lesser(lesser(size, left), from->pace);
    *(dealt_block *)data =
        (dealt_block){from->call->task, from->dealt, from->dealt + size, .start = clock_seconds()};
    from->dealt += size;
    return size < left && !from->call->is_stopped;
}

static bool take_step(void *context, void *data, worker *self) {
    team *call = ((dealer *)context)->call;
    dealt_block *block = data;
    while (!block->task->steps[block->steps_done])
        block->steps_done++;
    if (block->begin < block->end && !team_should_stop(call))
        block->task->steps[block->steps_done](call, block->memory, block->begin, block->end, self);
    block->steps_done++;
    return true;
}

static bool count_done(void *context, void *data, worker *self) {
    (void)self;
    dealer *from = context;
    const dealt_block *block = data;
    size_t size = block->end - block->begin;
    from->call->done += size;
    if (from->call->watch != Py_None)
        from->pace = lesser(next_wary_block_size(size, clock_seconds() - block->start, -1),
                            from->call->task->largest_block);
    return true;
}

static void release(void *data) {
    dealt_block *block = data;
    if (block->task && block->task->release)
        block->task->release(block->memory);
}

void run_blocks(void *context) {
    team *call = context;
    const block_task *task = call->task;
    pipeline_plan plan = {{{deal, true}},
                          &(dealer){call, .pace = call->watch == Py_None ? task->largest_block : 1},
                          call->threads,
                          sizeof(dealt_block) + (task->block_size + sizeof(max_align_t) - 1) /
                                                    sizeof(max_align_t) * sizeof(max_align_t),
                          .release = release};
    size_t stage = 1;
    for (size_t step = 0; step < COUNT_OF(task->steps); step++)
        if (task->steps[step])
            plan.stages[stage++] = (pipeline_stage){take_step, .ordered = step % 2};
    plan.stages[stage] = (pipeline_stage){count_done, false};
    pipeline_run(&plan, &call->crew);
}
