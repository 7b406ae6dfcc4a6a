// The calls that look at grids without solving them.
#include "columns/kernels.h"
#include "grid/transform.h"
#include "work/engine.h"

gradoku_error gradoku_candidates(const gradoku_engine *engine, const gradoku_grid *grids,
                                 size_t count, gradoku_marks *candidates) {
    if (!engine || (count > 0 && (!grids || !candidates)))
        return GRADOKU_ERROR_ARGUMENT;
    for (size_t i = 0; i < count; i++) {
        gk_board board = gk_board_of(&engine->geometry, &grids[i]);
        for (int cell = 0; cell < CELLS; cell++)
            candidates[i].cells[cell] = (uint16_t)gk_digits_in(&board, cell);
    }
    return GRADOKU_SUCCESS;
}

gradoku_error gradoku_canonical(const gradoku_engine *engine, const gradoku_grid *grids,
                                size_t count, gradoku_grid *forms) {
    if (!engine || (count > 0 && (!grids || !forms)))
        return GRADOKU_ERROR_ARGUMENT;
    for (size_t done = 0; done < count; done += JOB_PUZZLES)
        engine->kernels->canonical_forms(variant_of(&engine->geometry), grids + done,
                                         engine->every_puzzle, job_size(done, count), forms + done);
    return GRADOKU_SUCCESS;
}

gradoku_error gradoku_disguise(const gradoku_engine *engine, uint64_t seed, uint64_t first,
                               const gradoku_grid *grids, size_t count, gradoku_grid *forms) {
    if (!engine || (count > 0 && (!grids || !forms)))
        return GRADOKU_ERROR_ARGUMENT;
    for (size_t i = 0; i < count; i++) {
        gk_random random = random_for(seed, first + i);
        gk_transform transform = gk_random_transform(&random, variant_of(&engine->geometry));
        forms[i] = gk_transform_grid(&transform, &grids[i]);
    }
    return GRADOKU_SUCCESS;
}

int gradoku_find_clash(const gradoku_engine *engine, const gradoku_grid *grid, int cells[2]) {
    return engine && grid && cells && gk_find_conflict(&engine->geometry, grid, cells);
}
