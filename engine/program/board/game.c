#include "board/game.h"

#include "grids/marks.h"
#include "text/figures.h"

#include <stdlib.h>

enum { DETAIL_ROOM = 128, STEP_INDENT = 2, PROOF_INDENT = 4 };

void tell(game *play, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    play->message.size = 0;
    buffer_print_list(&play->message, format, arguments);
    va_end(arguments);
}

static void add_to_log(game *play, span text, int colour, int indent) {
    if (text.size == 0)
        return;
    if (play->log_count == LOG_ENTRIES) {
        free(play->log[0].text);
        memmove(play->log, play->log + 1, --play->log_count * sizeof *play->log);
    }
    play->log[play->log_count++] = (log_entry){copy_string(text), colour, indent};
}

static gradoku_marks candidates_of(const game *play, const gradoku_grid *grid) {
    gradoku_marks candidates;
    check_library(gradoku_candidates(play->engine, grid, 1, &candidates));
    return candidates;
}

// A digit clashes if it would be no candidate of its own cell, were that blank.
bool game_clashes(const game *play, int cell) {
    int digit = entry_in(&play->grid, cell);
    if (!digit)
        return false;
    gradoku_grid others = play->grid;
    others.cells[cell] = '.';
    gradoku_marks candidates = candidates_of(play, &others);
    return !has_mark(&candidates, cell, digit);
}

// Says in `detail` where the grid first goes wrong. `clues` may be null.
static gradoku_verdict verdict_on(const game *play, const gradoku_grid *clues,
                                  char detail[DETAIL_ROOM]) {
    uint8_t verdict;
    check_library(gradoku_verify(play->engine, clues, &play->grid, 1, &verdict));
    check_library(gradoku_verdict_detail(play->engine, clues, &play->grid, detail, DETAIL_ROOM));
    return verdict;
}

static void set_state(game *play, game_state state) {
    play->grid = state.grid;
    play->erased = state.erased;
    play->candidates = candidates_of(play, &state.grid);
    const gradoku_marks *ruled_out = play->locked ? ruled_out_of(&play->lock) : NULL;
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        play->candidates.cells[cell] &=
            (uint16_t) ~(state.erased.cells[cell] | (ruled_out ? ruled_out->cells[cell] : 0));
    if (!play->locked)
        play->clues = state.grid;
}

// For any change but a step.
static void jump_to(game *play, game_state state) {
    explained_record_free(&play->solving);
    play->turn = NULL;
    play->latest = (highlights){0};
    set_state(play, state);
}

// Returns the state, for the move to change.
static game_state begin_move(game *play) {
    return *LIST_ADD(play->past) = (game_state){play->grid, play->erased};
}

void game_undo(game *play) {
    tell(play, play->past.count > 0 ? "Undone." : "There is nothing to undo.");
    if (play->past.count > 0)
        jump_to(play, play->past.at[--play->past.count]);
    play->is_unsaved |= play->locked && play->past.count > 0;
}

static void begin_again(game *play, gradoku_grid clues, bool locked) {
    play->locked = locked;
    play->clues = clues;
    jump_to(play, (game_state){.grid = clues});
    while (play->log_count > 0)
        free(play->log[--play->log_count].text);
    play->rounds = 0;
    play->past.count = 0;
    play->is_unsaved = false;
}

void game_set_clues(game *play, gradoku_grid clues) {
    begin_again(play, clues, false);
}

void game_new_grid(game *play) {
    gradoku_grid empty;
    memset(empty.cells, '.', GRADOKU_CELLS);
    game_set_clues(play, empty);
    tell(play, "Type the clues, with 0 or . for a blank. Then lock them.");
}

void game_edit(game *play) {
    game_set_clues(play, play->clues);
    tell(play, "Change the clues, then lock them.");
}

