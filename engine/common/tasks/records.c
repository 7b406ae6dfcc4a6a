#include "tasks/records.h"

#include "columns/rows.h"

#include <stdio.h>

typedef struct {
    char text[sizeof(refusal) + 32];
} sentence;

static void tell_refusal(sentence *detail, const refusal *why) {
    snprintf(detail->text, sizeof detail->text, "This is no puzzle: %s.", why->text);
}

void append_explanation(buffer *json, gradoku_engine *engine, const gradoku_order *order,
                        json_subject subject, json_style style, bool is_short, const refusal *why) {
    sentence detail;
    const gradoku_summary *summary =
        &(gradoku_summary){.detail = detail.text, .status = GRADOKU_MALFORMED};
    gradoku_explanation *explanation = NULL;
    if (is_empty_grid(subject.puzzle)) {
        tell_refusal(&detail, why);
    } else {
        check_library(gradoku_explain(engine, order, subject.puzzle, subject.ruled_out, is_short,
                                      &explanation));
        summary = gradoku_explanation_summary(explanation);
    }
    explanation_json object = json_begin(json, style, subject, summary);
    const gradoku_turn *turn;
    gradoku_error error = GRADOKU_SUCCESS;
    while (explanation && !(error = gradoku_next_turn(explanation, &turn)) && turn)
        json_add_turn(&object, turn);
    json_end(&object);
    gradoku_explanation_free(explanation);
    check_library(error);
}

void append_hint(buffer *json, gradoku_engine *engine, const gradoku_order *order,
                 gradoku_variant variant, const gradoku_game *game, const refusal *why) {
    gradoku_advice *hint = NULL;
    sentence detail;
    const gradoku_advice malformed = {detail.text, .kind = GRADOKU_HINT_STUCK, GRADOKU_MALFORMED};
    if (is_empty_grid(game->puzzle) || is_empty_grid(game->grid))
        tell_refusal(&detail, why);
    else
        check_library(gradoku_hint(engine, order, game, &hint));
    json_open(json, (json_subject){variant, game->puzzle, NULL},
              (hint ? hint : &malformed)->status);
    json_add_hint(json, hint ? hint : &malformed);
    buffer_put(json, '}');
    gradoku_advice_free(hint);
}

void judge_grid(judgement *result, const gradoku_engine *engine, const gradoku_grid *puzzle,
                const gradoku_grid *grid, const refusal *why) {
    *result->detail = '\0';
    if (is_empty_grid(grid) || (puzzle && is_empty_grid(puzzle))) {
        result->verdict = GRADOKU_VERDICT_MALFORMED;
        snprintf(result->detail, sizeof result->detail, "%s%s",
                 is_empty_grid(grid) ? "" : "the puzzle: ", why->text);
        return;
    }
    check_library(gradoku_verify(engine, puzzle, grid, 1, &result->verdict));
    if (result->verdict != GRADOKU_VERDICT_CORRECT)
        check_library(
            gradoku_verdict_detail(engine, puzzle, grid, result->detail, sizeof result->detail));
}
