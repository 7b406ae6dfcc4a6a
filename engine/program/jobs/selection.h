// The table and the query that the command line describes: its columns, --where, --in, --not-in,
// --unique and --sort.
#pragma once

#include "arranging/sorting.h"
#include "jobs/closing.h"
#include "tables/format.h"
#include "tables/kinds.h"

typedef struct {
    table *layout;
    engine_pool engines;
    query query;
    key_columns sort;
    sorted_rows sorted; // For a command that holds its rows back.
    output *out;        // These two are for one that writes the table.
    row_format *format;
} selection;

extern selection chosen;

// For a table of that kind. A wrong --where ends the program as a wrong command line.
void open_selection(const table_kind *kind);

// The same, but it also opens the table's output and reads the lists.
void open_selection_to_write(const table_kind *kind);

// Reads the files of --in and --not-in. The program ends if one has no puzzle.
void read_lists(void);

// Once the reader, if there is one, has met its first record and so named the kept fields: needs
// these columns, and those that are sorted by or written, and writes any header.
void complete_selection(const reader *input, column_set needed);

// A scan's `finish`, for blocks whose text is rows to be sorted.
batch_hook hold_for_sorting;

// Tells what each filter dropped.
void print_dropped(void);
