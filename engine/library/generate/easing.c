// Makes puzzles easier by adding clues: at random, or so as to reach one grade.
//
// Random clues mostly leave a puzzle too hard, and then all at once too easy. So each step of the
// search rates the puzzle with every clue that could help. If none gives the grade, it keeps one
// that leaves the puzzle too hard, and goes on. Where there is no such clue, it starts afresh.
#include "generate/attempt.h"
#include "generate/solved.h"

enum { MOST_STARTS = 256, RATED_AT_ONCE = 4096 };

gradoku_error gradoku_add_clues(gradoku_engine *engine, uint64_t seed, uint64_t first, int clues,
                                const gradoku_grid *puzzles, size_t count, gradoku_grid *fuller) {
    if (!engine || clues < 0 || (count > 0 && (!puzzles || !fuller)))
        return GRADOKU_ERROR_ARGUMENT;
    BORROW_MEMORY(gk_solved, given, engine);
    for (size_t done = 0; done < count; done += DUG_AT_ONCE) {
        gradoku_error error = solve_some(given, engine, puzzles + done, count - done);
        if (error)
            return error;
        for (size_t i = 0; i < given->count; i++) {
            gk_random random = random_for(seed, first + done + i);
            cell_set blanks = ALL_CELLS & ~gk_clue_cells(&given->puzzles[i]);
            int left = clues;
            for (; left > 0 && blanks; left--)
                blanks ^= only_cell(random_cell(&random, blanks));
            fuller[done + i] = given->statuses[i] != GRADOKU_OK ? given->puzzles[i]
                               : left > 0                       ? (gradoku_grid){0}
                                          : with_clues(&given->solutions[i], ALL_CELLS & ~blanks);
        }
    }
    return GRADOKU_SUCCESS;
}

typedef struct {
    gk_random random;
    cell_set given, first_choices; // Where it starts.
    cell_set clues, choices;       // With no choices, the clues are rated as they are.
    int starts;
    gradoku_grid *result;
    const gradoku_grid *solution;
} descent;

typedef struct {
    gk_plan plan;
    gk_solved given;
    descent descents[DUG_AT_ONCE];
    gradoku_grid puzzles[RATED_AT_ONCE], solutions[RATED_AT_ONCE];
    gk_rating ratings[RATED_AT_ONCE];
    gk_board stalls[RATED_AT_ONCE];
} easing;

// Returns the place after its puzzles.
static int list_choices(easing *work, const descent *search, int place) {
    gradoku_grid puzzle = with_clues(search->solution, search->clues);
    cell_set choices = search->choices;
    do {
        work->solutions[place] = *search->solution;
        work->puzzles[place] = puzzle;
        if (choices)
            work->puzzles[place].cells[first_cell(choices)] =
                search->solution->cells[first_cell(choices)];
        place++;
    } while (choices &= choices - 1);
    return place;
}

// Takes one of the best choices, at random. False if the search is over.
static bool choose(easing *work, descent *search, int first, int end) {
    enum { TOO_EASY, TOO_HARD, PROMISING, WANTED } best = TOO_EASY, merit;
    int chosen = first, equals = 0;
    for (int place = first; place < end; place++) {
        gk_miss miss = gk_measure(&work->plan, &work->ratings[place], false);
        merit = miss.distance == 0                     ? WANTED
                : miss.promising && search->starts % 2 ? PROMISING
                : miss.too_hard                        ? TOO_HARD
                                                       : TOO_EASY;
        if (merit > best)
            best = merit, equals = 0;
        if (merit == best && random_below(&search->random, ++equals) == 0)
            chosen = place;
    }
    if (best == WANTED) {
        *search->result = work->puzzles[chosen];
        return false;
    }
    if (best == TOO_EASY) {
        search->clues = search->given;
        search->choices = search->first_choices;
        return search->choices && ++search->starts < MOST_STARTS;
    }
    // A clue that the passes find anyway brings a stuck puzzle no further.
    search->clues = gk_clue_cells(&work->puzzles[chosen]);
    search->choices =
        work->ratings[chosen].left ? work->stalls[chosen].open : ALL_CELLS & ~search->clues;
    if (search->clues == search->given)
        search->first_choices = search->choices;
    return true;
}

// Takes a step in as many of the `*going` searches as fit a batch, from the last back.
static gradoku_error step(easing *work, gradoku_engine *engine, int *going) {
    int ends[DUG_AT_ONCE + 1], first = *going;
    for (ends[first] = 0; first > 0 && ends[first] <= RATED_AT_ONCE - CELLS; first--)
        ends[first - 1] = list_choices(work, &work->descents[first - 1], ends[first]);
    gk_rate_job job = {engine->every_puzzle,     ends[first],   &work->plan.order,
                       {.grids = work->puzzles}, work->ratings, .known_solutions = work->solutions,
                       .boards = work->stalls};
    if (gk_should_stop(engine) || gk_rate(engine, &job))
        return GRADOKU_ERROR_STOPPED;
    for (int i = *going - 1; i >= first; i--)
        if (!choose(work, &work->descents[i], ends[i + 1], ends[i]))
            work->descents[i] = work->descents[--*going];
    return GRADOKU_SUCCESS;
}

gradoku_error gradoku_ease(gradoku_engine *engine, uint64_t seed, uint64_t first,
                           const gradoku_order *order, gradoku_grade grade,
                           const gradoku_grid *puzzles, size_t count, gradoku_grid *eased) {
    gradoku_request request = gradoku_default_request();
    request.order = order ? *order : request.order;
    request.grade = (int8_t)grade;
    request.clues.most = CELLS; // Any number will do, even for an easy puzzle.
    if (!engine || !gradoku_grade_name(grade) || !gk_request_is_valid(&request) ||
        (count > 0 && (!puzzles || !eased)))
        return GRADOKU_ERROR_ARGUMENT;
    BORROW_MEMORY(easing, work, engine);
    if (gk_make_plan(&work->plan, variant_of(&engine->geometry), &request))
        return GRADOKU_ERROR_IMPOSSIBLE;
    gradoku_error error = GRADOKU_SUCCESS;
    for (size_t done = 0; done < count && !error; done += DUG_AT_ONCE) {
        error = solve_some(&work->given, engine, puzzles + done, count - done);
        int going = 0;
        for (size_t i = 0; i < work->given.count && !error; i++) {
            cell_set clues = gk_clue_cells(&puzzles[done + i]);
            bool is_ok = work->given.statuses[i] == GRADOKU_OK;
            eased[done + i] = is_ok ? (gradoku_grid){0} : puzzles[done + i];
            work->descents[going] =
                (descent){random_for(seed, first + done + i), .given = clues, .clues = clues,
                          .result = &eased[done + i], &work->given.solutions[i]};
            going += is_ok;
        }
        while (going > 0 && !error)
            error = step(work, engine, &going);
    }
    return error;
}
