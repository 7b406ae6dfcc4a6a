// Sizes blocks by how long the last one took. Large blocks are the most efficient, but slow ones
// hold back the output and leave threads idle at the end of the input.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// A rating needs the largest to fill the lanes of its rare passes. Lighter work does better in
// blocks that stay in the cache.
enum { SMALLEST_BLOCK = 32, CACHED_BLOCK = 4096, LARGEST_BLOCK = 16384 };

// Seconds since some fixed moment.
double clock_seconds(void);

// Seconds for which this thread has run. Blocks are timed by this, or else a busy machine would get
// small ones, which take longer for each puzzle.
double thread_seconds(void);

// The items for the next block, after `items` took `seconds`. `items_left` is an estimate of the
// input not yet begun, for each thread, or negative if there is none. With `slow_start`,
// each block has a large fixed cost, so smaller ones would only lose time.
size_t next_block_size(size_t items, double seconds, double items_left, bool slow_start);

// The same where one item may take seconds. Blocks may then be of a single item, and grow only by
// steps, since a few quick items say little about the next.
size_t next_wary_block_size(size_t items, double seconds, double items_left);