void game_enter(game *play, int cell, char entry) {
    if (play->locked && play->clues.cells[cell] != '.') {
        tell(play, "%s is a locked clue. Edit to change it.", gradoku_cell_name(cell));
        return;
    }
    game_state state = begin_move(play);
    state.grid.cells[cell] = entry;
    jump_to(play, state);
    play->is_unsaved = play->locked;
    char detail[DETAIL_ROOM];
    gradoku_verdict verdict = verdict_on(play, NULL, detail);
    if (verdict == GRADOKU_VERDICT_WRONG)
        tell(play, "Clash: %s.", detail);
    else
        tell(play, "%s", verdict == GRADOKU_VERDICT_CORRECT ? "The grid is full and correct." : "");
}

void game_toggle_mark(game *play, int cell, int digit) {
    bool is_erased = has_mark(&play->erased, cell, digit);
    if (entry_in(&play->grid, cell) || !(is_erased || has_mark(&play->candidates, cell, digit))) {
        tell(play, "%d is no candidate of %s.", digit, gradoku_cell_name(cell));
    } else {
        game_state state = begin_move(play);
        state.erased.cells[cell] ^= (uint16_t)(1U << (digit - 1));
        jump_to(play, state);
        play->is_unsaved = true;
        tell(play, "%s %d in %s.", is_erased ? "Put back" : "Erased", digit,
             gradoku_cell_name(cell));
    }
}

void game_resume(game *play, const gradoku_grid *grid, const gradoku_marks *notes) {
    game_state state = {.grid = *grid};
    set_state(play, state);
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        if (notes->cells[cell])
            state.erased.cells[cell] = play->candidates.cells[cell] & (uint16_t)~notes->cells[cell];
    set_state(play, state);
}

static void log_summary(game *play, const gradoku_summary *summary) {
    add_to_log(play, span_of(summary->text), summary->status == GRADOKU_OK ? STYLE_BOLD : STYLE_RED,
               0);
}

void game_reset(game *play) {
    if (!play->lock.explanation) {
        tell(play, "Nothing has been locked yet.");
        return;
    }
    begin_again(play, play->lock.puzzle, true);
    log_summary(play, &play->lock.summary);
    tell(play, "Back at the last lock.");
}

void game_start(game *play, const gradoku_grid *clues, const gradoku_marks *ruled_out) {
    explained_record_free(&play->lock);
    play->lock = explain_puzzle(play->engine, true, clues, ruled_out);
    game_reset(play);
    if (play->lock.summary.status == GRADOKU_OK)
        tell(play, "Locked. Step, solve, or fill in digits yourself.");
    else if (play->lock.summary.ok_if_diagonal)
        tell(play, "Locked, but this is sound only as diagonal Sudoku. Try --diagonal.");
    else
        tell(play, "Locked, but this is not a sound puzzle. Edit to mend it.");
}

void game_lock(game *play) {
    if (play->locked)
        tell(play, "The clues are locked already.");
    else
        game_start(play, &play->clues, NULL);
}

// For gradoku_advice_free. The game must be locked.
static gradoku_advice *ask_for_hint(const game *play) {
    gradoku_marks marks = other_digits(&play->erased);
    gradoku_game now = {&play->clues, &play->grid, &marks, .ruled_out = ruled_out_of(&play->lock)};
    gradoku_advice *hint;
    check_library(gradoku_hint(play->engine, &common.table.order, &now, &hint));
    return hint;
}

static bool is_mistake(const gradoku_advice *hint) {
    return hint->kind == GRADOKU_HINT_WRONG_DIGIT || hint->kind == GRADOKU_HINT_LOST_CANDIDATE;
}

// Adds the first mistake to the message, and marks them all. False if there is none.
static bool point_out_mistakes(game *play) {
    gradoku_advice *hint = ask_for_hint(play);
    bool has_any = is_mistake(hint);
    if (has_any) {
        buffer_printf(&play->message, "%s", hint->text);
        play->latest = (highlights){.removed = hint->mistakes};
    }
    gradoku_advice_free(hint);
    return has_any;
}

void game_verify(game *play) {
    char detail[DETAIL_ROOM];
    gradoku_verdict verdict = verdict_on(play, &play->clues, detail);
    tell(play, "The grid is %s%s%s.", gradoku_verdict_name(verdict), *detail ? ": " : "", detail);
    if (verdict != GRADOKU_VERDICT_INCOMPLETE || !play->locked ||
        play->lock.summary.status != GRADOKU_OK)
        return;
    buffer_put(&play->message, '\n');
    if (!point_out_mistakes(play))
        buffer_printf(&play->message, "No mistakes so far.");
}

