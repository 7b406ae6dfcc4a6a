#include "explain/route.h"

#include "passes/catalogue.h"
#include "passes/plain/rounds.h"

#include <limits.h>

static bool should_stop(gk_route *route) {
    route->is_stopped = route->is_stopped || gk_should_stop(route->engine);
    return route->is_stopped;
}

static gradoku_order passes_graded(const gk_route *route, gradoku_grade least, gradoku_grade most) {
    gradoku_order some = {0};
    for (int rank = 0; rank < GRADOKU_PASS_COUNT; rank++) {
        gradoku_pass pass = gradoku_pass_at_rank(rank);
        gradoku_grade grade = gradoku_pass_grade(pass);
        if (grade >= least && grade <= most && gradoku_order_position(&route->order, pass) >= 0)
            some.passes[some.length++] = (uint8_t)pass;
    }
    return some;
}

// Plays rounds for as long as they help. True if that fills the grid, or shows that nothing can.
static bool play_out(const gk_route *route, const gradoku_order *order, gk_board *board) {
    while (board->open && !gk_find_contradiction(&route->engine->geometry, board, &(gk_group){0}))
        if (gk_plain_round(&route->engine->geometry, order, board, NULL) == GRADOKU_NONE)
            return false;
    return true;
}

static int count_shared(const cell_set marks[DIGITS], const gk_board *board) {
    int count = 0;
    for (int digit = 0; digit < DIGITS; digit++)
        count += count_cells(marks[digit] & candidates_of(board, digit));
    return count;
}

// --- Taking a leg ---

static void keep_step(gk_route *route, const gk_step *step) {
    route->step = *step;
    route->step.links = route->links;
    route->step.path = route->path;
    route->step.sets = route->sets;
    for (int i = 0; i < step->set_count; i++)
        route->sets[i] = step->sets[i];
    for (int i = 0; i < step->link_count; i++)
        route->links[i] = step->links[i];
    for (int i = 0; i < step->path_length; i++)
        route->path[i] = step->path[i];
}

typedef struct {
    gk_route *route;
    const gk_board *board;
    int hits; // Of the route's step, and zero until it has one.
} step_search;

// The best step has the most of the board's candidates as targets, and then the shortest proof.
static void keep_if_better(void *context, const gk_step *step) {
    step_search *best = context;
    int hits = step->places ? 1 : count_shared(step->removals, best->board);
    if (hits > best->hits ||
        (hits == best->hits && proof_length(step) < proof_length(&best->route->step))) {
        best->hits = hits;
        keep_step(best->route, step);
    }
}

// Chooses and applies the pass's best step for the targets, if it has one.
static bool take_step(gk_route *route, gradoku_pass pass, const gk_board *targets,
                      gk_board *board) {
    const gk_listener chooser = {keep_if_better, &(step_search){route, targets, 0}};
    if (!gk_plain_steps(&route->engine->geometry, pass, board, targets, &chooser))
        return false;
    gk_apply_step(&route->engine->geometry, board, &route->step);
    return true;
}

// Takes the legs from `first` on, as far as they still hold. True if they reach the end.
static bool follow(gk_route *route, int first, gk_board board) {
    for (int i = first; i < route->length; i++)
        if (take_step(route, route->legs[i].pass, &route->legs[i].targets, &board) &&
            play_out(route, &route->singles, &board))
            return true;
    return false;
}

// --- Choosing legs ---

enum { BOARDS_REMEMBERED = 251 };

typedef struct {
    gk_board board;
    int left;
} weighed_board;

typedef struct {
    const gk_route *route;
    gradoku_order lookahead;
    int least_left, proof_length;
    weighed_board recent[BOARDS_REMEMBERED];
    gk_leg leg; // The best so far.
} choice;

// Hundreds of patterns may have one effect, which is worth weighing only once.
static int candidates_left_after(choice *self, gk_board board) {
    cell_set key = 0;
    for (int digit = 0; digit < DIGITS; digit++)
        key = 7 * key + board.places[digit];
    weighed_board *known =
        &self->recent[((uint64_t)key ^ (uint64_t)(key >> 64)) % BOARDS_REMEMBERED];
    if (memcmp(&known->board, &board, sizeof board) != 0) {
        known->board = board;
        bool ends = play_out(self->route, &self->lookahead, &board);
        known->left = ends ? 0 : count_shared(board.places, &board);
    }
    return known->left;
}

static void weigh(void *context, const gk_step *step) {
    choice *self = context;
    gk_board after = self->leg.before;
    gk_apply_step(&self->route->engine->geometry, &after, step);
    int left = candidates_left_after(self, after);
    bool is_better = left < self->least_left ||
                     (left == self->least_left && proof_length(step) < self->proof_length);
    if (!is_better)
        return;
    self->least_left = left;
    self->proof_length = proof_length(step);
    self->leg.pass = step->pass;
    self->leg.targets.open = ALL_CELLS;
    memcpy(self->leg.targets.places, step->removals, sizeof step->removals);
}

