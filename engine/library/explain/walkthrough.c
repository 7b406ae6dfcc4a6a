#include "explain/walkthrough.h"

#include "passes/plain/rounds.h"

void gk_walkthrough_init(gk_walkthrough *walk, const gk_start *start, const gradoku_order *order,
                         gk_route *route) {
    bool solvable = start->status == GRADOKU_OK;
    *walk = (gk_walkthrough){.geometry = start->geometry,
                             .route = route,
                             .solvable = solvable,
                             .ended = !solvable && start->status != GRADOKU_UNSOLVABLE,
                             .board = start->board};
    // Without a solution, nested trials are left out: on a sparse grid one takes seconds, and
    // guesses show the contradiction as well. Nor may that proof assume that there is one solution.
    for (int i = 0; i < order->length; i++)
        if (solvable || (order->passes[i] != GRADOKU_NESTED_TRIAL &&
                         !gradoku_pass_assumes_unique(order->passes[i])))
            walk->order.passes[walk->order.length++] = order->passes[i];
    if (route)
        gk_route_start(route, &walk->order);
}

static void forget_steps(gk_walkthrough *walk) {
    for (size_t i = 0; i < walk->step_count; i++) {
        free((void *)walk->steps[i].links);
        free((void *)walk->steps[i].path);
    }
    walk->step_count = 0;
}

void gk_walkthrough_free(gk_walkthrough *walk) {
    forget_steps(walk);
    free(walk->steps);
    walk->steps = NULL;
}

static void *copy_items(gk_walkthrough *walk, const void *items, int count, size_t size) {
    if (count == 0)
        return NULL;
    void *copy = malloc((size_t)count * size);
    walk->error = copy ? walk->error : GRADOKU_ERROR_MEMORY;
    return copy ? memcpy(copy, items, (size_t)count * size) : NULL;
}

// Keeps the steps as they come, except that a trial with a shorter path goes first.
static void keep_step(void *context, const gk_step *step) {
    gk_walkthrough *walk = context;
    if (walk->step_count == walk->step_capacity) {
        size_t capacity = 2 * walk->step_capacity + 16;
        gk_step *steps = realloc(walk->steps, capacity * sizeof *steps);
        walk->error = steps ? walk->error : GRADOKU_ERROR_MEMORY;
        if (!steps)
            return;
        walk->steps = steps;
        walk->step_capacity = capacity;
    }
    size_t place = walk->step_count++;
    for (; place > 0 && walk->steps[place - 1].path_length > step->path_length; place--)
        walk->steps[place] = walk->steps[place - 1];
    walk->steps[place] = *step;
    walk->steps[place].links = copy_items(walk, step->links, step->link_count, sizeof(gk_link));
    walk->steps[place].path = copy_items(walk, step->path, step->path_length, sizeof(gk_move));
}

// False if no pass helps.
static bool play_round(gk_walkthrough *walk, gk_turn *turn) {
    gk_board scratch = walk->board;
    forget_steps(walk);
    const gk_listener keeper = {keep_step, walk};
    if (walk->route)
        turn->pass = gk_route_next(walk->route, &walk->board, &keeper);
    if (turn->pass == GRADOKU_NONE)
        turn->pass = gk_plain_round(walk->geometry, &walk->order, &scratch, &keeper);
    if (turn->pass == GRADOKU_NONE)
        return false;
    turn->kind = GRADOKU_TURN_ROUND;
    turn->round = walk->guesses_made == 0 ? ++walk->rounds : 0;
    // Once there is a contradiction, the rest of the round is beside the point. None can arise
    // while the board still holds its solution.
    bool holds_solution = walk->solvable && walk->depth == 0;
    gk_group group;
    while (turn->step_count < walk->step_count &&
           (holds_solution || !gk_find_contradiction(walk->geometry, &walk->board, &group)))
        gk_apply_step(walk->geometry, &walk->board, &walk->steps[turn->step_count++]);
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
static void guess(gk_walkthrough *walk, gk_turn *turn) {
    gk_candidate candidates[DIGITS];
    turn->kind = GRADOKU_TURN_GUESS;
    turn->guessed_group = walk->solvable
                              ? cell_with_fewest_candidates(&walk->board)
                              : gk_choose_group(walk->geometry, &walk->board, &walk->failures);
    turn->alternatives =
        gk_group_candidates(walk->geometry, &walk->board, turn->guessed_group, candidates);
    turn->guess = candidates[0];

    walk->guesses[walk->depth].before = walk->board;
    walk->guesses[walk->depth].guess = turn->guess;
    turn->depth = ++walk->depth;
    walk->guesses_made++;
    gk_place_candidate(walk->geometry, &walk->board, turn->guess);
}

static void backtrack(gk_walkthrough *walk, gk_turn *turn) {
    if (walk->depth == 0) {
        turn->kind = GRADOKU_TURN_DEAD_END;
        walk->ended = true;
        return;
    }
    if (walk->route)
        walk->route->is_planned = false;
    gk_count_failure(&walk->failures, turn->contradiction);
    turn->kind = GRADOKU_TURN_BACKTRACK;
    turn->guess = walk->guesses[--walk->depth].guess;
    walk->board = walk->guesses[walk->depth].before;
    gk_remove_candidate(&walk->board, turn->guess);
}

bool gk_walkthrough_next(gk_walkthrough *walk) {
    if (walk->error || walk->ended || !walk->board.open)
        return false;
    gk_turn *turn = &walk->turn;
    *turn = (gk_turn){.before = walk->board, .depth = walk->depth, .pass = GRADOKU_NONE};
    if (gk_find_contradiction(walk->geometry, &walk->board, &turn->contradiction)) {
        backtrack(walk, turn);
    } else if (!play_round(walk, turn)) {
        walk->ended = !walk->solvable && walk->guesses_made == MOST_GUESSES_IN_VAIN;
        if (walk->ended)
            return false;
        guess(walk, turn);
    }
    if (!walk->error && walk->route && walk->route->is_stopped)
        walk->error = GRADOKU_ERROR_STOPPED;
    return !walk->error;
}
