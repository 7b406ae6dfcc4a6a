// The puzzles that rows must be among, or must not. Once they have been added, many threads may
// drop rows at once.
#ifndef GRADOKU_FILTER_LISTED_H
#define GRADOKU_FILTER_LISTED_H

#include "columns/rows.h"
#include "filter/seen.h"

// A zeroed set is empty.
typedef struct {
    seen_set forms;
    uint8_t *signatures; // A bit for each that some form has.
} listed_set;

void listed_add(listed_set *listed, const gradoku_grid *canonical_form);
void listed_free(listed_set *listed);

// Keeps the rows that are in the set, even in disguise, or else those that are not. Returns how
// many it dropped.
size_t keep_by_list(const listed_set *listed, bool if_listed, rows *block, worker *self);

#endif
