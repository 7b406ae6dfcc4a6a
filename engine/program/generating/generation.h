// Runs the library's generator on every thread, and takes what it finds through the filters into a
// collection. The puzzles are the first that pass, in the sequence of their attempts.
#ifndef GRADOKU_GENERATING_GENERATION_H
#define GRADOKU_GENERATING_GENERATION_H

#include "generating/collection.h"
#include "jobs/closing.h"
#include "jobs/filters.h"
#include "output/progress.h"

#include <stdatomic.h>

// Set the members up to `bar`, and zero the rest.
typedef struct {
    collection *set;
    int threads;
    filters *sieve;  // It drops repeats too.
    uint64_t total;  // Of all the requests.
    double deadline; // By clock_seconds.
    progress bar;

    row_counts made;
    atomic_uint_least64_t attempts, hits; // Of the blocks that ran to their end.
} generation;

typedef struct {
    gradoku_request request;
    uint64_t wanted;
} set_part;

// The collection gets the parts in this sequence. It gets fewer than are wanted only after a signal
// or the deadline.
void generate_parts(generation *job, const set_part *parts, int count);

// "hit rate 12%": the share of fresh grids that gave a puzzle.
short_text hit_rate(const generation *job);

#endif
