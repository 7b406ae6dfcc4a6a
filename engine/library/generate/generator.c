// Generators: they keep many attempts going at once, so that the kernels get their questions in
// full batches.
#include "generate/attempt.h"
#include "simd/isa.h"

struct gradoku_generator {
    gk_plan plan;
    gradoku_engine *engine;
    gk_stopping stopping;
    gk_attempt attempts[DUG_AT_ONCE];
    gk_digging *diggings[DUG_AT_ONCE]; // Those of the attempts, in any sequence.
    int going;                         // The first so many are in use.
    gk_questions asked;
    gk_judging judging;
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
    for (int i = 0; i < DUG_AT_ONCE; i++)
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

// Takes some of the attempts to their next ratings. To wait for the rest would leave lanes idle.
static gradoku_error advance(gradoku_generator *self, const found_puzzles *found) {
    enum { AHEAD = 4 };
    // The more are spared, the fuller the lanes of the search, but the emptier those of the rating.
    int spared = self->going == DUG_AT_ONCE ? self->going * 3 / 4 : (self->going - 1) / 2;
    gradoku_error error = gk_dig(self->engine, &self->plan, self->diggings, self->going, spared,
                                 &self->asked, self->stopping);
    if (error)
        return error;
    gk_digging **dug = self->diggings + self->asked.count;
    gk_judging *batch = &self->judging;
    size_t count = (size_t)(self->going - self->asked.count);
    for (size_t i = 0; i < count; i++) {
        batch->puzzles[i] = dug[i]->puzzle;
        batch->solutions[i] = dug[i]->solution;
        batch->wanted[i] = true;
    }
    error = gk_judge(self->engine, &self->plan, batch, count);
    for (size_t i = count; !error && i-- > 0;) {
        PREFETCH(*attempt_of(dug[i < AHEAD ? i : i - AHEAD]));
        gk_attempt *attempt = attempt_of(dug[i]);
        if (batch->wanted[i])
            record_find(found, attempt->place, &batch->puzzles[i], &batch->solutions[i],
                        &batch->ratings[i]);
        if (!gk_attempt_goes_on(attempt, &self->plan, &batch->ratings[i], &batch->stalls[i])) {
            dug[i] = self->diggings[--self->going];
            self->diggings[self->going] = &attempt->digging;
        }
    }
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
    forget_questions(&generator->asked);
    size_t started = 0;
    gradoku_error error = GRADOKU_SUCCESS;
    while (!error && (started < attempts || generator->going > 0)) {
        int old = generator->going;
        for (; started < attempts && generator->going < DUG_AT_ONCE; started++) {
            puzzles[started].cells[0] = '\0';
            if (!is_climb(&generator->plan, first + started))
                attempt_of(generator->diggings[generator->going++])->place = started;
        }
        gk_start_attempts(generator->diggings + old, generator->going - old, &generator->plan,
                          first);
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
