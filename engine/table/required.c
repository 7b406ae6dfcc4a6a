// A fired pass is required if the order, less that pass and those harder than the puzzle's hardest,
// does not finish the puzzle. Puzzles that need the same such order are rated again together.
#include "table/required.h"

#include "api/internal.h"

#include <stdlib.h>

// Trials are slow and gain nothing from company, so other threads may help with a few at a time.
enum { TRIAL_BATCH = 16 };

typedef struct {
    gradoku_order order;
    gradoku_pass left_out;
    size_t first, count; // Among the reruns.
} rerun_batch;

typedef struct {
    size_t row;
    bool finished;
} rerun;

typedef struct {
    rows *block;
    rerun *reruns;
    rerun_batch *batches;
    size_t rerun_count, rerun_capacity, batch_count, batch_capacity;
} rerun_plan;

static gradoku_order order_without(const gradoku_order *order, gradoku_pass left_out,
                                   gradoku_pass hardest) {
    gradoku_order rest = {0};
    for (int position = 0; position < order->length; position++)
        if (order->passes[position] <= hardest && order->passes[position] != left_out)
            rest.passes[rest.length++] = order->passes[position];
    return rest;
}

static void add_rerun(rerun_plan *plan, size_t row, gradoku_pass left_out, bool starts_batch) {
    if (starts_batch) {
        plan->batches = grow_array(plan->batches, &plan->batch_capacity, plan->batch_count + 1,
                                   sizeof(rerun_batch));
        plan->batches[plan->batch_count++] =
            (rerun_batch){order_without(&plan->block->table->options.order, left_out,
                                        plan->block->ratings[row].hardest),
                          left_out, plan->rerun_count, 0};
    }
    plan->reruns =
        grow_array(plan->reruns, &plan->rerun_capacity, plan->rerun_count + 1, sizeof(rerun));
    plan->reruns[plan->rerun_count++] = (rerun){row, false};
    plan->batches[plan->batch_count - 1].count++;
}

// `alike` lists the rows whose hardest pass is `hardest`.
static void plan_reruns(rerun_plan *plan, gradoku_pass hardest, const size_t *alike, size_t count) {
    const gradoku_rating *ratings = plan->block->ratings;
    uint32_t *required = plan->block->values[COLUMN_REQUIRED];
    gradoku_order allowed =
        order_without(&plan->block->table->options.order, GRADOKU_NONE, hardest);
    size_t largest = hardest > GRADOKU_TRIAL ? TRIAL_BATCH : count;
    for (int position = 0; position < allowed.length; position++) {
        gradoku_pass pass = allowed.passes[position];
        for (size_t i = 0, added = 0; i < count; i++) {
            if (ratings[alike[i]].tallies[pass] == 0)
                continue;
            // The last pass fired only where all the others were stuck, which settles the matter.
            if (position == allowed.length - 1)
                required[alike[i]] |= 1U << pass;
            else
                add_rerun(plan, alike[i], pass, added++ % largest == 0);
        }
    }
}

static void run_batches(void *context, size_t begin, size_t end, worker *self) {
    const rerun_plan *plan = context;
    const rows *block = plan->block;
    for (const rerun_batch *batch = plan->batches + begin; batch < plan->batches + end; batch++) {
        rerun *reruns = plan->reruns + batch->first;
        gradoku_grid *puzzles = reallocate(NULL, 2 * batch->count, sizeof(gradoku_grid));
        gradoku_grid *solutions = puzzles + batch->count;
        gradoku_rating *ratings = reallocate(NULL, batch->count, sizeof(gradoku_rating));
        for (size_t i = 0; i < batch->count; i++) {
            puzzles[i] = block->puzzles[reruns[i].row];
            solutions[i] = block->solutions[reruns[i].row];
        }
        gk_run_rate_job(engine_for(&block->table->engines, self),
                        &(gk_rate_job){&batch->order, puzzles, batch->count, ratings,
                                       .known_solutions = solutions});
        for (size_t i = 0; i < batch->count; i++)
            reruns[i].finished = ratings[i].grade != GRADOKU_BEYOND;
        free(puzzles);
        free(ratings);
    }
}

void compute_required(rows *block, worker *self) {
    uint32_t *required = memset(block->values[COLUMN_REQUIRED], 0, block->count * sizeof(uint32_t));
    rerun_plan plan = {.block = block};
    size_t *alike = reallocate(NULL, block->count, sizeof(size_t));
    for (gradoku_pass hardest = 0; hardest < GRADOKU_PASS_COUNT; hardest++) {
        size_t count = 0;
        for (size_t row = 0; row < block->count; row++)
            if (block->ratings[row].hardest == hardest && block->ratings[row].status == GRADOKU_OK)
                alike[count++] = row;
        plan_reruns(&plan, hardest, alike, count);
    }
    pipeline_share(self, plan.batch_count, 1, run_batches, &plan);
    for (size_t index = 0; index < plan.batch_count; index++) {
        const rerun_batch *batch = &plan.batches[index];
        for (size_t i = batch->first; i < batch->first + batch->count; i++)
            required[plan.reruns[i].row] |= (uint32_t)!plan.reruns[i].finished << batch->left_out;
    }
    free(alike);
    free(plan.reruns);
    free(plan.batches);
}

char *write_required(char *out, const rows *block, size_t row) {
    const char *start = out;
    FOR_EACH_BIT(pass, required_passes(block, row)) {
        if (out > start)
            *out++ = ' ';
        out = stpcpy(out, gradoku_pass_name(pass));
    }
    return out;
}
