// What the commands that write a row for each record share: the table, its filters and its output.
#ifndef GRADOKU_JOBS_TABLE_WRITER_H
#define GRADOKU_JOBS_TABLE_WRITER_H

#include "jobs/selection.h"
#include "output/output.h"
#include "tables/format.h"

typedef struct {
    selection chosen;
    output *out;
    row_format *format; // Null until it has begun.
} table_writer;

// For the table that `common->table` describes.
void table_writer_open(table_writer *self, const settings *common);

// Settles the kept fields, once the reader has met its first record, and writes the header.
void table_writer_begin(table_writer *self, const reader *input);

// The second half of that, for a caller that has called selection_begin.
void table_writer_write_header(table_writer *self);

// The caller closes `out`.
void table_writer_free(table_writer *self);

#endif
