// Hints for a game in progress. They are made of the library's other calls.
#include "grid/grid.h"
#include "grid/names.h"

typedef struct {
    gradoku_advice told; // First, so that the caller's pointer leads back here.
    gradoku_explanation *explanation;
    char text[128];
} hint;

static uint16_t mark_of(const gradoku_grid *grid, int cell) {
    return (uint16_t)(digit_at(grid, cell) == BLANK ? 0 : 1U << digit_at(grid, cell));
}

static void list_cells(gradoku_advice *told, const gradoku_marks *marks) {
    for (int cell = 0; cell < CELLS; cell++)
        if (marks->cells[cell])
            told->cells[told->cell_count++] = (uint8_t)cell;
}

// False if the advice has no `mistakes`.
static bool tell_mistakes(gradoku_advice *told, gradoku_hint_kind kind, gk_words *words) {
    list_cells(told, &told->mistakes);
    if (told->cell_count == 0)
        return false;
    told->kind = (uint8_t)kind;
    int cell = told->cells[0], digit = __builtin_ctz(told->mistakes.cells[cell]) + 1;
    if (kind == GRADOKU_HINT_WRONG_DIGIT)
        gk_say(words, "The %d in %s is wrong.", digit, CELL(cell));
    else
        gk_say(words, "The marks of %s lack %d, which cannot be ruled out.", CELL(cell), digit);
    int others = told->cell_count - 1;
    if (others > 0)
        gk_say(words, " %d other cell%s such a mistake too.", others,
               others > 1 ? "s have" : " has");
    return true;
}

static gradoku_error tell_step(hint *made, gradoku_engine *engine, const gradoku_order *order,
                               const gradoku_grid *grid, const gradoku_marks *ruled_out,
                               gk_words *words) {
    gradoku_advice *told = &made->told;
    const gradoku_turn *turn = NULL;
    gradoku_error error = gradoku_explain(engine, order, grid, ruled_out, true, &made->explanation);
    if (error || (error = gradoku_next_turn(made->explanation, &turn)))
        return error;
    if (!turn || turn->kind != GRADOKU_TURN_ROUND) {
        told->kind = turn ? GRADOKU_HINT_STUCK : GRADOKU_HINT_SOLVED;
        gk_say(words, turn ? "No pass of the order helps here." : "The puzzle is solved.");
        return GRADOKU_SUCCESS;
    }
    told->kind = GRADOKU_HINT_STEP;
    told->step = turn->steps[0];
    told->text = told->step->text;
    list_cells(told, &told->step->removals);
    if (told->step->placement.digit)
        told->cells[told->cell_count++] = told->step->placement.cell;
    return GRADOKU_SUCCESS;
}

static gradoku_error advise(hint *made, gradoku_engine *engine, const gradoku_order *order,
                            const gradoku_game *game) {
    static const char *const flaws[] = {[GRADOKU_MULTIPLE] = "more than one solution",
                                        [GRADOKU_UNSOLVABLE] = "no solution",
                                        [GRADOKU_CONFLICT] = "clues that clash"};
    gradoku_advice *told = &made->told;
    gk_words words = {made->text, sizeof made->text, 0};
    int64_t status = GRADOKU_OK;
    gradoku_grid solution, grid = *game->puzzle;
    const gradoku_array arrays[] = {{GRADOKU_COLUMN_STATUS, .values = &status},
                                    {GRADOKU_COLUMN_SOLUTION, .values = &solution}};
    gradoku_batch puzzle = {game->puzzle, 1, .order = order, .ruled_out = game->ruled_out};
    gradoku_error error = gradoku_fill_batch(engine, &puzzle, arrays, COUNT_OF(arrays));
    *told = (gradoku_advice){made->text, .kind = GRADOKU_HINT_STUCK, (uint8_t)status};
    if (status != GRADOKU_OK)
        gk_say(&words, "There is no hint, since the puzzle has %s.", flaws[status]);
    if (error || status != GRADOKU_OK)
        return error;

    for (int cell = 0; game->grid && cell < CELLS; cell++) {
        told->mistakes.cells[cell] =
            mark_of(game->grid, cell) & (uint16_t)~mark_of(&solution, cell);
        if (mark_of(game->grid, cell))
            grid.cells[cell] = game->grid->cells[cell];
    }
    if (tell_mistakes(told, GRADOKU_HINT_WRONG_DIGIT, &words))
        return GRADOKU_SUCCESS;

    gradoku_marks ruled_out = game->ruled_out ? *game->ruled_out : (gradoku_marks){{0}};
    for (int cell = 0; game->marks && cell < CELLS; cell++) {
        if (game->marks->cells[cell] && !mark_of(&grid, cell)) {
            ruled_out.cells[cell] |= (uint16_t)~game->marks->cells[cell];
            told->mistakes.cells[cell] = ruled_out.cells[cell] & mark_of(&solution, cell);
        }
    }
    if (tell_mistakes(told, GRADOKU_HINT_LOST_CANDIDATE, &words))
        return GRADOKU_SUCCESS;
    return tell_step(made, engine, order, &grid, &ruled_out, &words);
}

gradoku_error gradoku_hint(gradoku_engine *engine, const gradoku_order *order,
                           const gradoku_game *game, gradoku_advice **advice) {
    if (advice)
        *advice = NULL;
    if (!advice || !game || !game->puzzle || !IS_ZEROED(game->reserved))
        return GRADOKU_ERROR_ARGUMENT;
    hint *made = calloc(1, sizeof *made);
    if (!made)
        return GRADOKU_ERROR_MEMORY;
    gradoku_error error = advise(made, engine, order, game);
    if (error)
        gradoku_advice_free(&made->told);
    else
        *advice = &made->told;
    return error;
}

void gradoku_advice_free(gradoku_advice *advice) {
    if (advice)
        gradoku_explanation_free(((hint *)advice)->explanation);
    free(advice);
}

const char *gradoku_hint_name(gradoku_hint_kind kind) {
    static const char *const names[] = {"wrong_digit", "lost_candidate", "solved", "step", "stuck"};
    return (size_t)kind < COUNT_OF(names) ? names[kind] : NULL;
}
