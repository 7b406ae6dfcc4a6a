// gradoku_minimise: digs many puzzles at once, so that their questions fill the lanes.
#include "generate/digging.h"

typedef struct {
    gk_plan plan;
    gk_digging diggings[DUG_AT_ONCE];
    int64_t statuses[DUG_AT_ONCE];
    gradoku_grid solutions[DUG_AT_ONCE];
} minimising;

static gradoku_error minimise_some(minimising *work, gradoku_engine *engine, uint64_t seed,
                                   uint64_t first, const gradoku_grid *puzzles, size_t count) {
    const gradoku_array arrays[] = {{GRADOKU_COLUMN_STATUS, .values = work->statuses},
                                    {GRADOKU_COLUMN_SOLUTION, .values = work->solutions}};
    gradoku_error error = gradoku_fill_batch(engine, &(gradoku_batch){puzzles, .count = count},
                                             arrays, COUNT_OF(arrays));
    if (error)
        return error;
    for (size_t i = 0; i < count; i++) {
        gk_digging *digging = &work->diggings[i];
        if (work->statuses[i] != GRADOKU_OK) {
            *digging = (gk_digging){.puzzle = puzzles[i]};
            continue;
        }
        gk_random random = random_for(seed, first + i);
        gk_start_digging(digging, &work->plan, &work->solutions[i], gk_clue_cells(&puzzles[i]),
                         &random);
    }
    return gk_dig_all(engine, &work->plan, work->diggings, (int)count);
}

gradoku_error gradoku_minimise(gradoku_engine *engine, uint64_t seed, uint64_t first,
                               const gradoku_grid *puzzles, size_t count, gradoku_grid *minimal,
                               uint8_t *statuses) {
    if (!engine || (count > 0 && (!puzzles || !minimal)))
        return GRADOKU_ERROR_ARGUMENT;
    BORROW_MEMORY(minimising, work, engine);
    gradoku_request no_symmetry = gradoku_default_request();
    gk_make_plan(&work->plan, variant_of(&engine->geometry), &no_symmetry);
    for (size_t done = 0; done < count; done += DUG_AT_ONCE) {
        size_t size = count - done < DUG_AT_ONCE ? count - done : DUG_AT_ONCE;
        gradoku_error error = minimise_some(work, engine, seed, first + done, puzzles + done, size);
        if (error)
            return error;
        for (size_t i = 0; i < size; i++) {
            minimal[done + i] = work->diggings[i].puzzle;
            if (statuses)
                statuses[done + i] = (uint8_t)work->statuses[i];
        }
    }
    return GRADOKU_SUCCESS;
}
