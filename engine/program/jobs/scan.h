// Takes every record of a command's inputs through the pipeline, and writes what the command makes
// of them in input order. It shows progress and the messages about bad records.
#pragma once

#include "filter/query.h"
#include "options/settings.h"
#include "output/output.h"

typedef struct {
    record_block input; // May be empty. The command can add remarks to it.
    uint64_t first;     // The records before it, with any that were skipped.
    rows rows;          // Those of the records, if the plan has a query.
    buffer text;        // What the command wants written. It starts empty.
    size_t rows_done;   // From zero, for a command that leaves some rows to `finish`.
} batch;

typedef void batch_hook(void *context, batch *block, worker *self);

// Any hook may be null. Each block meets them in this sequence.
typedef struct {
    const settings *settings;
    output *out; // May be null.
    void *context;
    // Called once, when the first record is known and before any is worked on.
    void (*begin)(void *context, const reader *input);
    batch_hook *work;   // On many blocks at once.
    batch_hook *finish; // In input order, once the block's text is written. It may write more.
    // May be null. The records become its rows, and pass through it before `work`. Blocks and
    // progress allow for its slow columns.
    query *query;
} scan_plan;

typedef struct {
    uint64_t records, skipped_lines;
    double seconds;
} scan_result;

// If an input fails, the records before the fault are dealt with, and then the program exits.
scan_result scan_records(const scan_plan *plan);

// How many times the run so far has told of what may be a puzzle, but is in no row.
uint64_t count_unread(void);

// As scan_records, for records that are in memory. `supply` is as reader_next, and `most` is how
// many the block should hold. `begin` is not called, and the query drops none of them.
typedef bool record_supply(void *context, record_block *block, size_t most);
scan_result scan_supplied(const scan_plan *plan, record_supply *supply);

// Adds a remark that names two clashing clues of a row.
void remark_on_conflict(batch *block, size_t row, worker *self);

// Adds one that says why a row is not `ok`, unless the reader has said so already.
void remark_on_failure(batch *block, size_t row, worker *self);
