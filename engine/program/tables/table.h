// The layout of a table of results: which fields it has, and which of them are written.
#pragma once

#include "columns/schema.h"
#include "input/reader.h"

typedef struct {
    const table_kind *kind;
    gradoku_variant variant;
    bool marks; // The rows are positions.
    gradoku_isa isa;
    gradoku_order order;
    int64_t limits[GRADOKU_COLUMN_COUNT]; // For gradoku_array.
    const char *only, *added;             // The lists of --columns and --add, or null.
    bool asked[GRADOKU_COLUMN_COUNT];     // By options of their own, such as --se.
    bool asked_level;                     // By --level or --levels.
    bool source;                          // Whether `file` and `line` follow.
    bool keep, keep_raw;  // Whether kept fields follow those, and without guarding formulas.
    bool sourced_shard;   // The records are those of `split --source`: see shard_table.
    bool kept_are_stale;  // They describe another puzzle than the row's.
    bool bare, no_header; // Only the puzzles; no header.
    bool jsonl;           // An object for each row, in place of CSV.
} table_options;

// Once its kept fields have been added, nothing changes it.
typedef struct {
    table_options options;
    schema schema; // It has the usual fields, all that are asked for, and last the kept ones.
    size_t first_kept;
    field_list listed;  // Those that a CSV row has, in its sequence.
    column_set written; // The columns that those need.
    LIST_OF(char *) aliases;
    void *taken_names; // For tsearch, since thousands of fields may be kept.
} table;

// A wrong list of columns ends the program as a wrong command line.
table *table_new(const table_options *options);

// For a table with `keep`: names the kept fields, once the reader has met its first record.
void table_add_kept(table *layout, const reader *input);

// The guards of text/csv.h that text from outside needs in this table.
unsigned table_guards(const table *layout, bool for_terminal);
