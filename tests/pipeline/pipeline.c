// The pipeline's promises of sequence, bounds and sharing, and the choice of sizes and threads.
#include "pipeline/pipeline.h"

#include "pipeline/pace.h"
#include "process/threads.h"
#include "support/testing.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCKS = 300, ITEMS = 50 };

// Tests start with this many, because LLVM's OpenMP leaks when a team outgrows the first.
enum { MOST_THREADS = 16 };

typedef struct {
    int number;
    atomic_int visits[ITEMS];
} test_block;

// cmocka's assertions are for the main thread only, so the stages count their mistakes.
typedef struct {
    int threads, last, begun, sifted;
    atomic_int ended, mistakes;
} trace;

static bool begin(void *context, void *data, worker *self) {
    trace *run = context;
    *(test_block *)data = (test_block){.number = run->begun++};
    bool runs_far_ahead = run->begun - run->ended > 3 * run->threads && run->last == BLOCKS;
    run->mistakes += runs_far_ahead || self->index >= run->threads;
    return run->begun < BLOCKS;
}

static void visit(void *context, size_t first, size_t end, worker *self) {
    (void)self;
    for (size_t item = first; item < end; item++)
        ((test_block *)context)->visits[item]++;
}

static bool dawdle(void *context, void *data, worker *self) {
    (void)context;
    if (((test_block *)data)->number % 37 == 0)
        usleep(1000);
    pipeline_share(self, ITEMS, 3, visit, data);
    return true;
}

static bool sift(void *context, void *data, worker *self) {
    (void)self;
    trace *run = context;
    run->mistakes += ((test_block *)data)->number != run->sifted;
    return run->sifted++ != run->last;
}

static bool finish(void *context, void *data, worker *self) {
    (void)self;
    trace *run = context;
    test_block *block = data;
    run->mistakes += block->number != run->ended++;
    for (int item = 0; item < ITEMS; item++)
        run->mistakes += block->visits[item] != 1;
    return true;
}

static void check_run(int threads, int last, int blocks_expected) {
    trace run = {.threads = threads, .last = last};
    pipeline_run(
        &(pipeline_plan){
            .stages = {{begin, true}, {dawdle, false}, {NULL, true}, {sift, true}, {finish, true}},
            .context = &run,
            .threads = threads,
            .block_size = sizeof(test_block)},
        &openmp_crew);
    assert_int_equal(run.mistakes, 0);
    assert_int_equal(run.sifted, blocks_expected);
    assert_int_equal(run.ended, blocks_expected);
}

TEST(blocks_keep_their_sequence_and_stay_few) {
    for (int threads = MOST_THREADS; threads > 0; threads /= 2)
        check_run(threads, BLOCKS, BLOCKS);
}

TEST(a_middle_stage_can_end_the_run) {
    for (int threads = MOST_THREADS; threads > 0; threads /= 2)
        for (int last = 0; last < 100; last += 37)
            check_run(threads, last, last + 1);
}

// Each slice waits for the other to start, which it can only do on another thread.
static void meet(void *context, size_t first, size_t end, worker *self) {
    (void)first, (void)end, (void)self;
    trace *run = context;
    run->ended++;
    for (double deadline = clock_seconds() + 30; run->ended < 2 && clock_seconds() < deadline;)
        sched_yield();
    run->mistakes += run->ended < 2;
}

static bool share_and_end(void *context, void *data, worker *self) {
    (void)data;
    pipeline_share(self, 2, 1, meet, context);
    return false;
}

TEST(idle_threads_help_with_a_single_block) {
    trace run = {0};
    pipeline_run(
        &(pipeline_plan){
            .stages = {{share_and_end, true}}, .context = &run, .threads = 2, .block_size = 1},
        &openmp_crew);
    assert_int_equal(run.mistakes, 0);
}

// Whichever slice is not on the thread that shared it shares work of its own.
static void meet_and_share(void *context, size_t first, size_t end, worker *self) {
    trace *runs = context;
    meet(&runs[0], first, end, self);
    if (self->index != runs[0].last)
        pipeline_share(self, 2, 1, meet, &runs[1]);
}

static bool share_twice_and_end(void *context, void *data, worker *self) {
    (void)data;
    ((trace *)context)->last = self->index;
    pipeline_share(self, 2, 1, meet_and_share, context);
    return false;
}

TEST(a_thread_that_waits_for_a_slice_helps_with_it) {
    trace runs[2] = {0};
    pipeline_run(&(pipeline_plan){.stages = {{share_twice_and_end, true}},
                                  .context = runs,
                                  .threads = 2,
                                  .block_size = 1},
                 &openmp_crew);
    assert_int_equal(runs[0].mistakes + runs[1].mistakes, 0);
    assert_int_equal(runs[1].ended, 2);
}

