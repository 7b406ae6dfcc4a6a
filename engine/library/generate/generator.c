// Generators: they keep many attempts going at once, so that the kernels get their questions in
// full batches.
#include "columns/kernels.h"
#include "generate/attempt.h"
#include "search/search.h"

enum { ATTEMPTS_AT_ONCE = MOST_AIMED };

typedef struct {
    uint16_t slots[ATTEMPTS_AT_ONCE];
    size_t count;
} slot_list;

struct gradoku_generator {
    gk_plan plan;
    gradoku_engine *engine;
    gk_stopping stopping;
    gk_attempt attempts[ATTEMPTS_AT_ONCE];
    size_t places[ATTEMPTS_AT_ONCE]; // Of each attempt, among those of the call.
    slot_list vacant, to_solve, to_rate;

    // A batch of questions, and the answers.
    gradoku_grid puzzles[ATTEMPTS_AT_ONCE], solutions[ATTEMPTS_AT_ONCE];
    uint16_t banned[ATTEMPTS_AT_ONCE];
    uint64_t found[ATTEMPTS_AT_ONCE];
    gk_rating ratings[ATTEMPTS_AT_ONCE];
    uint8_t wanted[ATTEMPTS_AT_ONCE];
    gk_aim_miss aim_misses[ATTEMPTS_AT_ONCE];
};

// The caller's arrays. Until they are closed up, each attempt has its own place in them.
typedef struct {
    gradoku_grid *puzzles, *solutions;
    gradoku_rating *ratings;
} found_puzzles;

gradoku_error gradoku_generator_new(gradoku_engine *engine, const gradoku_request *request,
                                    gradoku_generator **generator) {
    if (generator)
        *generator = NULL;
    if (!engine || !generator)
        return GRADOKU_ERROR_ARGUMENT;
    gradoku_variant variant = variant_of(&engine->geometry);
    gradoku_error error = gradoku_request_check(variant, request, NULL);
    if (error != GRADOKU_SUCCESS)
        return error;
    gradoku_generator *made = calloc(1, sizeof *made);
    if (!made)
        return GRADOKU_ERROR_MEMORY;
    gk_make_plan(&made->plan, variant, request);
    made->engine = engine;
    *generator = made;
    return GRADOKU_SUCCESS;
}

void gradoku_generator_free(gradoku_generator *generator) {
    free(generator);
}

void gradoku_generator_stop_when(gradoku_generator *generator, gradoku_stop_check *should_stop,
                                 void *context) {
    if (generator)
        generator->stopping = (gk_stopping){should_stop, context};
}

// The first slots are used first, so that a small call touches little memory.
static void vacate_all(gradoku_generator *self) {
    self->vacant.count = self->to_solve.count = self->to_rate.count = 0;
    for (int slot = ATTEMPTS_AT_ONCE - 1; slot >= 0; slot--)
        self->vacant.slots[self->vacant.count++] = (uint16_t)slot;
}

static void file_attempt(gradoku_generator *self, uint16_t slot, gk_attempt_state state) {
    slot_list *list = state == ASKS_SOLVABLE ? &self->to_solve
                      : state == ASKS_RATING ? &self->to_rate
                                             : &self->vacant;
    list->slots[list->count++] = slot;
}

// An attempt that asks again goes back on the list that is being read, never ahead of the reader.
static gradoku_error answer_solvable(gradoku_generator *self) {
    size_t count = self->to_solve.count;
    for (size_t i = 0; i < count; i++) {
        const gk_digging *digging = &self->attempts[self->to_solve.slots[i]].digging;
        self->puzzles[i] = digging->puzzle;
        self->banned[i] = asked_candidate(digging);
    }
    if (gk_search_without(self->engine, self->puzzles, self->banned, (int)count, self->found))
        return GRADOKU_ERROR_STOPPED;
    self->to_solve.count = 0;
    for (size_t i = 0; i < count; i++) {
        uint16_t slot = self->to_solve.slots[i];
        file_attempt(
            self, slot,
            gk_attempt_take_solvable(&self->attempts[slot], &self->plan, self->found[i] > 0));
    }
    return GRADOKU_SUCCESS;
}

