#include "tasks/generation.h"

#include "pipeline/pace.h"

#include <math.h>

// A block of attempts ends in a tail that leaves lanes idle, so large blocks are the faster. But
// nothing shows until a block is done, so they may take long only once the run has.
enum { MOST_ATTEMPTS = sizeof(void *) == 4 ? 4095 : 16384 }; // WebAssembly has less memory.
static const double first_block_seconds = 0.5, longest_block_seconds = 5;

// After an interrupt or the deadline, the puzzles in hand have so long to get their columns.
static const double grace_seconds = 0.4;

typedef struct {
    uint64_t first;
    size_t attempts;
    bool cut_short;
    bool postponed; // Its turn ended. The next turn starts with its first attempt.
    gradoku_grid *puzzles;
    gradoku_rating *ratings;
    size_t capacity;
    rows rows;
} attempt_block;

typedef struct {
    const generation *job;
    set_level *level;
    double start; // Of the whole job.
    size_t grain;
    double turn_end;
    gradoku_generator **generators; // By worker.
    uint64_t planned, most_planned;
    atomic_size_t affordable; // Attempts in the time that a block may take.
    _Atomic double give_up;   // Zero until the grace begins.

    bool is_foremost; // Otherwise an earlier level is unfinished, and the blocks wait in `held`.
    attempt_block *held;
    size_t held_count, held_capacity;
} request_run;

static bool is_done(const request_run *run) {
    return run->level->found == run->level->wanted;
}

static size_t block_size(const request_run *run) {
    double tried = (double)run->level->attempts, found = (double)run->level->found;
    double needed = ((double)run->level->wanted - found) * (tried + 1) / (found + 1);
    double unplanned = needed - ((double)run->planned - tried);
    double size = fmin(1.05 * unplanned / run->job->threads, (double)run->affordable);
    return (size_t)fmin(fmax(size, (double)run->grain), (double)(run->most_planned - run->planned));
}

static bool is_over(const generation *job) {
    return job->is_interrupted(job->context) || clock_seconds() >= job->deadline;
}

static int should_stop(void *context) {
    const request_run *run = context;
    return is_done(run) || run->job->is_interrupted(run->job->context) ||
           clock_seconds() >= run->turn_end;
}

static int is_overdue(void *context) {
    request_run *run = context;
    double now = clock_seconds();
    if (run->give_up == 0 && is_over(run->job))
        run->give_up = now + grace_seconds;
    return run->give_up > 0 && now >= run->give_up;
}

static int is_unwanted(void *context) {
    const request_run *run = context;
    return is_done(run) || is_overdue(context);
}

// A null check ends the watch.
static void watch_columns(request_run *run, gradoku_stop_check *check, const worker *self) {
    gradoku_engine_stop_when(engine_for(run->job->wanted->plan.engines, self), check, run);
}

static bool plan(void *context, void *data, worker *self) {
    (void)self;
    request_run *run = context;
    attempt_block *block = data;
    bool go_on = !should_stop(run);
    block->first = run->planned;
    block->attempts = go_on ? block_size(run) : 0;
    run->planned += block->attempts;
    return go_on && run->planned < run->most_planned;
}

static gradoku_generator *generator_for(request_run *run, const worker *self) {
    gradoku_generator **generator = &run->generators[self->index];
    if (!*generator) {
        gradoku_engine *engine = engine_for(run->job->wanted->plan.engines, self);
        check_library(gradoku_generator_new(engine, &run->level->request, generator));
        gradoku_generator_stop_when(*generator, should_stop, run);
    }
    return *generator;
}

static void note_pace(request_run *run, size_t attempts, double start) {
    double now = clock_seconds();
    double allowed = fmin(fmax((now - run->start) / 2, first_block_seconds), longest_block_seconds);
    run->affordable =
        (size_t)fmin((double)attempts * allowed / (now - start + 1e-6), MOST_ATTEMPTS);
}

// The generator has rated its puzzles already.
static void supply_ratings(rows *block, const gradoku_rating *ratings) {
    int64_t *statuses = rows_supply(block, GRADOKU_COLUMN_STATUS);
    int64_t *clues = rows_supply(block, GRADOKU_COLUMN_CLUES);
    int64_t *grades = rows_supply(block, GRADOKU_COLUMN_GRADE);
    int64_t *hardest = rows_supply(block, GRADOKU_COLUMN_HARDEST);
    int64_t *rounds = rows_supply(block, GRADOKU_COLUMN_ROUNDS);
    int64_t *left = rows_supply(block, GRADOKU_COLUMN_LEFT);
    gradoku_tallies *tallies = rows_supply(block, GRADOKU_COLUMN_TALLIES);
    for (size_t row = 0; row < block->count; row++) {
        statuses[row] = ratings[row].status;
        clues[row] = ratings[row].clues;
        grades[row] = ratings[row].grade;
        hardest[row] = ratings[row].hardest;
        rounds[row] = ratings[row].rounds;
        left[row] = ratings[row].left;
        memcpy(tallies[row], ratings[row].tallies, sizeof *tallies);
    }
}