// Trials come by the hundred, and each is weighed, so those look no further than singles.
static gradoku_grade lookahead_for(gradoku_grade grade) {
    return grade > GRADOKU_MASTER ? GRADOKU_EASY : grade - 1;
}

static bool choose_leg(const gk_route *route, const gk_board *board, gk_leg *leg) {
    choice best = {route, .least_left = INT_MAX, .leg.before = *board};
    for (gradoku_grade grade = GRADOKU_MEDIUM; grade < GRADOKU_BEYOND; grade++) {
        gradoku_order passes = passes_graded(route, grade, grade);
        best.lookahead = passes_graded(route, GRADOKU_EASY, lookahead_for(grade));
        for (int i = 0; i < passes.length && best.least_left > 0; i++)
            gk_plain_steps(&route->engine->geometry, passes.passes[i], board, board,
                           &(gk_listener){weigh, &best});
        if (best.least_left < INT_MAX) {
            *leg = best.leg;
            return true;
        }
    }
    return false;
}

// True if the legs reach the end.
static bool choose_legs(gk_route *route, gk_board board) {
    for (route->length = 0; !play_out(route, &route->singles, &board); route->length++) {
        gk_leg *leg = &route->legs[route->length];
        if (should_stop(route) || !choose_leg(route, &board, leg))
            return false;
        take_step(route, leg->pass, &leg->targets, &board);
    }
    return true;
}

// From the last back, so that each trial run has only needed legs to take.
static void drop_idle_legs(gk_route *route) {
    for (int i = route->length - 1; i >= 0 && !should_stop(route); i--) {
        gk_leg *leg = &route->legs[i];
        if (follow(route, i + 1, leg->before))
            memmove(leg, leg + 1, (size_t)(--route->length - i) * sizeof *leg);
    }
}

// --- When the route fails ---
//
// Unless the passes are confluent, a step can spoil a pattern that the rounds would have used. The
// route then keeps to the rounds, a step at a time, until a new one gets through.

static void keep_if_safe(void *context, const gk_step *step) {
    step_search *self = context;
    gk_board after = *self->board;
    gk_apply_step(&self->route->engine->geometry, &after, step);
    if (self->hits == 0 && play_out(self->route, &self->route->order, &after)) {
        self->hits = 1;
        keep_step(self->route, step);
    }
}

// The first step after which the rounds still finish.
static const gk_step *safe_step(gk_route *route, const gk_board *board) {
    step_search search = {route, board, 0};
    for (int i = 0; i < route->order.length && !search.hits && !should_stop(route); i++)
        gk_plain_steps(&route->engine->geometry, route->order.passes[i], board, board,
                       &(gk_listener){keep_if_safe, &search});
    return search.hits ? &route->step : NULL;
}

gk_route *gk_route_new(const gradoku_engine *engine, const gradoku_order *order,
                       gradoku_pass hardest) {
    gk_route *route = calloc(1, sizeof *route);
    if (!route)
        return NULL;
    route->engine = engine;
    route->hardest = hardest;
    for (int i = 0; i < order->length; i++)
        if (gradoku_pass_rank(order->passes[i]) <= gradoku_pass_rank(hardest))
            route->order.passes[route->order.length++] = order->passes[i];
    route->singles = passes_graded(route, GRADOKU_EASY, GRADOKU_EASY);
    return route;
}

static bool take_single(gk_route *route, const gk_board *board) {
    gk_board scratch = *board;
    for (int i = 0; i < route->singles.length; i++)
        if (take_step(route, route->singles.passes[i], board, &scratch))
            return true;
    return false;
}

const gk_step *gk_route_next(gk_route *route, const gk_board *board) {
    // Where the rounds too place every single first, one can spoil nothing, and the plan can wait.
    bool singles_lead = route->singles.length == 2 && is_single(route->order.passes[0]) &&
                        is_single(route->order.passes[1]);
    if (!route->is_planned && singles_lead && take_single(route, board))
        return &route->step;
    if (!route->is_planned) {
        if (choose_legs(route, *board))
            drop_idle_legs(route);
        else if (route->hardest != GRADOKU_SEARCH)
            return safe_step(route, board);
        route->taken = 0;
        route->is_planned = true;
    }
    if (take_single(route, board))
        return &route->step;
    gk_board scratch = *board;
    while (route->taken < route->length) {
        const gk_leg *leg = &route->legs[route->taken++];
        if (take_step(route, leg->pass, &leg->targets, &scratch))
            return &route->step;
    }
    route->is_planned = false;
    return NULL;
}
