// Runs the library's generator on every thread, and takes what it finds through the filters into a
// collection. The puzzles are the first that pass, in the sequence of their attempts.
#ifndef GRADOKU_CLI_HARVEST_H
#define GRADOKU_CLI_HARVEST_H

#include "cli/closing.h"
#include "cli/collection.h"
#include "cli/progress.h"
#include "table/seen.h"

#include <stdatomic.h>

// Set the members up to `bar`, and zero the rest. One harvest may serve several requests.
typedef struct {
    collection *set;
    int threads;
    seen_set seen;   // Puzzles not to make. Those that are made join them.
    uint64_t total;  // Of all the requests.
    double deadline; // By clock_seconds.
    progress bar;

    row_counts made;
    atomic_uint_least64_t attempts, hits; // Of the blocks that ran to their end.
} harvest;

// Makes fewer than `wanted` only after a signal or the deadline.
void harvest_run(harvest *job, const gradoku_request *request, uint64_t wanted);

// "hit rate 12%": the share of fresh grids that gave a puzzle.
short_text hit_rate(const harvest *job);

#endif
