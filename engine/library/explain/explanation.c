// The calls that give explanations.
#include "columns/kernels.h"
#include "explain/walkthrough.h"

struct gradoku_explanation {
    gk_walkthrough walk;
    gradoku_summary summary;
    char summary_text[512];
};

// --- The puzzle as a whole: its grade, or what is wrong with it ---

enum { FEWEST_CLASSIC_CLUES = 17 };

static void word_rating(gk_words *words, const gk_rating *rating) {
    const char *plural = rating->rounds == 1 ? "" : "s";
    gk_say(words, "%d clues and one solution. Grade %s: ", rating->clues,
           gradoku_grade_name(rating->grade));
    if (rating->hardest == GRADOKU_NONE)
        gk_say(words, "the grid is full.");
    else if (rating->hardest == GRADOKU_SEARCH)
        gk_say(words, "the order stalls after %d round%s, with %d cells open.", rating->rounds,
               plural, rating->left);
    else
        gk_say(words, "%d round%s, up to %s.", rating->rounds, plural,
               gradoku_pass_name(rating->hardest));
}

static void explain_conflict(gradoku_summary *told, gk_words *words, const gk_geometry *geometry,
                             const gradoku_grid *grid) {
    int cells[2];
    gk_find_conflict(geometry, grid, cells);
    for (int i = 0; i < 2; i++)
        told->culprits[told->culprit_count++] = (uint8_t)cells[i];
    gk_say(words, "The clues at %s and %s clash: both are %c, in %s.", CELL(cells[0]),
           CELL(cells[1]), grid->cells[cells[0]], UNIT(shared_unit(geometry, cells[0], cells[1])));
}

static bool is_ok_if_diagonal(gk_puzzles position) {
    gk_geometry diagonal;
    gk_geometry_init(&diagonal, GRADOKU_DIAGONAL);
    return gk_solve_position(&diagonal, position, 2).status == GRADOKU_OK;
}

static void explain_multiple(gradoku_summary *told, gk_words *words, const gk_geometry *geometry,
                             gk_puzzles position) {
    gk_census census = gk_solve_position(geometry, position, 2);
    memcpy(told->solutions, census.solutions, sizeof told->solutions);
    const char *first = told->solutions[0].cells, *second = told->solutions[1].cells;
    for (int cell = 0; cell < CELLS; cell++)
        if (first[cell] != second[cell])
            told->culprits[told->culprit_count++] = (uint8_t)cell;
    told->ok_if_diagonal = !geometry->diagonal && is_ok_if_diagonal(position);
    int clues = gk_count_clues(position.grids);
    gk_say(words, "With %d clue%s there is more than one solution", clues, clues == 1 ? "" : "s");
    if (!geometry->diagonal && !position.ruled_out && clues < FEWEST_CLASSIC_CLUES)
        gk_say(words, "; a classic puzzle needs at least %d", FEWEST_CLASSIC_CLUES);
    gk_say(words, ". These two differ in %d cells, from %s on:\n%.81s\n%.81s", told->culprit_count,
           CELL(told->culprits[0]), first, second);
}

// This says how the walkthrough ends, so a copy of that is first played through.
static gradoku_error explain_unsolvable(gk_words *words, gk_walkthrough walk) {
    while (gk_walkthrough_next(&walk))
        continue;
    gk_forget_steps(&walk);
    if (walk.route)
        walk.route->is_planned = false;
    gk_say(words, "There is no solution: ");
    if (walk.turn.kind == GRADOKU_TURN_DEAD_END) {
        gk_say(words,
               walk.guesses_made ? "every guess fails, and in the end " : "by logic alone, ");
        gk_word_contradiction(words, walk.turn.contradiction);
        gk_say(words, ".");
    } else {
        gk_say(words, "every guess leads to a contradiction. Only the first %d guesses are shown.",
               MOST_GUESSES_IN_VAIN);
    }
    return walk.error;
}

