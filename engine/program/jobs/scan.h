// Takes every record of an input through the pipeline, and writes what a command makes of them in
// input order. It shows progress and the messages about bad records. One scan runs at a time.
#pragma once

#include "options/settings.h"
#include "output/output.h"

typedef struct {
    uint64_t rows, statuses[GRADOKU_MALFORMED + 1]; // Whether a filter has dropped them or not.
    uint64_t kept, grades[GRADOKU_BEYOND + 1];      // Of the rest.
    uint64_t unmet; // Records that are ok, but of which the command could make nothing.
} row_counts;

// Adds what the filled columns tell.
void count_rows(row_counts *counts, const rows *block, bool with_grades);

typedef struct {
    record_block input; // The command can add remarks to it.
    uint64_t first;     // The records before it, with any that were skipped.
    rows rows;          // These two are the command's to fill, if the plan has no query.
    row_counts counts;
    buffer text;                  // What the command wants written. It starts empty.
    size_t rows_done;             // From zero, for a command that leaves some rows to `finish`.
    worker *worker;               // The one that has it now.
    double seconds, records_left; // The scan sizes its blocks by these.
} batch;

typedef void batch_hook(batch *block);

// Anything may be null. Each block that has records meets the hooks in this sequence.
typedef struct {
    // Called once, when the first record of the input is known and before any is worked on.
    void (*begin)(const reader *input);
    // The records become its rows, pass through it, and get the columns that it needs. Blocks and
    // progress allow for its slow columns.
    query *query;
    batch_hook *work;   // On many blocks at once.
    output *out;        // Gets each block's text, in input order.
    batch_hook *finish; // Just after that. It may write more.

    bool names_conflicts;        // Each gets a remark, even if the query has dropped it.
    const reader_options *input; // In place of the command's operands.
    // The same for records in memory, as reader_next. They meet no `begin` and no filter.
    bool (*supply)(record_block *block, size_t most);
} scan_plan;

typedef struct {
    row_counts counts;
    uint64_t skipped_lines;
    uint64_t unread; // Messages, shown or not, about what may be a puzzle and is in no row.
    double seconds;
} scan_result;

// After an interrupt that was deferred, it ends with the block whose turn it is to be written.
// If an input fails, the records before the fault are dealt with, and then the program exits.
scan_result scan_records(scan_plan plan);

// Adds a remark that says why a row is not `ok`, unless the reader has said so already.
void remark_on_failure(batch *block, size_t row);
