#include "explain/summary.h"

#include "explain/solver.h"
#include "passes/plain/phrases.h"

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

static void add_culprit(gradoku_summary *told, int cell) {
    told->culprits[told->culprit_count++] = (uint8_t)cell;
}

static void explain_conflict(gradoku_summary *told, gk_words *words, const gk_start *start) {
    int cells[2];
    gk_find_conflict(start->geometry, &start->grid, cells);
    add_culprit(told, cells[0]);
    add_culprit(told, cells[1]);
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
            add_culprit(told, cell);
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

void gk_summarise(gk_summary *summary, const gk_start *start, const gk_rating *rating,
                  const gk_walkthrough *finished) {
    gk_words words = {summary->text, sizeof summary->text, 0};
    gradoku_summary *told = &summary->told;
    *told = (gradoku_summary){.text = summary->text,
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
    told->detail = summary->text + words.length;
    if (start->status == GRADOKU_CONFLICT)
        explain_conflict(told, &words, start);
    else if (start->status == GRADOKU_MULTIPLE)
        explain_multiple(told, &words, start);
    else
        explain_unsolvable(&words, finished);
}
