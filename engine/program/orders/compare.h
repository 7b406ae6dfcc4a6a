// Rates a corpus by each order of a list, and counts and times the work.
#pragma once

#include "orders/contenders.h"
#include "pipeline/engines.h"

// Puzzles held in memory, each with its only solution.
typedef struct {
    gradoku_grid *puzzles, *solutions;
    size_t count;
} corpus;

// At most `count` puzzles, from `first` on. They are not copied.
corpus corpus_slice(corpus whole, size_t first, size_t count);

typedef struct {
    engine_pool *engines;
    int threads;
    size_t repeats;  // Timed ones. With none, there are only counts.
    bool per_pass;   // Whether to count and time each pass too.
    double deadline; // By clock_seconds, or zero.
    // May be null. Told how many ratings were made since it was last called.
    void (*on_progress)(uint64_t ratings, double fraction);
} comparison;

// False if the deadline came first, which leaves the figures meaningless.
bool compare_orders(const comparison *how, corpus puzzles, contender_list *orders);

// The first of the puzzles: all, a quarter, a sixteenth and so on, as many as the order can rate
// in about that many seconds. It spends no more than that on finding out.
corpus affordable_part(engine_pool *engines, const gradoku_order *order, corpus puzzles,
                       double seconds);