static gradoku_error summarise(gradoku_explanation *self, gk_puzzles position,
                               const gk_rating *rating) {
    gradoku_summary *told = &self->summary;
    gk_words words = {self->summary_text, sizeof self->summary_text, 0};
    if (told->status == GRADOKU_OK) {
        told->grade = rating->grade;
        told->hardest = rating->hardest;
        word_rating(&words, rating);
        return GRADOKU_SUCCESS;
    }
    gk_say(&words, "Status %s. ", gradoku_status_name(told->status));
    told->detail = told->text + words.length;
    if (told->status == GRADOKU_UNSOLVABLE)
        return explain_unsolvable(&words, self->walk);
    if (told->status == GRADOKU_CONFLICT)
        explain_conflict(told, &words, &self->walk.engine->geometry, position.grids);
    else
        explain_multiple(told, &words, &self->walk.engine->geometry, position);
    self->walk.ended = true;
    return GRADOKU_SUCCESS;
}

// --- The calls ---

static gradoku_error begin(gradoku_explanation *self, gradoku_order order, gk_puzzles position,
                           bool is_short) {
    gk_walkthrough *walk = &self->walk;
    gk_rating rating;
    gradoku_grid solution;
    gradoku_error error =
        gk_rate(walk->engine, &(gk_rate_job){walk->engine->every_puzzle, 1, &order, position,
                                             &rating, &solution, .is_unshared = true});
    if (error)
        return error;
    self->summary = (gradoku_summary){self->summary_text, "", .status = rating.status};
    walk->board = gk_board_of_puzzle(&walk->engine->geometry, position, 0);
    walk->solvable = rating.status == GRADOKU_OK;
    if (walk->solvable)
        self->summary.solutions[0] = solution;
    // Without a solution, nested trials are left out: on a sparse grid one takes seconds, and
    // guesses show the contradiction as well. Nor may that proof assume that there is one solution.
    for (int i = 0; i < order.length; i++)
        if (walk->solvable || (order.passes[i] != GRADOKU_NESTED_TRIAL &&
                               !gradoku_pass_assumes_unique(order.passes[i])))
            walk->order.passes[walk->order.length++] = order.passes[i];
    gradoku_pass hardest = walk->solvable ? rating.hardest : GRADOKU_SEARCH;
    if (is_short && !(walk->route = gk_route_new(walk->engine, &walk->order, hardest)))
        return GRADOKU_ERROR_MEMORY;
    return summarise(self, position, &rating);
}

gradoku_error gradoku_explain(gradoku_engine *engine, const gradoku_order *order,
                              const gradoku_grid *grid, const gradoku_marks *ruled_out,
                              int is_short, gradoku_explanation **explanation) {
    if (explanation)
        *explanation = NULL;
    if (!explanation || !engine || !grid || (order && !gk_order_is_valid(order)))
        return GRADOKU_ERROR_ARGUMENT;
    gradoku_explanation *made = calloc(1, sizeof *made);
    if (!made)
        return GRADOKU_ERROR_MEMORY;
    made->walk.engine = engine;
    gradoku_error error =
        begin(made, order ? *order : gk_standard_order(), (gk_puzzles){grid, ruled_out}, is_short);
    if (error)
        gradoku_explanation_free(made);
    else
        *explanation = made;
    return error;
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
    gk_forget_steps(&explanation->walk);
    free(explanation->walk.route);
    free(explanation);
}

const gradoku_summary *gradoku_explanation_summary(const gradoku_explanation *explanation) {
    return explanation ? &explanation->summary : NULL;
}

gradoku_error gradoku_next_turn(gradoku_explanation *explanation, const gradoku_turn **turn) {
    if (turn)
        *turn = NULL;
    if (!turn || !explanation)
        return GRADOKU_ERROR_ARGUMENT;
    if (gk_walkthrough_next(&explanation->walk))
        *turn = &explanation->walk.turn;
    return explanation->walk.error;
}
