// The linker puts this in front of pipeline_run, to make gradoku_stages. That is gradoku on one
// thread, with a line on standard error for each stage: "stage ordered|parallel SECONDS". Work
// that a stage offers to other threads counts towards the first parallel stage.
#include "pipeline/pace.h"
#include "pipeline/pipeline.h"

#include <stdio.h>

void __real_pipeline_run(const pipeline_plan *plan, const crew *threads);
void __wrap_pipeline_run(const pipeline_plan *plan, const crew *threads);
void __real_pipeline_share(worker *self, size_t count, size_t grain, slice_function *run,
                           void *context);
void __wrap_pipeline_share(worker *self, size_t count, size_t grain, slice_function *run,
                           void *context);

static double shared_seconds;

void __wrap_pipeline_share(worker *self, size_t count, size_t grain, slice_function *run,
                           void *context) {
    double start = clock_seconds();
    __real_pipeline_share(self, count, grain, run, context);
    shared_seconds += clock_seconds() - start;
}

typedef struct {
    const pipeline_plan *plan;
    double seconds[MAX_STAGES];
} stopwatch;

// One thread takes each block through all the stages in turn, so they can be run as one.
static bool run_timed(void *context, void *block, worker *self) {
    stopwatch *watch = context;
    bool more = true;
    for (int i = 0; i < MAX_STAGES; i++) {
        if (!watch->plan->stages[i].run)
            continue;
        double start = clock_seconds() - shared_seconds;
        more &= watch->plan->stages[i].run(watch->plan->context, block, self);
        watch->seconds[i] += clock_seconds() - shared_seconds - start;
    }
    return more;
}

void __wrap_pipeline_run(const pipeline_plan *plan, const crew *threads) {
    stopwatch watch = {.plan = plan};
    __real_pipeline_run(&(pipeline_plan){.stages = {{run_timed, true}},
                                         .context = &watch,
                                         .threads = 1,
                                         .block_size = plan->block_size,
                                         .release = plan->release},
                        threads);
    for (int i = 0; i < MAX_STAGES; i++)
        if (plan->stages[i].run && !plan->stages[i].ordered) {
            watch.seconds[i] += shared_seconds;
            shared_seconds = 0;
        }
    for (int i = 0; i < MAX_STAGES; i++)
        if (plan->stages[i].run)
            fprintf(stderr, "stage %s %.6f\n", plan->stages[i].ordered ? "ordered" : "parallel",
                    watch.seconds[i]);
}