static void give_up_on_item_5(void *context, size_t first, size_t end, worker *self) {
    (void)context, (void)self;
    if (first <= 5 && 5 < end)
        give_up(GRADOKU_ERROR_MEMORY);
}

static bool share_and_go_on(void *context, void *data, worker *self) {
    (void)data;
    pipeline_share(self, 100, 1, give_up_on_item_5, NULL);
    ((trace *)context)->mistakes++;
    return true;
}

static void run_without_end(void *context) {
    pipeline_run(&(pipeline_plan){.stages = {{share_and_go_on, true}},
                                  .context = context,
                                  .threads = ((trace *)context)->threads,
                                  .block_size = 1},
                 &openmp_crew);
}

TEST(a_slice_that_gives_up_ends_its_stage_and_the_whole_run) {
    for (int threads = MOST_THREADS; threads > 0; threads /= 2) {
        trace run = {.threads = threads};
        assert_int_equal(attempt(run_without_end, &run), GRADOKU_ERROR_MEMORY);
        assert_int_equal(run.mistakes, 0);
    }
}

TEST(blocks_of_slow_columns_may_be_single_and_grow_by_steps) {
    assert_int_equal(next_wary_block_size(32, 20, -1), 1);
    assert_in_range(next_wary_block_size(1, 1e-6, -1), 2, 8);
    assert_int_equal(next_wary_block_size(LARGEST_BLOCK, 0.01, -1), LARGEST_BLOCK);
}

TEST(blocks_shrink_when_slow_or_near_the_end) {
    assert_int_equal(next_block_size(32, 0, -1, false), LARGEST_BLOCK);
    assert_int_equal(next_block_size(4096, 100, -1, false), SMALLEST_BLOCK);
    assert_in_range(next_block_size(1000, 1, -1, false), 100, 400);
    assert_in_range(next_block_size(4096, 0.1, 3000, false), 500, 1500);
    assert_int_equal(next_block_size(4096, 0.001, 3000, false), LARGEST_BLOCK);
    assert_int_equal(next_block_size(4000, 1, 3000, true), LARGEST_BLOCK);
}

TEST(the_tightest_cgroup_quota_counts) {
    // A folder has no content.
    static const char *const files[][2] = {
        {"v2", "0::/outer/inner\n"},
        {"v1", "4:cpuset:/outer\n3:cpu,cpuacct:/job\n"},
        {"free", "0::/\n"},
        {"cpu.max", "max 100000\n"},
        {"outer", NULL},
        {"outer/cpu.max", "250000 100000\n"},
        {"outer/inner", NULL},
        {"outer/inner/cpu.max", "800000 100000\n"},
        {"cpu", NULL},
        {"cpu/cpu.cfs_quota_us", "-1\n"},
        {"cpu/job", NULL},
        {"cpu/job/cpu.cfs_quota_us", "5000\n"},
        {"cpu/job/cpu.cfs_period_us", "100000\n"},
    };
    char folder[] = "/tmp/gradoku-cgroup-XXXXXX";
    assert_int_equal(chdir(mkdtemp(folder) ? folder : ""), 0);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        FILE *file = files[i][1] ? fopen(files[i][0], "w") : NULL;
        assert_true(file ? fputs(files[i][1], file) >= 0 && fclose(file) == 0
                         : mkdir(files[i][0], 0700) == 0);
    }
    assert_int_equal(cgroup_cpu_quota("v2", folder), 3);
    assert_int_equal(cgroup_cpu_quota("v1", folder), 1);
    assert_int_equal(cgroup_cpu_quota("free", folder), 0);
    assert_int_equal(cgroup_cpu_quota("missing", folder), 0);
    for (size_t i = COUNT_OF(files); i-- > 0;)
        remove(files[i][0]);
    remove(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_keep_their_sequence_and_stay_few),
        cmocka_unit_test(a_middle_stage_can_end_the_run),
        cmocka_unit_test(idle_threads_help_with_a_single_block),
        cmocka_unit_test(a_thread_that_waits_for_a_slice_helps_with_it),
        cmocka_unit_test(a_slice_that_gives_up_ends_its_stage_and_the_whole_run),
        cmocka_unit_test(blocks_of_slow_columns_may_be_single_and_grow_by_steps),
        cmocka_unit_test(blocks_shrink_when_slow_or_near_the_end),
        cmocka_unit_test(the_tightest_cgroup_quota_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
