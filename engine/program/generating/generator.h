// The parts of `generate`: its options, and what a user is shown while it runs.
#pragma once

#include "jobs/selection.h"
#include "tasks/generation.h"

// What the options come to.
typedef struct {
    set_part parts[GRADOKU_BEYOND + 1]; // One for each grade of --mix, or else just one.
    int part_count;
    uint64_t total;
    optional_number seed;
    enum { FORMAT_CSV, FORMAT_JSONL, FORMAT_LINE, FORMAT_GRID, FORMAT_HTML } format;
    double time_limit;
    bool takes_full_order; // Since the usual one lacks the pass of --hardest.
} wishes;

extern wishes wish;
extern const option_row generate_options[];
void set_generate_defaults(void);

// Opens the selection too. It refuses what is impossible, and warns of what is very rare.
void settle_wishes(void);

// The second is the `notice` of tasks/generation.h. The third returns how many were made.
void start_watch(void);
void watch_block(void *context, const set_part *part, const rows *block);
uint64_t end_watch(void);

// The closing summary. `partial` is null, or the file that holds an incomplete set.
void tell_of_made(uint64_t seed, const char *partial);
