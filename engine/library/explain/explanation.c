// The calls that give explanations and hints.
#include "columns/kernels.h"
#include "explain/deduction.h"
#include "explain/narration.h"

#include <stdio.h>

struct gradoku_explanation {
    gradoku_engine *engine;
    gk_route *route; // Null for the full account.
    gk_walkthrough walk;
    gk_narration narration;
};

static bool take_turn(gradoku_explanation *self) {
    if (!self->walk.error && gk_should_stop(self->engine))
        self->walk.error = GRADOKU_ERROR_STOPPED;
    return gk_walkthrough_next(&self->walk);
}

// The summary of an unsolvable puzzle says how its walkthrough ends, so that is first played
// through without words.
static gradoku_error summarise(gradoku_explanation *self, const gk_start *start,
                               const gradoku_order *order) {
    gradoku_error error = GRADOKU_SUCCESS;
    gk_rating rating = {.hardest = GRADOKU_SEARCH};
    if (start->status == GRADOKU_OK)
        error = gk_rate_solved(self->engine, order, &start->grid, start->solutions, 1, &rating);
    if (self->route) {
        self->route->engine = self->engine;
        self->route->hardest = rating.hardest;
    }
    if (start->status == GRADOKU_UNSOLVABLE) {
        gk_walkthrough_init(&self->walk, start, order, self->route);
        while (take_turn(self))
            continue;
        error = self->walk.error;
    }
    if (!error)
        gk_summarise(&self->narration, start, &rating, &self->walk);
    gk_walkthrough_free(&self->walk);
    return error;
}

gradoku_error gradoku_explain(gradoku_engine *engine, const gradoku_order *order,
                              const gradoku_grid *grid, const gradoku_marks *ruled_out,
                              int is_short, gradoku_explanation **explanation) {
    if (explanation)
        *explanation = NULL;
    if (!explanation || !engine || !grid || (order && !gk_order_is_valid(order)))
        return GRADOKU_ERROR_ARGUMENT;
    gradoku_order passes = order ? *order : gk_standard_order();
    gradoku_explanation *made = calloc(1, sizeof *made);
    if (!made)
        return GRADOKU_ERROR_MEMORY;
    made->engine = engine;
    made->route = is_short ? calloc(1, sizeof *made->route) : NULL;
    gk_start start = gk_start_from(&engine->geometry, grid, ruled_out);
    gradoku_error error =
        is_short && !made->route ? GRADOKU_ERROR_MEMORY : summarise(made, &start, &passes);
    if (error) {
        gradoku_explanation_free(made);
        return error;
    }
    gk_walkthrough_init(&made->walk, &start, &passes, made->route);
    *explanation = made;
    return GRADOKU_SUCCESS;
}

static gradoku_error explain_by_text(gradoku_engine *engine, const char *order,
                                     const gradoku_grid *grid, const gradoku_marks *ruled_out,
                                     bool is_short, gradoku_explanation **explanation) {
    gradoku_order passes;
    gradoku_error error = gradoku_order_parse(order ? order : "standard", &passes, NULL);
    if (error && explanation)
        *explanation = NULL;
    return error ? error : gradoku_explain(engine, &passes, grid, ruled_out, is_short, explanation);
}

gradoku_error gradoku_explanation_new(gradoku_engine *engine, const char *order,
                                      const gradoku_grid *grid, const gradoku_marks *ruled_out,
                                      gradoku_explanation **explanation) {
    return explain_by_text(engine, order, grid, ruled_out, false, explanation);
}

gradoku_error gradoku_short_explanation_new(gradoku_engine *engine, const char *order,
                                            const gradoku_grid *grid,
                                            const gradoku_marks *ruled_out,
                                            gradoku_explanation **explanation) {
    return explain_by_text(engine, order, grid, ruled_out, true, explanation);
}

void gradoku_explanation_free(gradoku_explanation *explanation) {
    if (!explanation)
        return;
    gk_walkthrough_free(&explanation->walk);
    gk_narration_free(&explanation->narration);
    free(explanation->route);
    free(explanation);
}

const gradoku_summary *gradoku_explanation_summary(const gradoku_explanation *explanation) {
    return explanation ? &explanation->narration.summary : NULL;
}

gradoku_error gradoku_next_turn(gradoku_explanation *explanation, const gradoku_turn **turn) {
    if (turn)
        *turn = NULL;
    if (!turn || !explanation)
        return GRADOKU_ERROR_ARGUMENT;
    gk_walkthrough *walk = &explanation->walk;
    if (take_turn(explanation) && !(walk->error = gk_narrate(&explanation->narration, walk)))
        *turn = &explanation->narration.told;
    return walk->error;
}

// --- A hint is one step from the first turn ---

static gradoku_error tell_shortest_step(const gk_walkthrough *walk, gradoku_step *hint) {
    const gk_step *shortest = &walk->steps[0];
    for (size_t i = 1; i < walk->turn.step_count; i++)
        if (proof_length(&walk->steps[i]) < proof_length(shortest))
            shortest = &walk->steps[i];
    gradoku_deduction *told = gk_deduction_new(&walk->turn.before, shortest);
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
    bool has_turn = gk_walkthrough_next(&walk);
    if (has_turn && walk.turn.kind == GRADOKU_TURN_ROUND)
        walk.error = tell_shortest_step(&walk, step);
    else if (has_turn)
        step->pass = GRADOKU_SEARCH;
    gk_walkthrough_free(&walk);
    return walk.error;
}
