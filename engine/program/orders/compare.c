// The corpus is cut into blocks, and every order rates one block before any goes on to the next. So
// whatever disturbs the machine falls on all of them alike. The first lap over the corpus counts
// and warms up; the others are timed.
#include "orders/compare.h"

#include "idioms.h"
#include "pipeline/pace.h"
#include "process/threads.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { PROFILE_RUNS = 3 };

typedef struct {
    const comparison *how;
    corpus puzzles;
    contender_list *orders;
    size_t blocks, task_count, tasks_begun, tasks_done;
    double *seconds; // By order, then by repeat.
    atomic_bool late;
} contest;

// The columns of one block under one order. Every status is GRADOKU_OK, which is zero.
typedef struct {
    int64_t statuses[CACHED_BLOCK], grades[CACHED_BLOCK], rounds[CACHED_BLOCK];
} block_ratings;

// One lap of one block.
typedef struct {
    size_t lap, block;
    corpus puzzles;
    block_ratings ratings, reference;
} task;

corpus corpus_slice(corpus whole, size_t first, size_t count) {
    return (corpus){whole.puzzles + first, whole.solutions + first,
                    MIN(count, whole.count - first)};
}

// Returns the seconds taken.
static double rate(gradoku_engine *engine, const gradoku_order *order, corpus puzzles,
                   block_ratings *ratings, gradoku_pass_profile *profile) {
    const gradoku_array arrays[] = {
        {GRADOKU_COLUMN_STATUS, .known = true, .values = ratings->statuses},
        {GRADOKU_COLUMN_SOLUTION, .known = true, .values = puzzles.solutions},
        {GRADOKU_COLUMN_GRADE, .values = ratings->grades},
        {GRADOKU_COLUMN_ROUNDS, .values = ratings->rounds}};
    gradoku_batch batch = {puzzles.puzzles, puzzles.count, .order = order, .profile = profile};
    gradoku_engine_share_with(engine, NULL, NULL); // Only this thread's time is counted.
    double start = thread_seconds();
    check_library(gradoku_fill_batch(engine, &batch, arrays, COUNT_OF(arrays)));
    return thread_seconds() - start;
}

static bool begin_task(void *context, void *data, worker *self) {
    (void)self;
    contest *job = context;
    task *next = data;
    next->lap = job->tasks_begun / job->blocks;
    next->block = job->tasks_begun++ % job->blocks;
    next->puzzles = corpus_slice(job->puzzles, next->block * CACHED_BLOCK, CACHED_BLOCK);
    return job->tasks_begun < job->task_count && !job->late;
}

// Passes are timed by the wall clock, the only one cheap enough to read so often. Keeping the least
// of a few runs leaves out the moments when the thread had no CPU.
static void profile(gradoku_engine *engine, const gradoku_order *order, corpus puzzles,
                    block_ratings *ratings, gradoku_pass_profile *of_pass) {
    for (int run = 0; run < PROFILE_RUNS; run++) {
        gradoku_pass_profile latest[GRADOKU_PASS_COUNT] = {0};
        rate(engine, order, puzzles, ratings, latest);
        for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
            if (run == 0 || latest[pass].ns < of_pass[pass].ns)
                of_pass[pass] = latest[pass];
    }
}

static void add_counts(order_counts *counts, const task *work, const block_ratings *ratings,
                       const gradoku_pass_profile *of_pass) {
    for (size_t i = 0; i < work->puzzles.count; i++) {
        int64_t gap = ratings->rounds[i] - work->reference.rounds[i];
        counts->finished += ratings->grades[i] != GRADOKU_BEYOND;
        counts->rounds += (uint64_t)ratings->rounds[i];
        counts->regraded += ratings->grades[i] != work->reference.grades[i];
        counts->moved[work->reference.grades[i]][ratings->grades[i]]++;
        counts->squared_gaps += (uint64_t)(gap * gap);
    }
    for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++) {
        counts->of_pass[pass].tried += of_pass[pass].tried;
        counts->of_pass[pass].fired += of_pass[pass].fired;
        counts->of_pass[pass].deductions += of_pass[pass].deductions;
        counts->of_pass[pass].ns += of_pass[pass].ns;
    }
}

