#include "board/game.h"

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
static gradoku_verdict judge(const game *play, const gradoku_grid *clues,
                             char detail[DETAIL_ROOM]) {
    uint8_t verdict;
    check_library(gradoku_verify(play->engine, clues, &play->grid, 1, &verdict));
    check_library(gradoku_verdict_detail(play->engine, clues, &play->grid, detail, DETAIL_ROOM));
    return verdict;
}

static void set_grid(game *play, gradoku_grid grid) {
    explained_record_free(&play->solving);
    play->turn = NULL;
    play->latest = (highlights){0};
    play->grid = grid;
    play->candidates = candidates_of(play, &grid);
    if (!play->locked)
        play->clues = grid;
}

void game_set_clues(game *play, gradoku_grid clues) {
    play->locked = false;
    set_grid(play, clues);
    while (play->log_count > 0)
        free(play->log[--play->log_count].text);
    play->rounds = 0;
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
    gradoku_grid grid = play->grid;
    grid.cells[cell] = entry;
    set_grid(play, grid);
    char detail[DETAIL_ROOM];
    gradoku_verdict verdict = judge(play, NULL, detail);
    if (verdict == GRADOKU_VERDICT_WRONG)
        tell(play, "Clash: %s.", detail);
    else
        tell(play, "%s", verdict == GRADOKU_VERDICT_CORRECT ? "The grid is full and correct." : "");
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
    game_set_clues(play, play->lock.puzzle);
    play->locked = true;
    log_summary(play, &play->lock.summary);
    tell(play, "Back at the last lock.");
}

void game_lock(game *play) {
    if (play->locked) {
        tell(play, "The clues are locked already.");
        return;
    }
    explained_record_free(&play->lock);
    play->lock = explain_puzzle(play->engine, &common.table.order, true, &play->clues);
    game_reset(play);
    if (play->lock.summary.status == GRADOKU_OK)
        tell(play, "Locked. Step, solve, or fill in digits yourself.");
    else if (play->lock.summary.ok_if_diagonal)
        tell(play, "Locked, but this is sound only as diagonal Sudoku. Try --diagonal.");
    else
        tell(play, "Locked, but this is not a sound puzzle. Edit to mend it.");
}

void game_verify(game *play) {
    char detail[DETAIL_ROOM];
    gradoku_verdict verdict = judge(play, &play->clues, detail);
    tell(play, "The grid is %s%s%s.", gradoku_verdict_name(verdict), *detail ? ": " : "", detail);
    if (verdict != GRADOKU_VERDICT_INCOMPLETE || !play->locked ||
        play->lock.summary.status != GRADOKU_OK)
        return;
    for (int cell = 0; cell < GRADOKU_CELLS; cell++) {
        int digit = entry_in(&play->grid, cell);
        if (digit && digit != entry_in(play->lock.summary.solutions, cell)) {
            buffer_printf(&play->message, "\n%s is a mistake.", gradoku_cell_name(cell));
            return;
        }
    }
    buffer_printf(&play->message, "\nNo mistakes so far.");
}

// Explains the grid as it stands, with whatever the player has entered. False if it has no steps.
static bool start_solving(game *play) {
    play->solving = explain_puzzle(play->engine, &common.table.order, true, &play->grid);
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
    play->grid = turn->after.grid;
    play->candidates = turn->after.candidates;
}

static void take_step(game *play, const gradoku_deduction *step) {
    add_to_log(play, (span){step->text, strcspn(step->text, "\n")}, STYLE_PLAIN, STEP_INDENT);
    add_to_log(play, span_of(step->proof), STYLE_FAINT, PROOF_INDENT);
    highlight_step(&play->latest, step);
    if (step->placement.digit)
        play->grid.cells[step->placement.cell] = (char)('0' + step->placement.digit);
    gradoku_marks allowed = candidates_of(play, &play->grid);
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        play->candidates.cells[cell] &=
            (uint16_t)(allowed.cells[cell] & ~step->removals.cells[cell]);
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
