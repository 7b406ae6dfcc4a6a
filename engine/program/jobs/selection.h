// The table and the query that a command line describes: its columns, and --where, --in, --not-in
// and
// --unique.
#ifndef GRADOKU_JOBS_SELECTION_H
#define GRADOKU_JOBS_SELECTION_H

#include "filter/query.h"
#include "jobs/scan.h"

// It points into itself, and so cannot be copied.
typedef struct {
    const settings *common;
    table *layout;
    engine_pool engines;
    query query;
} selection;

// For the table that `common->table` describes. It needs no column yet. A wrong --where ends the
// program as a wrong command line.
void selection_open(selection *self, const settings *common);
void selection_close(selection *self);

// Reads the files of --in and --not-in. The program ends if one has no puzzle.
void selection_read_lists(selection *self);

// For a table with kept fields, once the reader has met its first record: names those fields, to
// the table and to --where.
void selection_begin(selection *self, const reader *input);

// Makes the rows of a batch from its records, and takes them through query_match.
void selection_match(selection *self, batch *block, worker *thread);

// Tells what each filter dropped.
void selection_print(const selection *self);

#endif
