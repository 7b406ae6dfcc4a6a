// Sums up files that `rate` wrote, in constant memory. Any fault in one ends the program.
#pragma once

#include "statistics/groups.h"
#include "statistics/rated_row.h"

// Set the first two and an empty `variant`, and zero the rest.
typedef struct {
    const char *by; // The column to group by, or null.
    bool wants_examples;
    statistics totals; // Its columns are those that every file has.
    group_list groups;
    uint64_t rows;

    int64_t variant;     // GRADOKU_EMPTY if no file tells.
    gradoku_order order; // Empty if none has tallies.

    // The rest is the reader's.
    char *order_file, *variant_file; // Where each was first met.
    column_set in_some, not_in_some; // The columns, by the rows that would be counted in them.
    column_set left_out;             // For a value that `rate` never writes.
    bool allows_decimal_comma;
    const char *file;
    uint64_t line;
    char delimiter; // Zero until the file's header is found.
    rated_layout layout;
    size_t by_field;
    csv_row fields;
    buffer unread, scratch, label;
} rated_files;

// Takes the next piece of a file, cut anywhere.
void rated_files_read(rated_files *self, const char *file, span text, bool ends_file);

// Sorts the groups, and drops with a warning any table that cannot be filled in full.
void rated_files_finish(rated_files *self);
