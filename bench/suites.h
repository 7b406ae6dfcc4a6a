// The groups of benchmarks, and what they work on.
#pragma once

#include "gradoku.h"
#include "harness.h"

// Puzzles that each have one solution, and the engine for one instruction set.
typedef struct {
    gradoku_grid *puzzles;
    size_t count;
    gradoku_engine *engine;
} workload;

// "NAME/ISA", valid until the next call.
const char *name_with_isa(const char *name, const workload *load);

void add_engine_benchmarks(const workload *load);
void add_text_benchmarks(const workload *load);

void add_lane_benchmarks_portable(const workload *load);
void add_lane_benchmarks_avx2(const workload *load);
void add_lane_benchmarks_avx512(const workload *load);
void add_lane_benchmarks_gfni(const workload *load);
