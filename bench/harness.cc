#include "harness.h"

#include <benchmark/benchmark.h>

struct bench_state {
    benchmark::State &library;
};

static benchmark::internal::Benchmark *add(const char *name, bench_function *run,
                                           const void *context, int argument) {
    auto body = [=](benchmark::State &library) {
        bench_state state = {library};
        run(&state, context, argument);
    };
    return benchmark::RegisterBenchmark(name, body)->Unit(benchmark::kMicrosecond);
}

void bench_initialize(int *argc, char **argv) {
    benchmark::Initialize(argc, argv);
}

void bench_add(const char *name, bench_function *run, const void *context, int argument) {
    add(name, run, context, argument);
}

void bench_add_self_timed(const char *name, bench_function *run, const void *context,
                          int argument) {
    add(name, run, context, argument)->UseManualTime()->Iterations(1);
}

bool bench_run_all(void) {
    size_t matched = benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return matched > 0;
}

bool bench_running(bench_state *state) {
    benchmark::ClobberMemory();
    return state->library.KeepRunning();
}

void bench_set_seconds(bench_state *state, double seconds) {
    state->library.SetIterationTime(seconds);
}

void bench_set_items(bench_state *state, size_t items_an_iteration) {
    state->library.SetItemsProcessed(state->library.iterations() *
                                     static_cast<int64_t>(items_an_iteration));
}

void bench_set_counter(bench_state *state, const char *name, double value) {
    state->library.counters[name] = value;
}

void bench_set_label(bench_state *state, const char *label) {
    state->library.SetLabel(label);
}
