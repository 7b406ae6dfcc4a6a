// Generators: they keep many attempts going at once, so that the kernels get their questions in
// full batches.
#include "columns/kernels.h"
#include "generate/attempt.h"

enum { ATTEMPTS_AT_ONCE = MOST_AIMED };
static_assert((int)ATTEMPTS_AT_ONCE <= DUG_AT_ONCE, "one call must take them");

struct gradoku_generator {
    gk_plan plan;
    gradoku_engine *engine;
    gk_stopping stopping;
    gk_attempt attempts[ATTEMPTS_AT_ONCE];
    gk_digging *diggings[ATTEMPTS_AT_ONCE]; // Those of the attempts, in any sequence.
    int going;                              // The first so many are in use.

    // What they have dug, and how it is judged.
    gradoku_grid puzzles[ATTEMPTS_AT_ONCE], solutions[ATTEMPTS_AT_ONCE];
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
    for (int i = 0; i < ATTEMPTS_AT_ONCE; i++)
        made->diggings[i] = &made->attempts[i].digging;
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

// Takes most of the attempts to their next ratings. To wait for the rest would leave lanes idle.
static gradoku_error advance(gradoku_generator *self, const found_puzzles *found) {
    int unfinished = self->going;
    gradoku_error error = gk_dig(self->engine, &self->plan, self->diggings, &unfinished,
                                 (self->going - 1) / 2, self->stopping);
    if (error)
        return error;
    gk_digging **dug = self->diggings + unfinished;
    size_t count = (size_t)(self->going - unfinished), places[ATTEMPTS_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        self->puzzles[i] = dug[i]->puzzle;
        self->solutions[i] = dug[i]->solution;
    }
    if (gk_rate_solved(self->engine, &self->plan.order, self->puzzles, self->solutions, count,
                       self->ratings))
        return GRADOKU_ERROR_STOPPED;
    for (size_t i = count; i-- > 0;) {
        gk_attempt *attempt = (gk_attempt *)dug[i];
        gk_attempt_state state = gk_attempt_take_rating(attempt, &self->plan, &self->ratings[i]);
        self->wanted[i] = state == SUCCEEDED;
        places[i] = attempt->place;
        if (state != GOES_ON) {
            dug[i] = self->diggings[--self->going];
            self->diggings[self->going] = &attempt->digging;
        }
    }
    error = gk_check_aims(self->engine, &self->plan, self->puzzles, self->solutions, self->wanted,
                          count, self->aim_misses);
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
    generator->going = 0;
    size_t started = 0;
    gradoku_error error = GRADOKU_SUCCESS;
    while (!error && (started < attempts || generator->going > 0)) {
        for (; started < attempts && generator->going < ATTEMPTS_AT_ONCE; started++) {
            puzzles[started].cells[0] = '\0';
            if (is_climb(&generator->plan, first + started))
                continue;
            gk_attempt *attempt = (gk_attempt *)generator->diggings[generator->going++];
            gk_attempt_start(attempt, &generator->plan, first + started);
            attempt->place = started;
        }
        error =
            is_stopping(generator->stopping) ? GRADOKU_ERROR_STOPPED : advance(generator, &found);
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
