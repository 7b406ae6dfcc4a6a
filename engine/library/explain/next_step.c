// The step of the next round that has the shortest proof.
#include "explain/deduction.h"
#include "explain/solver.h"
#include "passes/catalogue.h"
#include "passes/plain/rounds.h"
#include "work/engine.h"

#include <limits.h>
#include <stdio.h>

typedef struct {
    gk_board board;
    int proof_length;
    gradoku_deduction *told; // Null if memory ran out.
} shortest_step;

static void keep_if_shorter(void *context, const gk_step *step) {
    shortest_step *best = context;
    if (proof_length(step) >= best->proof_length)
        return;
    best->proof_length = proof_length(step);
    free(best->told);
    best->told = gk_deduction_new(&best->board, step);
}

gradoku_error gradoku_next_step(gradoku_engine *engine, const gradoku_order *order,
                                const gradoku_grid *grid, const gradoku_marks *ruled_out,
                                gradoku_step *step) {
    if (!engine || !grid || !step || (order && !gk_order_is_valid(order)))
        return GRADOKU_ERROR_ARGUMENT;
    gk_board board = gk_board_of_puzzle(&engine->geometry, (gk_puzzles){grid, ruled_out}, 0);
    gradoku_status status =
        gk_solve_position(&engine->geometry, (gk_puzzles){grid, ruled_out}, 2).status;
    *step = (gradoku_step){.status = (uint8_t)status, .pass = GRADOKU_NONE};
    if (status != GRADOKU_OK || !board.open)
        return GRADOKU_SUCCESS;

    gradoku_order passes = order ? *order : gk_standard_order();
    shortest_step best = {board, INT_MAX, NULL};
    step->pass = GRADOKU_SEARCH;
    if (gk_plain_round(&engine->geometry, &passes, &board,
                       &(gk_listener){keep_if_shorter, &best}) == GRADOKU_NONE)
        return GRADOKU_SUCCESS;
    if (!best.told)
        return GRADOKU_ERROR_MEMORY;
    *step = (gradoku_step){GRADOKU_OK,
                           best.told->pass,
                           best.told->placement.cell,
                           best.told->placement.digit,
                           best.told->removals,
                           .pattern = best.told->pattern};
    snprintf(step->text, sizeof step->text, "%s", best.told->text);
    free(best.told);
    return GRADOKU_SUCCESS;
}
