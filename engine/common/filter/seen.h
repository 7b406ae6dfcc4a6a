// A set of grids. It holds the grids themselves, not hashes of them, so
// it never takes one for another; and it needs at most 56 bytes for each, even as it grows.
#pragma once

#include "idioms.h"

// A zeroed set is empty.
typedef struct {
    struct packed_grid *grids;
    uint64_t *slots;
    size_t count, capacity, slot_count;
} seen_set;

void seen_free(seen_set *seen);

// Returns whether the grid is new. Its blanks must be '.'.
bool seen_add(seen_set *seen, const gradoku_grid *grid);
bool seen_has(const seen_set *seen, const gradoku_grid *grid);
