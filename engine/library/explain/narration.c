#include "explain/narration.h"

#include "explain/deduction.h"
#include "passes/plain/finder.h"

static void word_heading(gk_words *words, const gk_turn *turn, const char *unit) {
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

gradoku_error gk_narrate(gk_narration *narration, const gk_walkthrough *walk) {
    const gk_turn *turn = &walk->turn;
    gk_narration_free(narration);
    gradoku_turn *told = &narration->told;
    // A turn begins where the one before it ended, which saves converting that board again.
    gradoku_position before = told->heading ? told->after : public_position(&turn->before);
    *told = (gradoku_turn){.heading = narration->heading,
                           .text = narration->text,
                           .steps = (const gradoku_deduction *const *)narration->steps,
                           .round = (uint32_t)turn->round,
                           .before = before,
                           .after = public_position(&walk->board),
                           .kind = (uint8_t)turn->kind,
                           .pass = (int8_t)turn->pass,
                           .depth = (uint8_t)turn->depth};
    word_heading(&(gk_words){narration->heading, sizeof narration->heading, 0}, turn,
                 walk->route ? "Step" : "Round");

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
        narration->steps[i] = gk_deduction_new(&turn->before, &walk->steps[i]);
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

static void explain_conflict(gradoku_summary *told, gk_words *words, const gk_start *start) {
    int cells[2];
    gk_find_conflict(start->geometry, &start->grid, cells);
    for (int i = 0; i < 2; i++)
        told->culprits[told->culprit_count++] = (uint8_t)cells[i];
    gk_say(words, "The clues at %s and %s clash: both are %c, in %s.", CELL(cells[0]),
           CELL(cells[1]), start->grid.cells[cells[0]],
           UNIT(shared_unit(start->geometry, cells[0], cells[1])));
}

static bool is_ok_if_diagonal(const gradoku_grid *grid) {
    gk_geometry diagonal;
    gk_geometry_init(&diagonal, GRADOKU_DIAGONAL);
    return gk_plain_solve(&diagonal, grid, 2).status == GRADOKU_OK;
}

static void explain_multiple(gradoku_summary *told, gk_words *words, const gk_start *start) {
    const char *first = start->solutions[0].cells, *second = start->solutions[1].cells;
    for (int cell = 0; cell < CELLS; cell++)
        if (first[cell] != second[cell])
            told->culprits[told->culprit_count++] = (uint8_t)cell;
    told->ok_if_diagonal = !start->geometry->diagonal && is_ok_if_diagonal(&start->grid);
    int clues = gk_count_clues(&start->grid);
    gk_say(words, "With %d clue%s there is more than one solution", clues, clues == 1 ? "" : "s");
    if (!start->geometry->diagonal && clues < FEWEST_CLASSIC_CLUES)
        gk_say(words, "; a classic puzzle needs at least %d", FEWEST_CLASSIC_CLUES);
    gk_say(words, ". These two differ in %d cells, from %s on:\n%.81s\n%.81s", told->culprit_count,
           CELL(told->culprits[0]), first, second);
}

static void explain_unsolvable(gk_words *words, const gk_walkthrough *finished) {
    gk_say(words, "There is no solution: ");
    if (finished->turn.kind != GRADOKU_TURN_DEAD_END) {
        gk_say(words, "every guess leads to a contradiction. Only the first %d guesses are shown.",
               MOST_GUESSES_IN_VAIN);
        return;
    }
    gk_say(words,
           finished->guesses_made ? "every guess fails, and in the end " : "by logic alone, ");
    gk_word_contradiction(words, finished->turn.contradiction);
    gk_say(words, ".");
}

void gk_summarise(gk_narration *narration, const gk_start *start, const gk_rating *rating,
                  const gk_walkthrough *finished) {
    gk_words words = {narration->summary_text, sizeof narration->summary_text, 0};
    gradoku_summary *told = &narration->summary;
    *told = (gradoku_summary){.text = narration->summary_text,
                              .detail = "",
                              .solutions = {start->solutions[0], start->solutions[1]},
                              .status = (uint8_t)start->status};
    if (start->status == GRADOKU_OK) {
        told->grade = rating->grade;
        told->hardest = rating->hardest;
        word_rating(&words, rating);
        return;
    }
    gk_say(&words, "Status %s. ", gradoku_status_name(start->status));
    told->detail = narration->summary_text + words.length;
    if (start->status == GRADOKU_CONFLICT)
        explain_conflict(told, &words, start);
    else if (start->status == GRADOKU_MULTIPLE)
        explain_multiple(told, &words, start);
    else
        explain_unsolvable(&words, finished);
}
