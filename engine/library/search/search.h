// Counts solutions by backtracking. No instruction set or width of lanes shows here.
#pragma once

#include "grid/grid.h"
#include "search/backlog.h"
#include "work/engine.h"

// The candidates that some solutions use once or more, and twice or more: bit 9 * cell + digit.
typedef struct {
    uint64_t once[12], twice[12];
    uint64_t solutions;
} gk_usage;

// `which` lists the puzzles to search, by numbers below JOB_PUZZLES that index the other arrays.
typedef struct {
    const uint16_t *which;
    int count;
    gk_puzzles puzzles;
    const uint16_t *banned; // Optional: a candidate, 9 * cell + digit. Quicker than ruling it out.
    uint64_t limit;
    uint64_t *found;         // Solutions, counted no further than the limit.
    gradoku_grid *solutions; // Optional: one of them.
    gk_usage *usage;         // Optional, and added to. A puzzle that is very slow may miss some.
    // Optional, with a limit of one. Its nodes are searched too, and others may be left in their
    // place. A puzzle that has any there is undecided.
    gk_backlog *backlog;
} gk_search_job;

// One build of the search.
typedef struct gk_search_kernel {
    size_t bytes; // For the engine's `searcher`.
    gradoku_error (*run)(gradoku_engine *engine, const gk_search_job *job);
} gk_search_kernel;

// It fails only by being stopped.
static inline gradoku_error gk_search(gradoku_engine *engine, const gk_search_job *job) {
    return engine->search->run(engine, job);
}

// Finds whether each grid has a solution without its `banned` candidate.
static inline gradoku_error gk_search_without(gradoku_engine *engine, const gradoku_grid *grids,
                                              const uint16_t *banned, int count, uint64_t *found) {
    gk_search_job job = {engine->every_puzzle, count, {grids, NULL}, banned, 1, .found = found};
    return gk_search(engine, &job);
}
