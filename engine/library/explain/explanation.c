// Whole explanations: a summary, and the turns of a walkthrough in their public form.
#include "columns/kernels.h"
#include "explain/narration.h"
#include "explain/summary.h"
#include "passes/order.h"

#include <stdlib.h>

struct gradoku_explanation {
    gradoku_engine *engine;
    gradoku_error error; // The first that a turn met.
    gk_summary summary;
    gk_route *route; // Null for the full account.
    gk_walkthrough walk;
    gk_narration narration;
};

static gradoku_error take_turn(gradoku_explanation *self, const gk_turn **turn) {
    return gk_should_stop(self->engine) ? GRADOKU_ERROR_STOPPED
                                        : gk_walkthrough_next(&self->walk, turn);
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
        const gk_turn *turn;
        do {
            error = take_turn(self, &turn);
        } while (!error && turn);
    }
    if (!error)
        gk_summarise(&self->summary, start, &rating, &self->walk);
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
        free(made->route);
        free(made);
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
    return explanation ? &explanation->summary.told : NULL;
}

gradoku_error gradoku_next_turn(gradoku_explanation *explanation, const gradoku_turn **turn) {
    if (!turn)
        return GRADOKU_ERROR_ARGUMENT;
    *turn = NULL;
    if (!explanation)
        return GRADOKU_ERROR_ARGUMENT;
    const gk_turn *next = NULL;
    if (!explanation->error)
        explanation->error = take_turn(explanation, &next);
    if (!explanation->error && next)
        explanation->error = gk_narrate(&explanation->narration, next);
    if (!explanation->error && next)
        *turn = &explanation->narration.told;
    return explanation->error;
}
