#include "cli/harvest.h"

#include "batch/pace.h"
#include "io/exit.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

// A block of attempts ends in a tail that leaves lanes idle, so large blocks are the faster. But a
// signal or the time limit has to wait for those in hand.
enum { FEWEST_ATTEMPTS = 128, MOST_ATTEMPTS = 16384 };
static const double block_seconds = 0.5;

static const double first_notice_seconds = 5;

typedef struct {
    uint64_t first;
    size_t attempts;
    gradoku_grid *puzzles;
    size_t capacity;
    rows rows;
    buffer text;
} attempt_block;

typedef struct {
    harvest *job;
    const gradoku_request *request;
    uint64_t wanted;
    gradoku_generator **generators; // By worker.
    // Each of these is written by one stage, and read by `plan` too.
    uint64_t planned;
    atomic_uint_least64_t sifted, found;
    atomic_size_t affordable; // Attempts in block_seconds.
    double last_find, notice_seconds;
} reaping;

static size_t block_size(const reaping *run) {
    double sifted = (double)run->sifted, found = (double)run->found;
    double needed = ((double)run->wanted - found) * (sifted + 1) / (found + 1);
    double unplanned = needed - ((double)run->planned - sifted);
    double size = fmin(1.05 * unplanned / run->job->threads, (double)run->affordable);
    return (size_t)fmax(size, FEWEST_ATTEMPTS);
}

static bool plan(void *context, void *data, worker *self) {
    (void)self;
    reaping *run = context;
    attempt_block *block = data;
    bool go_on = !pending_signal() && clock_seconds() < run->job->deadline;
    block->first = run->planned;
    block->attempts = go_on ? block_size(run) : 0;
    run->planned += block->attempts;
    return go_on;
}

static bool work(void *context, void *data, worker *self) {
    reaping *run = context;
    attempt_block *block = data;
    table *layout = run->job->set->layout;
    gradoku_generator **generator = &run->generators[self->index];
    if (!*generator)
        check_library(
            gradoku_generator_new(engine_for(&layout->engines, self), run->request, generator));
    // Room for a row even in the empty last block, which may be the first.
    size_t room = block->attempts + 1;
    block->puzzles = grow_array(block->puzzles, &block->capacity, room, sizeof(gradoku_grid));
    rows_adopt(&block->rows, layout, block->puzzles, room);

    double start = clock_seconds();
    check_library(gradoku_generate(*generator, block->first, block->attempts, block->puzzles,
                                   block->rows.ratings, block->rows.solutions, &block->rows.count));
    rows_apply_where(&block->rows, self);
    rows_compute(&block->rows, COLUMN_CANONICAL, self);
    double seconds = clock_seconds() - start + 1e-6;
    run->affordable =
        (size_t)fmin((double)block->attempts * block_seconds / seconds, MOST_ATTEMPTS);
    return true;
}

// A run that finds nothing says so, at ever longer intervals.
static void notice_drought(reaping *run, bool found_any) {
    double now = clock_seconds();
    if (found_any) {
        run->last_find = now;
    } else if (now - run->last_find >= run->notice_seconds) {
        say("no puzzle in the last %s, and %s from %s grids in all; the request is very rare or "
            "impossible%s",
            duration(now - run->last_find).text, grouped(run->found).text,
            grouped(run->sifted).text,
            run->job->set->layout->where
                ? " (--where filters puzzles, but does not steer the search)"
                : "");
        run->notice_seconds *= 2;
    }
}

static bool sift(void *context, void *data, worker *self) {
    (void)self;
    reaping *run = context;
    attempt_block *block = data;
    seen_drop_rows(&run->job->seen, &block->rows, true);
    uint64_t missing = run->wanted - run->found, attempts = block->attempts;
    if (block->rows.count > missing) {
        attempts = attempts * missing / block->rows.count;
        block->rows.count = missing;
    }
    run->found += block->rows.count;
    run->sifted += attempts;
    notice_drought(run, block->rows.count > 0);
    return run->found < run->wanted;
}

static bool format(void *context, void *data, worker *self) {
    attempt_block *block = data;
    collection_prepare(((reaping *)context)->job->set, &block->rows, &block->text, self);
    return true;
}

static bool emit(void *context, void *data, worker *self) {
    (void)self;
    reaping *run = context;
    harvest *job = run->job;
    attempt_block *block = data;
    collection_add(job->set, &block->rows, buffer_span(&block->text));
    count_rows(&job->made, &block->rows);
    double hit_rate = 100 * (double)run->found / fmax((double)run->sifted, 1);
    progress_update(&job->bar, job->made.rows, (double)job->made.rows / (double)job->total,
                    short_printf("hit rate %s%%", rounded(hit_rate).text).text);
    return true;
}

static void release(void *data) {
    attempt_block *block = data;
    free(block->puzzles);
    rows_free(&block->rows);
    buffer_free(&block->text);
}

void harvest_run(harvest *job, const gradoku_request *request, uint64_t wanted) {
    if (wanted == 0)
        return;
    reaping run = {job,
                   request,
                   wanted,
                   allocate_zeroed((size_t)job->threads, sizeof(gradoku_generator *)),
                   .last_find = clock_seconds(),
                   .notice_seconds = first_notice_seconds};
    pipeline_plan stages = {
        .stages = {{plan, true}, {work, false}, {sift, true}, {format, false}, {emit, true}},
        .context = &run,
        .threads = job->threads,
        .block_size = sizeof(attempt_block),
        .release = release,
    };
    if (!pipeline_run(&stages))
        fail("out of memory");
    for (int i = 0; i < job->threads; i++)
        gradoku_generator_free(run.generators[i]);
    free(run.generators);
    job->attempts += run.sifted;
}
