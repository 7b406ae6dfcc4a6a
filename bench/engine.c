// Search, whole ratings, and each pass on the boards that a rating brings to it.
#include "idioms.h"
#include "pipeline/pace.h"
#include "process/exit.h"
#include "suites.h"

#include <stdio.h>
#include <stdlib.h>

// Enough to reach a costly pass some hundreds of times when only singles stand before it.
enum { PUZZLES_AFTER_SINGLES = 256 };

static gradoku_rating ratings[LARGEST_BLOCK];
static gradoku_outcome outcomes[LARGEST_BLOCK];
static int64_t numbers[LARGEST_BLOCK];
static gradoku_grid solutions[LARGEST_BLOCK];

// The engine gets blocks of the size that the program gives it, since that decides how full the
// lanes are.
static size_t block_at(size_t first, size_t count) {
    return count - first < LARGEST_BLOCK ? count - first : LARGEST_BLOCK;
}

static void require_ok(gradoku_status status, size_t index) {
    if (status != GRADOKU_OK)
        fail("puzzle %zu of the corpus has status %s", index + 1, gradoku_status_name(status));
}

static gradoku_order order_named(const char *text) {
    gradoku_order order;
    if (gradoku_order_parse(text, &order, NULL) != GRADOKU_SUCCESS)
        fail("no such order: %s", text);
    return order;
}

static void rate_all(const workload *load, const gradoku_order *order,
                     gradoku_pass_profile *profile) {
    for (size_t first = 0; first < load->count; first += LARGEST_BLOCK) {
        const gradoku_grid *puzzles = load->puzzles + first;
        size_t count = block_at(first, load->count);
        if (profile) {
            gradoku_solve(load->engine, 1, puzzles, count, outcomes, solutions);
            gradoku_array rounds = {GRADOKU_COLUMN_ROUNDS, .values = numbers};
            gradoku_fill_batch(load->engine,
                               &(gradoku_batch){puzzles, count, .order = order, .profile = profile},
                               &rounds, 1);
        } else {
            gradoku_rate(load->engine, order, puzzles, count, ratings, NULL);
        }
        for (size_t i = 0; i < count; i++)
            require_ok(profile ? outcomes[i].status : ratings[i].status, first + i);
    }
}

static void time_search(bench_state *state, const void *context, int limit) {
    const workload *load = context;
    while (bench_running(state)) {
        for (size_t first = 0; first < load->count; first += LARGEST_BLOCK) {
            size_t count = block_at(first, load->count);
            gradoku_solve(load->engine, (uint64_t)limit, load->puzzles + first, count, outcomes,
                          solutions);
            for (size_t i = 0; i < count; i++)
                require_ok(outcomes[i].status, first + i);
        }
    }
    bench_set_items(state, load->count);
}

static const char *const order_names[] = {"singles", "basics", "standard"};

static void time_rating(bench_state *state, const void *context, int order_index) {
    const workload *load = context;
    gradoku_order order = order_named(order_names[order_index]);
    while (bench_running(state))
        rate_all(load, &order, NULL);
    bench_set_items(state, load->count);
}

static gradoku_pass_profile profile_pass(const workload *load, const gradoku_order *order,
                                         int pass) {
    gradoku_pass_profile profile[GRADOKU_MAX_PASSES] = {0};
    rate_all(load, order, profile);
    return profile[pass];
}

// An item is one try of the pass on one puzzle.
static void time_pass(bench_state *state, const void *context, int pass) {
    workload load = *(const workload *)context;
    gradoku_order standard = order_named("standard");
    gradoku_order early = {3, {GRADOKU_HIDDEN_SINGLE, GRADOKU_NAKED_SINGLE, (uint8_t)pass}};
    gradoku_pass_profile found = {0};
    while (bench_running(state)) {
        found = profile_pass(&load, &standard, pass);
        if (found.tried == 0 && pass > GRADOKU_NAKED_SINGLE) {
            bench_set_label(state, "straight after singles, as the standard order never tries it");
            load.count = load.count < PUZZLES_AFTER_SINGLES ? load.count : PUZZLES_AFTER_SINGLES;
            found = profile_pass(&load, &early, pass);
        }
        bench_set_seconds(state, 1e-9 * (double)found.ns);
    }
    if (found.tried == 0)
        return;
    bench_set_items(state, found.tried);
    bench_set_counter(state, "tries_a_puzzle", (double)found.tried / (double)load.count);
    bench_set_counter(state, "occupancy", (double)found.tried / (double)found.lanes_paid);
}

void add_engine_benchmarks(const workload *load) {
    char name[48];
    bench_add(name_with_isa("search", load), time_search, load, 1);
    for (int i = 0; i < (int)(sizeof order_names / sizeof *order_names); i++) {
        snprintf(name, sizeof name, "rate/%s", order_names[i]);
        bench_add(name_with_isa(name, load), time_rating, load, i);
    }
    for (int pass = 0; pass < GRADOKU_PASS_COUNT; pass++) {
        snprintf(name, sizeof name, "pass/%s", gradoku_pass_name((gradoku_pass)pass));
        bench_add_self_timed(name_with_isa(name, load), time_pass, load, pass);
    }
}
