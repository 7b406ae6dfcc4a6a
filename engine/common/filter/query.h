// What one job wants of a table: the rows that pass its filters, and the columns that it needs of
// them. Each filter runs as early as it can, so that no work is spent on the rows that it drops.
#pragma once

#include "filter/likeness.h"
#include "filter/seen.h"
#include "filter/where.h"

#include <stdatomic.h>

// The puzzles that rows must be among, or must not. A zeroed set is empty. Once they have been
// added, many threads may drop rows at once.
typedef struct {
    seen_set forms;
    uint8_t *signatures; // A bit for each that some form has.
} listed_set;

// Takes the canonical form of a likeness.
void listed_add(listed_set *listed, const gradoku_grid *canonical_form);

// A row must be in the first list, and must not be in the second.
enum { LIST_IN, LIST_NOT_IN, LIST_COUNT };

typedef struct {
    bool is_used;
    listed_set puzzles;
    _Atomic uint64_t dropped;
} list_filter;

// Set the plan's table and engines, and any filters. The rest starts zeroed.
typedef struct {
    fill_plan plan;
    where *condition; // May be null. It must be bound before any columns are needed.
    list_filter lists[LIST_COUNT];
    bool is_unique;
    sameness same_by; // For that, and for the lists.

    seen_set seen;
    _Atomic uint64_t unmatched, bounded; // Dropped rows; see where_losses.
    uint64_t repeats;
    atomic_bool status_drops_little; // In the latest block.
} query;

void query_free(query *self);

// Completes the plan, for a job that needs just these columns. No block may be in hand.
void query_need(query *self, column_set needed);

// The two steps for a block. The second takes blocks in sequence, and only `is_unique` needs it.
// Rows beyond the `most` that are wanted are dropped, and not remembered.
void query_match(query *self, rows *block, worker *thread);
void query_sift(query *self, rows *block, uint64_t most);
