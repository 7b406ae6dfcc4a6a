// gradoku_minimise: digs many puzzles at once, so that their questions fill the lanes.
#include "generate/solved.h"

typedef struct {
    gk_plan plan;
    gk_solved given;
    gk_digging diggings[DUG_AT_ONCE];
} minimising;

static gradoku_error dig_some(minimising *work, gradoku_engine *engine, uint64_t seed,
                              uint64_t first) {
    const gk_solved *given = &work->given;
    for (size_t i = 0; i < given->count; i++) {
        gk_digging *digging = &work->diggings[i];
        if (given->statuses[i] != GRADOKU_OK) {
            *digging = (gk_digging){.puzzle = given->puzzles[i]};
            continue;
        }
        gk_random random = random_for(seed, first + i);
        gk_start_digging(digging, &work->plan, &given->solutions[i],
                         gk_clue_cells(&given->puzzles[i]), &random);
    }
    return gk_dig_all(engine, &work->plan, work->diggings, (int)given->count);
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
        gradoku_error error = solve_some(&work->given, engine, puzzles + done, count - done);
        if (error || (error = dig_some(work, engine, seed, first + done)))
            return error;
        for (size_t i = 0; i < work->given.count; i++) {
            minimal[done + i] = work->diggings[i].puzzle;
            if (statuses)
                statuses[done + i] = (uint8_t)work->given.statuses[i];
        }
    }
    return GRADOKU_SUCCESS;
}
