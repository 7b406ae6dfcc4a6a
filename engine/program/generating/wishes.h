// The options of `generate`, and the requests that they come to.
#pragma once

#include "jobs/selection.h"
#include "tasks/generation.h"

typedef struct {
    level_list levels;
    bool names_levels; // They come from --level or --levels, and so are more than grades.
    uint64_t total;
    optional_number seed;
    enum { FORMAT_CSV, FORMAT_JSONL, FORMAT_LINE, FORMAT_GRID, FORMAT_HTML } format;
    double time_limit;
    const char *implied_order; // By --hardest, or null.
} wishes;

extern wishes wish;
extern const option_row generate_options[];

// Opens the selection too. It refuses what is impossible, and warns of what is very rare.
void settle_wishes(void);
