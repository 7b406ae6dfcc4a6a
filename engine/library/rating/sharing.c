// The puzzles first meet the order up to its first slow pass, which gives the right rating to every
// one that it finishes. Only the others are shared out, and rated again from the start.
#include "rating/sharing.h"

#include "rating/rater.h"

// Fewer puzzles than this would spend longer in nearly empty lanes than in the slow pass.
enum { SLOW_GRAIN = 8 };

typedef struct {
    uint16_t which[JOB_PUZZLES];
} puzzle_list;

static gradoku_error rate_slice(const void *work, size_t begin, size_t end,
                                gradoku_engine *engine) {
    gk_rate_job slice = *(const gk_rate_job *)work;
    slice.which += begin;
    slice.count = (int)(end - begin);
    return gk_rate(engine, &slice);
}

gradoku_error gk_rate_shared(gradoku_engine *engine, const gk_rate_job *job) {
    gradoku_order quick = *job->order;
    pass_set put_off = 0;
    for (int step = 0; step < job->order->length; step++)
        if (put_off || gk_pass_kernels[quick.passes[step]].tier == TIER_SLOW)
            put_off |= only_pass(quick.passes[step]);
    if (!engine->share || job->is_unshared || !put_off)
        return gk_rate(engine, job);

    BORROW_MEMORY(puzzle_list, unfinished, engine);
    quick.length = (uint8_t)(quick.length - __builtin_popcountll(put_off));
    gk_rate_job first = *job, second = *job;
    first.order = &quick;
    gradoku_error error = gk_rate(engine, &first);
    if (error)
        return error;

    const rater *rate = engine->rater;
    const stage *stuck = &rate->stages[rate->stage_count];
    size_t count = 0;
    for (int i = 0; i < stuck->queued; i++)
        if (!job->skipped || (put_off & ~job->skipped[stuck->queue[i]]))
            unfinished->which[count++] = stuck->queue[i];
    second.which = unfinished->which;
    second.known_solutions = rate->solutions;
    second.solutions = NULL;
    return gk_share(engine, count, SLOW_GRAIN, rate_slice, &second);
}