static void log_step(game *play, const gradoku_deduction *step) {
    add_to_log(play, (span){step->text, strcspn(step->text, "\n")}, STYLE_PLAIN, STEP_INDENT);
    add_to_log(play, span_of(step->proof), STYLE_FAINT, PROOF_INDENT);
    highlight_step(&play->latest, step);
}

void game_hint(game *play) {
    if (!play->locked)
        game_lock(play);
    gradoku_advice *hint = ask_for_hint(play);
    play->latest = (highlights){.removed = hint->mistakes};
    tell(play, "%s", hint->step ? "Make that move, or press s." : hint->text);
    if (hint->step) {
        gradoku_pass pass = hint->step->pass;
        scoped_buffer heading = formatted("Hint: %s", gradoku_pass_name(pass));
        add_to_log(play, buffer_span(&heading), grade_colour(gradoku_pass_grade(pass)), 0);
        log_step(play, hint->step);
    }
    gradoku_advice_free(hint);
}

// Explains the game as it stands, unless the player has gone wrong. False if it has no steps.
static bool start_solving(game *play) {
    tell(play, "%s", "");
    if (point_out_mistakes(play))
        return false;
    gradoku_marks ruled_out = other_digits(&play->candidates);
    play->solving = explain_puzzle(play->engine, true, &play->grid, &ruled_out);
    gradoku_status status = play->solving.summary.status;
    if (status != play->lock.summary.status) {
        add_to_log(play, span_of("With the digits that you entered:"), STYLE_BOLD, 0);
        log_summary(play, &play->solving.summary);
    }
    if (status == GRADOKU_OK || status == GRADOKU_UNSOLVABLE)
        return true;
    tell(play, "There is no step to take: the status is %s.", gradoku_status_name(status));
    explained_record_free(&play->solving);
    return false;
}

// Each entry by the player starts a new explanation, from step 1, but the log goes on counting.
static void log_heading(game *play, const gradoku_turn *turn) {
    scoped_buffer text = turn->round
                             ? formatted("Step %d%s", ++play->rounds, strchr(turn->heading, ':'))
                             : formatted("%s", turn->heading);
    add_to_log(play, buffer_span(&text), turn_colour(turn), 0);
}

// For any turn but a round, which is taken step by step.
static void take_whole_turn(game *play, const gradoku_turn *turn) {
    add_to_log(play, span_of(turn->text), STYLE_PLAIN, STEP_INDENT);
    highlight_guess(&play->latest, turn);
    game_state state = {turn->after.grid, candidates_of(play, &turn->after.grid)};
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        state.erased.cells[cell] &= (uint16_t)~turn->after.candidates.cells[cell];
    begin_move(play);
    set_state(play, state);
}

static void take_step(game *play, const gradoku_deduction *step) {
    log_step(play, step);
    game_state state = begin_move(play);
    if (step->placement.digit)
        state.grid.cells[step->placement.cell] = (char)('0' + step->placement.digit);
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        state.erased.cells[cell] |= step->removals.cells[cell];
    set_state(play, state);
}

bool game_step(game *play) {
    if (!play->locked)
        game_lock(play);
    if (!play->solving.explanation && !start_solving(play))
        return false;
    play->latest = (highlights){0};
    if (!play->turn || play->steps_told == play->turn->step_count) {
        play->turn = next_turn(&play->solving);
        play->steps_told = 0;
        if (!play->turn) {
            tell(play, is_full(&play->grid) ? "Solved." : "There is no solution from here.");
            return false;
        }
        log_heading(play, play->turn);
    }
    if (play->turn->kind == GRADOKU_TURN_ROUND)
        take_step(play, play->turn->steps[play->steps_told++]);
    else
        take_whole_turn(play, play->turn);
    tell(play, "%s", is_full(&play->grid) ? "Solved." : "");
    return true;
}
