// The table and the query that a command line describes: its columns, and --where, --in, --not-in
// and --unique.
#pragma once

#include "jobs/scan.h"
#include "tables/format.h"

// It points into itself, and so cannot be copied.
typedef struct {
    const settings *common;
    table *layout;
    engine_pool engines;
    query query;
    output *out; // These two are for a command that writes the table.
    row_format *format;
} selection;

// For the table of that kind that `common->table` describes. It needs no column yet. A wrong
// --where ends the program as a wrong command line.
void selection_open(selection *self, settings *common, const table_kind *kind);

// The same, but it also opens the table's output and reads the lists.
void selection_open_to_write(selection *self, settings *common, const table_kind *kind);

// Reads the files of --in and --not-in. The program ends if one has no puzzle.
void selection_read_lists(selection *self);

// For a table with kept fields, once the reader has met its first record: names those fields, to
// the table and to --where.
void selection_begin(selection *self, const reader *input);

// After that: needs the columns that are written, and writes their header.
void selection_write_header(selection *self);

// Tells what each filter dropped.
void selection_print(const selection *self);
