// Runs the library's generator on every thread, and takes what it finds through a query, which
// drops repeats too. The puzzles are the first that pass, in the sequence of their attempts.
#pragma once

#include "filter/query.h"

// Steers the request by what the query's condition demands. False, with the reason in `error`, if
// no puzzle can meet both. Otherwise `*rarity` is null, or says why such puzzles are very rare.
bool fit_request(gradoku_request *request, const query *wanted, const char **rarity, buffer *error);

// So many puzzles for one request, which fit_request has seen.
typedef struct {
    gradoku_request request;
    uint64_t wanted;

    // The rest starts zeroed.
    atomic_uint_least64_t found;
    atomic_uint_least64_t attempts, hits; // Of the blocks that ran to their end.
} set_part;

typedef struct {
    query *wanted;
    const crew *crew;
    int threads;
    double deadline; // By clock_seconds.

    void *context;
    gradoku_stop_check *is_interrupted; // Every thread asks this often.
    // The first hears of each block as it is found, and the second gets the blocks part by part.
    // They have the columns that the query needs.
    void (*notice)(void *context, const set_part *part, const rows *block);
    void (*deliver)(void *context, const rows *block);
} generation;

// There are fewer puzzles than are wanted only after an interrupt or the deadline.
void generate_parts(const generation *job, set_part *parts, int count);
