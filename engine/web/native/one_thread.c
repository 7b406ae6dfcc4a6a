// Stands in for pipeline.c and failure.c, as the module has no threads and no longjmp.
#include "native/host.h"

void give_up(gradoku_error error) {
    host_give_up(gradoku_error_message(error));
}

void pipeline_run(const pipeline_plan *plan, const crew *threads) {
    (void)threads;
    void *block = allocate_zeroed(1, plan->block_size);
    for (bool more = true; more;)
        for (const pipeline_stage *stage = plan->stages; stage < plan->stages + MAX_STAGES; stage++)
            more &= !stage->run || stage->run(plan->context, block, &(worker){0});
    plan->release(block);
    free(block);
}

void pipeline_share(worker *self, size_t count, size_t grain, slice_function *run, void *context) {
    (void)grain;
    run(context, 0, count, self);
}

int worker_team_size(const worker *self) {
    (void)self;
    return 1;
}

worker current_worker(void) {
    return (worker){0};
}
