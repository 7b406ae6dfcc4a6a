// Measures puzzles against a plan: first their ratings, and then its aims.
#include "columns/info.h"
#include "columns/kernels.h"
#include "generate/attempt.h"

gradoku_error gk_judge(gradoku_engine *engine, const gk_plan *plan, gk_judging *batch,
                       size_t count) {
    gk_rate_job job = {
        engine->every_puzzle,      (int)count,         &plan->order,
        {.grids = batch->puzzles}, batch->ratings,     .known_solutions = batch->solutions,
        .boards = batch->stalls,   .is_unshared = true};
    gradoku_error error = gk_rate(engine, &job);
    for (size_t i = 0; i < count && !error; i++) {
        batch->wanted[i] &= gk_measure(plan, &batch->ratings[i], false).distance == 0;
        batch->statuses[i] = GRADOKU_OK;
        batch->aims_left[i] = batch->aim_misses[i] = 0;
    }
    for (int tried = 0; tried < plan->aim_count && !error; tried++) {
        gradoku_aim aim = plan->aims[tried];
        bool has_upper_end = aim.range.most < UINT16_MAX;
        gk_span wanted = {aim.range.least, has_upper_end ? aim.range.most : INT32_MAX};
        // Slow columns stop once the answer is known.
        int64_t limit = has_upper_end ? wanted.most + 1 : wanted.least;
        const gradoku_array arrays[] = {
            {GRADOKU_COLUMN_STATUS, .known = true, .values = batch->statuses},
            {GRADOKU_COLUMN_SOLUTION, .known = true, .values = batch->solutions},
            {aim.column, false, batch->values, gk_columns[aim.column].takes_limit ? limit : 0}};
        gradoku_batch chosen = {batch->puzzles, count, batch->wanted, .order = &plan->order};
        error = gradoku_fill_batch(engine, &chosen, arrays, COUNT_OF(arrays));
        for (size_t i = 0; i < count && !error; i++) {
            if (batch->wanted[i] &&
                (batch->aim_misses[i] = outside((int)batch->values[i], wanted))) {
                batch->aims_left[i] = plan->aim_count - tried;
                batch->wanted[i] = false;
            }
        }
    }
    return error;
}
