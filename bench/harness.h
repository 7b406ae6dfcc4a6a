// Google Benchmark, for C.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bench_state bench_state;

// Sets up, repeats the work while bench_running, and then reports.
typedef void bench_function(bench_state *state, const void *context, int argument);

// Takes the library's own options out of the command line.
void bench_initialize(int *argc, char **argv);

void bench_add(const char *name, bench_function *run, const void *context, int argument);

// For work that holds its own stopwatch. It runs once, and calls bench_set_seconds.
void bench_add_self_timed(const char *name, bench_function *run, const void *context, int argument);

// False if the filter matched nothing.
bool bench_run_all(void);

bool bench_running(bench_state *state);
void bench_set_seconds(bench_state *state, double seconds);
void bench_set_items(bench_state *state, size_t items_an_iteration);
void bench_set_counter(bench_state *state, const char *name, double value);
void bench_set_label(bench_state *state, const char *label);

#ifdef __cplusplus
}
#endif
