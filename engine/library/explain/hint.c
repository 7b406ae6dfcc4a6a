// A hint is one step from the first turn of an explanation.
#include "explain/deduction.h"
#include "explain/walkthrough.h"
#include "passes/order.h"
#include "work/engine.h"

#include <stdio.h>
#include <stdlib.h>

static gradoku_error tell_shortest_step(const gk_turn *round, gradoku_step *hint) {
    const gk_step *shortest = &round->steps[0];
    for (size_t i = 1; i < round->step_count; i++)
        if (proof_length(&round->steps[i]) < proof_length(shortest))
            shortest = &round->steps[i];
    gradoku_deduction *told = gk_deduction_new(&round->before, shortest);
    if (!told)
        return GRADOKU_ERROR_MEMORY;
    *hint = (gradoku_step){.pass = told->pass,
                           .cell = told->placement.cell,
                           .digit = told->placement.digit,
                           .removals = told->removals,
                           .pattern = told->pattern};
    snprintf(hint->text, sizeof hint->text, "%s", told->text);
    free(told);
    return GRADOKU_SUCCESS;
}

gradoku_error gradoku_next_step(gradoku_engine *engine, const gradoku_order *order,
                                const gradoku_grid *grid, const gradoku_marks *ruled_out,
                                gradoku_step *step) {
    if (!engine || !grid || !step || (order && !gk_order_is_valid(order)))
        return GRADOKU_ERROR_ARGUMENT;
    gk_start start = gk_start_from(&engine->geometry, grid, ruled_out);
    *step = (gradoku_step){.status = (uint8_t)start.status, .pass = GRADOKU_NONE};
    if (start.status != GRADOKU_OK)
        return GRADOKU_SUCCESS;

    gradoku_order standard = gk_standard_order();
    gk_walkthrough walk;
    gk_walkthrough_init(&walk, &start, order ? order : &standard, NULL);
    const gk_turn *turn;
    gradoku_error error = gk_walkthrough_next(&walk, &turn);
    if (turn && turn->kind == GRADOKU_TURN_ROUND)
        error = tell_shortest_step(turn, step);
    else if (turn)
        step->pass = GRADOKU_SEARCH;
    gk_walkthrough_free(&walk);
    return error;
}