static void record_find(const found_puzzles *found, size_t place, const gradoku_grid *puzzle,
                        const gradoku_grid *solution, const gk_rating *rating) {
    found->puzzles[place] = *puzzle;
    if (found->solutions)
        found->solutions[place] = *solution;
    if (!found->ratings)
        return;
    found->ratings[place] = (gradoku_rating){rating->status,  rating->clues,  rating->grade,
                                             rating->hardest, rating->rounds, .left = rating->left};
    copy_tallies(found->ratings[place].tallies, rating);
}

static gradoku_error answer_ratings(gradoku_generator *self, const found_puzzles *found) {
    size_t count = self->to_rate.count;
    for (size_t i = 0; i < count; i++) {
        const gk_digging *digging = &self->attempts[self->to_rate.slots[i]].digging;
        self->puzzles[i] = digging->puzzle;
        self->solutions[i] = digging->solution;
    }
    if (gk_rate_solved(self->engine, &self->plan.order, self->puzzles, self->solutions, count,
                       self->ratings))
        return GRADOKU_ERROR_STOPPED;
    size_t places[ATTEMPTS_AT_ONCE];
    self->to_rate.count = 0;
    for (size_t i = 0; i < count; i++) {
        uint16_t slot = self->to_rate.slots[i];
        gk_attempt_state state =
            gk_attempt_take_rating(&self->attempts[slot], &self->plan, &self->ratings[i]);
        file_attempt(self, slot, state);
        self->wanted[i] = state == SUCCEEDED;
        places[i] = self->places[slot];
    }
    gradoku_error error = gk_check_aims(self->engine, &self->plan, self->puzzles, self->solutions,
                                        self->wanted, count, self->aim_misses);
    for (size_t i = 0; i < count && !error; i++)
        if (self->wanted[i])
            record_find(found, places[i], &self->puzzles[i], &self->solutions[i],
                        &self->ratings[i]);
    return error;
}

static bool is_climb(const gk_plan *plan, uint64_t number) {
    return plan->climb_period > 0 && (number + 1) % plan->climb_period == 0;
}

static size_t close_up(const found_puzzles *found, size_t attempts) {
    size_t count = 0;
    for (size_t place = 0; place < attempts; place++) {
        if (found->puzzles[place].cells[0] == '\0')
            continue;
        found->puzzles[count] = found->puzzles[place];
        if (found->solutions)
            found->solutions[count] = found->solutions[place];
        if (found->ratings)
            found->ratings[count] = found->ratings[place];
        count++;
    }
    return count;
}

// During a climb the engine stops when either it or the generator should.
static int either_stops(void *context) {
    const gk_stopping *checks = context;
    return is_stopping(checks[0]) || is_stopping(checks[1]);
}

gradoku_error gradoku_generate(gradoku_generator *generator, uint64_t first, size_t attempts,
                               gradoku_grid *puzzles, gradoku_rating *ratings,
                               gradoku_grid *solutions, size_t *count) {
    if (!generator || !count || (attempts > 0 && !puzzles))
        return GRADOKU_ERROR_ARGUMENT;
    const found_puzzles found = {puzzles, solutions, ratings};
    vacate_all(generator);
    size_t started = 0;
    gradoku_error error = GRADOKU_SUCCESS;
    while (!error && (started < attempts || generator->vacant.count < ATTEMPTS_AT_ONCE)) {
        if (is_stopping(generator->stopping)) {
            error = GRADOKU_ERROR_STOPPED;
            break;
        }
        for (; started < attempts && generator->vacant.count > 0; started++) {
            puzzles[started].cells[0] = '\0';
            if (is_climb(&generator->plan, first + started))
                continue;
            uint16_t slot = generator->vacant.slots[--generator->vacant.count];
            generator->places[slot] = started;
            file_attempt(
                generator, slot,
                gk_attempt_start(&generator->attempts[slot], &generator->plan, first + started));
        }
        error = generator->to_solve.count >= generator->to_rate.count
                    ? answer_solvable(generator)
                    : answer_ratings(generator, &found);
    }
    gk_stopping checks[] = {generator->engine->stopping, generator->stopping};
    generator->engine->stopping = (gk_stopping){either_stops, checks};
    for (size_t place = 0; place < started && !error; place++) {
        if (!is_climb(&generator->plan, first + place))
            continue;
        gk_summit summit;
        error = gk_climb(generator->engine, &generator->plan, first + place, &summit);
        if (!error && summit.found)
            record_find(&found, place, &summit.puzzle, &summit.solution, &summit.rating);
    }
    generator->engine->stopping = checks[0];
    *count = close_up(&found, started);
    return error;
}