static void count_order(const contest *job, task *work, size_t index, gradoku_engine *engine) {
    contender *entry = &job->orders->at[index];
    block_ratings *ratings = index == 0 ? &work->reference : &work->ratings;
    gradoku_pass_profile of_pass[GRADOKU_PASS_COUNT] = {0};
    if (job->how->per_pass)
        profile(engine, &entry->order, work->puzzles, ratings, of_pass);
    else
        rate(engine, &entry->order, work->puzzles, ratings, NULL);
#pragma omp critical(contest)
    add_counts(&entry->counts, work, ratings, of_pass);
}

// The order that goes first finds the caches cold, so they take turns at it.
static void time_order(const contest *job, task *work, size_t turn, gradoku_engine *engine) {
    size_t index = (turn + work->lap + work->block) % job->orders->count;
    double taken = rate(engine, &job->orders->at[index].order, work->puzzles, &work->ratings, NULL);
#pragma omp atomic
    job->seconds[index * job->how->repeats + work->lap - 1] += taken;
}

static bool run_task(void *context, void *data, worker *self) {
    contest *job = context;
    task *work = data;
    gradoku_engine *engine = engine_for(job->how->engines, self);
    for (size_t turn = 0; turn < job->orders->count && !job->late; turn++) {
        if (job->how->deadline > 0 && clock_seconds() > job->how->deadline)
            job->late = true;
        else if (work->lap == 0)
            count_order(job, work, turn, engine);
        else
            time_order(job, work, turn, engine);
    }
#pragma omp critical(contest)
    if (job->how->on_progress)
        job->how->on_progress(work->puzzles.count * job->orders->count,
                              (double)++job->tasks_done / (double)job->task_count);
    return true;
}

static int ascending(const void *one, const void *other) {
    double first = *(const double *)one, second = *(const double *)other;
    return (first > second) - (first < second);
}

static double quantile(const double *sorted, size_t count, double fraction) {
    double place = fraction * (double)(count - 1);
    double below = sorted[(size_t)floor(place)], above = sorted[(size_t)ceil(place)];
    return below + (above - below) * (place - floor(place));
}

// Sorts the values, and returns their interquartile range.
static double spread_of(double *values, size_t count) {
    qsort(values, count, sizeof *values, ascending);
    return quantile(values, count, 0.75) - quantile(values, count, 0.25);
}

static void sum_up_times(const contest *job, size_t index) {
    contender *entry = &job->orders->at[index];
    size_t repeats = job->how->repeats;
    double *ns = allocate_zeroed(2 * repeats, sizeof *ns), *gaps = ns + repeats;
    double scale = 1e9 / (double)job->puzzles.count;
    for (size_t repeat = 0; repeat < repeats; repeat++) {
        ns[repeat] = scale * job->seconds[index * repeats + repeat];
        gaps[repeat] = ns[repeat] - scale * job->seconds[repeat];
    }
    entry->gap_spread = spread_of(gaps, repeats);
    entry->ns_spread = spread_of(ns, repeats);
    entry->ns = quantile(ns, repeats, 0.5);
    free(ns);
}

bool compare_orders(const comparison *how, corpus puzzles, contender_list *orders) {
    contest job = {how, puzzles, orders,
                   .blocks = (puzzles.count + CACHED_BLOCK - 1) / CACHED_BLOCK,
                   .seconds = allocate_zeroed(orders->count * (how->repeats + 1), sizeof(double))};
    job.task_count = job.blocks * (how->repeats + 1);
    orders->puzzles = puzzles.count;
    for (size_t index = 0; index < orders->count; index++)
        orders->at[index].counts = (order_counts){0};
    pipeline_plan stages = {
        {{begin_task, true}, {run_task, false}}, &job, how->threads, .block_size = sizeof(task)};
    pipeline_run(&stages, &openmp_crew);
    for (size_t index = 0; index < orders->count && how->repeats > 0; index++)
        sum_up_times(&job, index);
    free(job.seconds);
    return !job.late;
}

corpus affordable_part(engine_pool *engines, const gradoku_order *order, corpus puzzles,
                       double seconds) {
    gradoku_engine *engine = engine_for(engines, &(worker){0});
    static block_ratings unused;
    int shift = 0;
    while (puzzles.count >> shift >= 16)
        shift += 2;
    for (; shift > 0; shift -= 2) {
        size_t count = puzzles.count >> shift;
        corpus probe = corpus_slice(puzzles, 0, MIN(count, CACHED_BLOCK));
        double each = rate(engine, order, probe, &unused, NULL) / (double)probe.count;
        if (4 * (double)count * each > seconds)
            break;
    }
    return corpus_slice(puzzles, 0, puzzles.count >> shift);
}
