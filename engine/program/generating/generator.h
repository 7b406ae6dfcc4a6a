// The state of `generate`, and its parts: the options, where the puzzles go, and what a user is
// shown meanwhile.
#pragma once

#include "arranging/sorting.h"
#include "jobs/closing.h"
#include "jobs/selection.h"
#include "output/progress.h"
#include "tasks/generation.h"

// So many puzzles of each grade, which may be GRADOKU_ANY. At first a request has only its grade.
typedef struct {
    set_part parts[GRADOKU_BEYOND + 1];
    int count;
    uint64_t total;
} mixture;

typedef struct {
    settings common;
    gradoku_request request; // Its order and seed are filled in later.
    optional_number number, seed;
    mixture mix;
    bool minimal;
    enum { FORMAT_CSV, FORMAT_JSONL, FORMAT_LINE, FORMAT_GRID, FORMAT_HTML } format;
    double time_limit;
    short_text se_range; // As a condition for --where; empty if none was given.

    selection chosen;
    key_columns sort;
    sorted_rows sorted; // Puzzles that must be sorted, or have their answers at the back.
    uint64_t written;

    progress bar;
    row_counts made;
    const set_part *latest; // The part that had the last block, and when it last found a puzzle.
    double last_find;
    int notices; // Of finding nothing.
} generator;

extern const option_row generate_option_rows[];

// The hooks of tasks/generation.h, with a generator as their context.
void prepare_puzzles(void *context, rows *block, buffer *text, worker *self);
void watch_block(void *context, const set_part *part, const rows *block);
void collect_puzzles(void *context, const rows *block, span text);

void write_held_puzzles(generator *job);

// "hit rate 12%": the share of fresh grids that gave a puzzle. Empty before any block has ended.
short_text hit_rate(const mixture *mix);
