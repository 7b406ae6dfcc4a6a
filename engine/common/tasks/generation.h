// Runs the library's generator on every thread, and takes what it finds through a query, which
// drops repeats too. The puzzles are the first that pass, in the sequence of their attempts.
#pragma once

#include "tasks/levels.h"

// Gives each level its request: the `common` one, steered by the level's filter and the query's.
// False, with the reason in `error`, if a filter is wrong or no puzzle can meet it. Otherwise
// `*rarity` is null, or says why some of the puzzles are very rare.
bool fit_levels(level_list *levels, gradoku_request common, const query *wanted,
                const char **rarity, buffer *error);

typedef struct {
    query *wanted;
    const crew *crew;
    int threads;
    double deadline; // By clock_seconds.

    void *context;
    gradoku_stop_check *is_interrupted; // Every thread asks this often.
    // The first hears of each block as it is found, and the second gets the blocks level by level.
    // They have the columns that the query needs.
    void (*notice)(void *context, const set_level *level, const rows *block);
    void (*deliver)(void *context, const rows *block);
} generation;

// There are fewer puzzles than are wanted only after an interrupt or the deadline.
void generate_levels(const generation *job, level_list *levels);
