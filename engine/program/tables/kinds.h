// The tables of the commands, and the columns that come from the records of their input.
#pragma once

#include "columns/rows.h"
#include "input/records.h"

// Starts a block whose `source` is these records.
void rows_adopt_records(rows *block, const fill_plan *plan, record_block *source);

static inline const record *record_of(const rows *block, size_t row) {
    return &((const record_block *)block->source)->records[row];
}

extern const own_column file_column, line_column;
extern const own_column kept_column; // It stands for every kept field.

extern const table_kind rated_table, generated_table, solved_table, counted_table;

// As rated_table, where each record's first fields stand for its file and line, and are not kept.
extern const table_kind shard_table;
enum { SHARD_FILE, SHARD_LINE, SHARD_SOURCE_FIELDS };

// A cluster's shards have commas between their fields, whatever the input had. So a last field of
// this name, which is not kept, is filled where a record's own file allowed decimal commas.
#define DECIMAL_COMMA_MARK "gradoku_decimal_comma"
extern const own_column marked_kept_column;
