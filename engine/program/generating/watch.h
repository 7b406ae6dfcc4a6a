// What a user is shown while puzzles are generated.
#ifndef GRADOKU_GENERATING_WATCH_H
#define GRADOKU_GENERATING_WATCH_H

#include "jobs/closing.h"
#include "output/progress.h"
#include "tasks/generation.h"

// Set the members up to `bar`, and zero the rest.
typedef struct {
    const settings *common;
    const set_part *parts;
    int part_count;
    progress bar;

    row_counts made;
    const set_part *latest; // The part that had the last block, and when it last found a puzzle.
    double last_find;
    int notices; // Of finding nothing.
} generation_watch;

uint64_t total_wanted(const generation_watch *watch);

// Takes each block as it is found.
void watch_block(generation_watch *watch, const set_part *part, const rows *block);

// "hit rate 12%": the share of fresh grids that gave a puzzle. Empty before any block has ended.
short_text hit_rate(const generation_watch *watch);

#endif