static bool work(void *context, void *data, worker *self) {
    request_run *run = context;
    attempt_block *block = data;
    rows *made = &block->rows;
    if (block->attempts >= block->capacity) {
        block->puzzles =
            grow_array(block->puzzles, &block->capacity, block->attempts + 1, sizeof(gradoku_grid));
        block->ratings = reallocate(block->ratings, block->capacity, sizeof(gradoku_rating));
    }
    rows_adopt(made, &run->job->wanted->plan, block->puzzles, block->attempts);
    made->source = run->level;

    double start = clock_seconds();
    gradoku_error error =
        gradoku_generate(generator_for(run, self), block->first, block->attempts, block->puzzles,
                         block->ratings, rows_supply(made, GRADOKU_COLUMN_SOLUTION), &made->count);
    block->cut_short = error == GRADOKU_ERROR_STOPPED;
    if (!block->cut_short)
        check_library(error);
    block->postponed = block->cut_short && !is_over(run->job);
    made->kept_count = made->count = block->postponed || is_done(run) ? 0 : made->count;
    supply_ratings(made, block->ratings);
    watch_columns(run, is_unwanted, self);
    query_match(run->job->wanted, made, self);
    watch_columns(run, NULL, self);
    block->cut_short |= is_overdue(run);
    if (!block->cut_short && block->attempts > 0)
        note_pace(run, block->attempts, start);
    return true;
}

static bool sift(void *context, void *data, worker *self) {
    (void)self;
    request_run *run = context;
    attempt_block *block = data;
    size_t matches = block->rows.kept_count;
    query_sift(run->job->wanted, &block->rows, run->level->wanted - run->level->found);
    if (!block->cut_short) {
        run->level->attempts += block->attempts;
        run->level->hits += matches;
    }
    run->level->found += block->rows.kept_count;
    return run->level->found < run->level->wanted && !block->postponed;
}

static bool fill_columns(void *context, void *data, worker *self) {
    attempt_block *block = data;
    request_run *run = context;
    watch_columns(run, is_overdue, self);
    rows_fill(&block->rows, block->rows.plan->needed, self);
    watch_columns(run, NULL, self);
    return true;
}

static bool emit(void *context, void *data, worker *self) {
    (void)self;
    request_run *run = context;
    const generation *job = run->job;
    attempt_block *block = data;
    job->notice(job->context, run->level, &block->rows);
    if (run->is_foremost) {
        job->deliver(job->context, &block->rows);
    } else if (block->rows.kept_count > 0) {
        run->held = grow_array(run->held, &run->held_capacity, run->held_count + 1, sizeof *block);
        run->held[run->held_count++] = *block;
        *block = (attempt_block){0};
    }
    return true;
}

static void release(void *data) {
    attempt_block *block = data;
    free(block->puzzles);
    free(block->ratings);
    rows_free(&block->rows);
}

static void make_attempts(request_run *run, int threads, uint64_t until) {
    const generation *job = run->job;
    run->generators = allocate_zeroed((size_t)threads, sizeof(gradoku_generator *));
    run->planned = run->level->attempts;
    run->most_planned = until;
    pipeline_plan stages = {
        .stages = {{plan, true}, {work, false}, {sift, true}, {fill_columns, false}, {emit, true}},
        .context = run,
        .threads = threads,
        .block_size = sizeof(attempt_block),
        .release = release,
    };
    pipeline_run(&stages, job->crew);
    for (int i = 0; i < threads; i++)
        gradoku_generator_free(run->generators[i]);
    free(run->generators);
}

// Nearly every attempt meets a plain request. So a few puzzles are first sought by as few attempts,
// which takes less time than a full block, or than starting a thread.
static void take_turn(request_run *run, double seconds) {
    const set_level *level = run->level;
    query *wanted = run->job->wanted;
    wanted->condition = level->condition;
    query_need(wanted, wanted->plan.needed);
    run->turn_end = clock_seconds() + seconds;
    bool is_plain = level->request.grade <= GRADOKU_EASY && level->request.hardest == GRADOKU_ANY &&
                    !level->condition;
    if (is_plain && level->attempts == 0 && level->wanted < run->grain / 4)
        make_attempts(run, 1, level->wanted);
    if (!is_done(run))
        make_attempts(run, run->job->threads, UINT64_MAX);
}

// Once the levels before it are over.
static void deliver_held(request_run *run) {
    for (attempt_block *block = run->held; run->held_count > 0; run->held_count--, block++) {
        run->job->deliver(run->job->context, &block->rows);
        release(block);
    }
    free(run->held);
    run->held = NULL;
    run->is_foremost = true;
}

// The levels take turns, so that a rare one cannot use up the time of the others. A turn has an
// even share of the time that is left to its round. With no deadline, each level needs only one.
void generate_levels(const generation *job, level_list *levels) {
    request_run *runs = allocate_zeroed(levels->count, sizeof *runs), *end = runs + levels->count;
    double start = clock_seconds();
    where *of_whole_set = job->wanted->condition;
    job->wanted->is_unique = true;
    for (size_t i = 0; i < levels->count; i++)
        runs[i] = (request_run){job, &levels->at[i], start,
                                .grain = gradoku_request_grain(job->wanted->plan.table->variant,
                                                               &levels->at[i].request)};
    for (request_run *foremost = runs, *run = runs; foremost < end;) {
        if (is_done(foremost) || is_over(job)) {
            deliver_held(foremost++);
            continue;
        }
        deliver_held(foremost);
        int sharers = 0;
        for (const request_run *each = run; each < end; each++)
            sharers += !is_done(each);
        if (!is_done(run))
            take_turn(run, (job->deadline - clock_seconds()) / sharers);
        run = run + 1 < end ? run + 1 : foremost;
    }
    job->wanted->condition = of_whole_set;
    free(runs);
}
