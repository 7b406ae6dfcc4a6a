#include "explain/walkthrough.h"

#include "passes/plain/rounds.h"

void gk_forget_steps(gk_walkthrough *walk) {
    while (walk->step_count > 0)
        free(walk->steps[--walk->step_count]);
}

// Keeps the steps as they come, except that a trial with a shorter path goes first.
static void keep_step(void *context, const gk_step *step) {
    gk_walkthrough *walk = context;
    gradoku_deduction *told = gk_deduction_new(&walk->board, step);
    if (!told) {
        walk->error = GRADOKU_ERROR_MEMORY;
        return;
    }
    size_t place = walk->step_count++;
    for (; place > 0 && walk->steps[place - 1]->path_length > told->path_length; place--)
        walk->steps[place] = walk->steps[place - 1];
    walk->steps[place] = told;
}

static void apply(gk_walkthrough *walk, const gradoku_deduction *step) {
    if (step->placement.digit)
        gk_place_candidate(&walk->engine->geometry, &walk->board,
                           candidate_at(step->placement.cell, step->placement.digit - 1));
    for (int cell = 0; cell < CELLS && !step->placement.digit; cell++)
        FOR_EACH_BIT(digit, step->removals.cells[cell])
            gk_remove_candidate(&walk->board, candidate_at(cell, digit));
}

// False if no pass helps.
static bool play_round(gk_walkthrough *walk, gradoku_turn *turn, gk_words *heading) {
    const gk_geometry *geometry = &walk->engine->geometry;
    const gk_step *step = walk->route ? gk_route_next(walk->route, &walk->board) : NULL;
    gk_board scratch = walk->board;
    if (step)
        keep_step(walk, step);
    else
        gk_plain_round(geometry, &walk->order, &scratch, &(gk_listener){keep_step, walk});
    if (walk->step_count == 0)
        return false;
    turn->kind = GRADOKU_TURN_ROUND;
    turn->pass = walk->steps[0]->pass;
    turn->round = walk->guesses_made == 0 ? ++walk->rounds : 0;
    gk_say(heading, "%s %u: %s (%s)",
           !turn->round  ? "Search, depth"
           : walk->route ? "Step"
                         : "Round",
           turn->round ? turn->round : turn->depth, gradoku_pass_name(turn->pass),
           gradoku_grade_name(gradoku_pass_grade(turn->pass)));
    // Once there is a contradiction, the rest of the round is beside the point. None can arise
    // while the board still holds its solution.
    bool holds_solution = walk->solvable && walk->depth == 0;
    do
        apply(walk, walk->steps[turn->step_count++]);
    while (turn->step_count < walk->step_count &&
           (holds_solution || !gk_find_contradiction(geometry, &walk->board, &(gk_group){0})));
    return true;
}

static gk_group cell_with_fewest_candidates(const gk_board *board) {
    int best = first_cell(board->open);
    FOR_EACH_CELL(cell, board->open)
        if (__builtin_popcount(gk_digits_in(board, cell)) <
            __builtin_popcount(gk_digits_in(board, best)))
            best = cell;
    return cell_group(best);
}

// A player guesses in the cell with the fewest candidates. To show that there is no solution, every
// guess must be followed to its end, so there they are chosen as a solver would, to be few.
static void guess(gk_walkthrough *walk, gradoku_turn *turn, gk_words *heading, gk_words *text) {
    const gk_geometry *geometry = &walk->engine->geometry;
    gk_group group = walk->solvable ? cell_with_fewest_candidates(&walk->board)
                                    : gk_choose_group(geometry, &walk->board, &walk->failures);
    gk_candidate candidates[DIGITS];
    int count = gk_group_candidates(geometry, &walk->board, group, candidates);
    walk->guesses[walk->depth].before = walk->board;
    walk->guesses[walk->depth].guess = candidates[0];
    walk->guesses_made++;
    gk_place_candidate(geometry, &walk->board, candidates[0]);

    turn->kind = GRADOKU_TURN_GUESS;
    turn->guess = public_candidate(candidates[0]);
    turn->depth = ++walk->depth;
    gk_say(heading, "Guess, depth %d", turn->depth);
    const char *cell = CELL(turn->guess.cell), *plural = count == 1 ? "" : "s";
    if (group.unit == NO_UNIT)
        gk_say(text, "No pass helps. %s has %d candidate%s", cell, count, plural);
    else
        gk_say(text, "No pass helps. %d has %d place%s in %s", turn->guess.digit, count, plural,
               UNIT(group.unit));
    gk_say(text, ": guess that %s is %d.", cell, turn->guess.digit);
}

static void backtrack(gk_walkthrough *walk, gk_group failed, gk_words *heading, gk_words *text) {
    gradoku_turn *turn = &walk->turn;
    turn->contradiction = public_contradiction(failed);
    gk_say(text, "Now ");
    gk_word_contradiction(text, turn->contradiction);
    if (walk->depth == 0) {
        walk->ended = true;
        turn->kind = GRADOKU_TURN_DEAD_END;
        gk_say(heading, "Contradiction");
        gk_say(text, ", so there is no solution.");
        return;
    }
    if (walk->route)
        walk->route->is_planned = false;
    gk_count_failure(&walk->failures, failed);
    gk_candidate wrong = walk->guesses[--walk->depth].guess;
    walk->board = walk->guesses[walk->depth].before;
    gk_remove_candidate(&walk->board, wrong);

    turn->kind = GRADOKU_TURN_BACKTRACK;
    turn->guess = public_candidate(wrong);
    gk_say(heading, "Backtrack, depth %d", turn->depth);
    gk_say(text, ", so the guess was wrong: go back, and %s cannot be %d.", CELL(wrong.cell),
           turn->guess.digit);
}

static gradoku_position public_position(const gk_board *board) {
    return (gradoku_position){gk_public_marks(board, board->places), gk_filled_cells(board)};
}

bool gk_walkthrough_next(gk_walkthrough *walk) {
    if (!walk->error && gk_should_stop(walk->engine))
        walk->error = GRADOKU_ERROR_STOPPED;
    if (walk->error || walk->ended || !walk->board.open)
        return false;
    gk_forget_steps(walk);
    gradoku_turn *turn = &walk->turn;
    // A turn begins where the one before it ended, which saves converting that board again.
    gradoku_position before = turn->heading ? turn->after : public_position(&walk->board);
    *turn = (gradoku_turn){
        walk->heading,    walk->text,           (const gradoku_deduction *const *)walk->steps,
        .before = before, .pass = GRADOKU_NONE, .depth = walk->depth};
    gk_words heading = {walk->heading, sizeof walk->heading, 0};
    gk_words text = {walk->text, sizeof walk->text, 0};
    walk->text[0] = '\0';

    gk_group failed;
    if (gk_find_contradiction(&walk->engine->geometry, &walk->board, &failed)) {
        backtrack(walk, failed, &heading, &text);
    } else if (!play_round(walk, turn, &heading)) {
        walk->ended = !walk->solvable && walk->guesses_made == MOST_GUESSES_IN_VAIN;
        if (walk->ended)
            return false;
        guess(walk, turn, &heading, &text);
    }
    turn->after = public_position(&walk->board);
    if (!walk->error && walk->route && walk->route->is_stopped)
        walk->error = GRADOKU_ERROR_STOPPED;
    return !walk->error;
}
