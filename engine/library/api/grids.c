// The calls that look at grids one by one, and need no kernel.
#include "grid/canonical.h"
#include "grid/marks.h"
#include "grid/transform.h"
#include "grid/verdict.h"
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
    for (size_t i = 0; i < count; i++)
        forms[i] = gk_canonical_form(variant_of(&engine->geometry), &grids[i]);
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

gradoku_error gradoku_verify(const gradoku_engine *engine, const gradoku_grid *puzzles,
                             const gradoku_grid *grids, size_t count, uint8_t *verdicts) {
    if (!engine || (count > 0 && (!grids || !verdicts)))
        return GRADOKU_ERROR_ARGUMENT;
    for (size_t i = 0; i < count; i++)
        verdicts[i] = (uint8_t)gk_judge_grid(&engine->geometry, puzzles ? &puzzles[i] : NULL,
                                             &grids[i], &(gk_words){(char[1]){0}, 1, 0});
    return GRADOKU_SUCCESS;
}

gradoku_error gradoku_verdict_detail(const gradoku_engine *engine, const gradoku_grid *puzzle,
                                     const gradoku_grid *grid, char *text, size_t room) {
    if (!engine || !grid || !text || room == 0)
        return GRADOKU_ERROR_ARGUMENT;
    *text = '\0';
    gk_judge_grid(&engine->geometry, puzzle, grid, &(gk_words){text, room, 0});
    return GRADOKU_SUCCESS;
}

int gradoku_find_clash(const gradoku_engine *engine, const gradoku_grid *grid, int cells[2]) {
    return engine && grid && cells && gk_find_conflict(&engine->geometry, grid, cells);
}
