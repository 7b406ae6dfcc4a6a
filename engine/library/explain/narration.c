#include "explain/narration.h"

#include "explain/deduction.h"
#include "passes/plain/phrases.h"

#include <stdlib.h>

static void word_heading(gk_words *words, const gk_turn *turn) {
    const char *unit = turn->is_short ? "Step" : "Round";
    if (turn->kind == GRADOKU_TURN_DEAD_END)
        gk_say(words, "Contradiction");
    else if (turn->kind != GRADOKU_TURN_ROUND)
        gk_say(words, "%s, depth %d", turn->kind == GRADOKU_TURN_GUESS ? "Guess" : "Backtrack",
               turn->depth);
    else
        gk_say(words, "%s %d: %s (%s)", turn->round ? unit : "Search, depth",
               turn->round ? turn->round : turn->depth, gradoku_pass_name(turn->pass),
               gradoku_grade_name(gradoku_pass_grade(turn->pass)));
}

static void word_guess(gk_words *words, const gk_turn *turn) {
    int cell = turn->guess.cell, digit = turn->guess.digit + 1;
    const char *plural = turn->alternatives == 1 ? "" : "s";
    if (turn->guessed_group.unit == NO_UNIT)
        gk_say(words, "No pass helps. %s has %d candidate%s", CELL(cell), turn->alternatives,
               plural);
    else
        gk_say(words, "No pass helps. %d has %d place%s in %s", digit, turn->alternatives, plural,
               UNIT(turn->guessed_group.unit));
    gk_say(words, ": guess that %s is %d.", CELL(cell), digit);
}

static void word_failure(gk_words *words, const gk_turn *turn) {
    gk_say(words, "Now ");
    gk_word_contradiction(words, turn->contradiction);
    if (turn->kind == GRADOKU_TURN_DEAD_END)
        gk_say(words, ", so there is no solution.");
    else
        gk_say(words, ", so the guess was wrong: go back, and %s cannot be %d.",
               CELL(turn->guess.cell), turn->guess.digit + 1);
}

static gradoku_position public_position(const gk_board *board) {
    return (gradoku_position){gk_public_marks(board, board->places), gk_filled_cells(board)};
}

gradoku_error gk_narrate(gk_narration *narration, const gk_turn *turn) {
    gk_narration_free(narration);
    gradoku_turn *told = &narration->told;
    // A turn begins where the one before it ended, which saves converting that board again.
    gradoku_position before = told->heading ? told->after : public_position(&turn->before);
    *told = (gradoku_turn){.heading = narration->heading,
                           .text = narration->text,
                           .steps = (const gradoku_deduction *const *)narration->steps,
                           .round = (uint32_t)turn->round,
                           .before = before,
                           .after = public_position(&turn->after),
                           .kind = (uint8_t)turn->kind,
                           .pass = (int8_t)turn->pass,
                           .depth = (uint8_t)turn->depth};
    word_heading(&(gk_words){narration->heading, sizeof narration->heading, 0}, turn);

    gk_words sentence = {narration->text, sizeof narration->text, 0};
    narration->text[0] = '\0';
    if (turn->kind == GRADOKU_TURN_GUESS || turn->kind == GRADOKU_TURN_BACKTRACK)
        told->guess = public_candidate(turn->guess);
    if (turn->kind == GRADOKU_TURN_GUESS) {
        word_guess(&sentence, turn);
    } else if (turn->kind != GRADOKU_TURN_ROUND) {
        told->contradiction = public_contradiction(turn->contradiction);
        word_failure(&sentence, turn);
    }

    for (size_t i = 0; i < turn->step_count; i++) {
        narration->steps[i] = gk_deduction_new(&turn->before, &turn->steps[i]);
        if (!narration->steps[i])
            return GRADOKU_ERROR_MEMORY;
        told->step_count++;
    }
    return GRADOKU_SUCCESS;
}

void gk_narration_free(gk_narration *narration) {
    while (narration->told.step_count > 0)
        free(narration->steps[--narration->told.step_count]);
}
