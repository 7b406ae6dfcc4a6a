#include "scales/se/steps.h"

#include "scales/se/techniques.h"

// The order is by family and not by rating: a long chain comes before a short one of a later kind.
const technique_row gk_se_techniques[] = {
    {gk_se_unique_loop, SE_UNIQUE_RECTANGLE},
    {gk_se_quad, SE_NAKED_QUAD},
    {gk_se_grave, SE_GRAVE},
    {gk_se_aligned_pair, SE_ALIGNED_PAIR},
    {gk_se_single_chain, SE_PURE_CYCLE},
    {gk_se_aligned_triplet, SE_ALIGNED_TRIPLET},
    {gk_se_nishio, SE_NISHIO},
    {gk_se_multiple_chains, SE_MULTIPLE_CHAINS},
    {gk_se_dynamic_chains, SE_DYNAMIC_CHAINS},
    {gk_se_deeper_chains, SE_DYNAMIC_PLUS},
    {gk_se_deeper_chains, SE_NESTED_CHAINS},
    {gk_se_deeper_chains, SE_NESTED_CHAINS + 5},
    {gk_se_deeper_chains, SE_NESTED_CHAINS + 10},
    {gk_se_deeper_chains, SE_NESTED_CHAINS + 15},
    {NULL, SE_UNSOLVED},
};

// Takes steps until the job has all it wants of a puzzle. Each removes a candidate, so this ends.
static gradoku_error finish(const se_job *job, uint16_t puzzle, se_puzzle *s, scratch *room) {
    bool wants_rating = job->limit > 0;
    bool wants_placement = job->first_placement && !job->first_placement[puzzle];
    cell_set open = s->board.open;
    for (const technique_row *next = gk_se_techniques; s->board.open;) {
        int least = next->least > s->rating ? next->least : s->rating;
        if (wants_rating && (least >= job->limit || !next->apply)) {
            job->tenths[puzzle] = least;
            job->bounds[puzzle] = next->apply ? GRADOKU_SE_AT_LEAST : GRADOKU_SE_EXACT;
            wants_rating = false;
        }
        if (!next->apply || !(wants_rating || wants_placement))
            return GRADOKU_SUCCESS;
        int rating = next->apply(s, room);
        if (room->error)
            return room->error;
        if (rating == SE_NOTHING) {
            next++;
            continue;
        }
        if (gk_should_stop(room->engine))
            return GRADOKU_ERROR_STOPPED;
        s->rating = rating > s->rating ? rating : s->rating;
        gk_se_basics(s);
        if (wants_placement && !job->first_step[puzzle])
            job->first_step[puzzle] = rating;
        if (wants_placement && s->board.open != open) {
            job->first_placement[puzzle] = s->rating;
            wants_placement = false;
        }
        next = gk_se_techniques;
    }
    if (wants_rating)
        job->tenths[puzzle] = s->rating;
    return GRADOKU_SUCCESS;
}

gradoku_error gk_se_take_steps(const void *work, size_t begin, size_t end, gradoku_engine *engine) {
    const se_job *job = work;
    BORROW_MEMORY(se_puzzle, s, engine);
    BORROW_MEMORY(scratch, room, engine);
    if (!s->geometry)
        gk_se_prepare(s, &engine->geometry);
    room->engine = engine;
    gradoku_error error = room->error = GRADOKU_SUCCESS;
    for (size_t i = begin; i < end && !error; i++) {
        uint16_t puzzle = job->which[i];
        gk_se_start(s, &job->boards[puzzle], &job->solutions[puzzle]);
        error = finish(job, puzzle, s, room);
    }
    return error;
}
