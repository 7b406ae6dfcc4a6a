// The layout of a table of results: which fields it has, and which of them are written.
#ifndef GRADOKU_COLUMNS_TABLE_H
#define GRADOKU_COLUMNS_TABLE_H

#include "columns/values.h"
#include "input/reader.h"
#include "pipeline/engines.h"

// Room for the text of any value but a user's own.
enum { WIDEST_VALUE = GRADOKU_MAX_PASSES * GK_NAME_ROOM };

// The program's own columns are numbered after the library's, and share their sets and arrays.
enum { MOST_OWN_COLUMNS = 8, COLUMN_SLOTS = GRADOKU_COLUMN_COUNT + MOST_OWN_COLUMNS };

// Beside the gradoku_types: text that may need quotes.
enum { TYPE_TEXT = UINT8_MAX };

// The first fields of a record in a shard, which stand for its own file and line and are not kept.
enum { SHARD_FILE, SHARD_LINE, SHARD_SOURCE_FIELDS };

typedef struct rows rows;

// A column that the program fills, such as `file`. It has `text` if it is of TYPE_TEXT, and
// otherwise `values`.
typedef struct {
    gradoku_column_info info;
    // Returns the block's values. It may write them to `room`, which holds `info.size` for each
    // row.
    void *(*values)(rows *block, void *room, worker *self);
    span (*text)(const rows *block, size_t row, char scratch[WIDEST_VALUE]);
} own_column;

// What a command's table can have.
typedef struct {
    const char *usual;                       // The names of its columns when none are asked for.
    gk_column_set from_library;              // Those that may be asked for.
    const own_column *own[MOST_OWN_COLUMNS]; // Likewise, up to a null.
} table_kind;

typedef struct {
    const table_kind *kind;
    gradoku_variant variant;
    gradoku_isa isa;
    gradoku_order order;
    int64_t limits[GRADOKU_COLUMN_COUNT]; // For gradoku_array.
    const char *only, *added;             // The lists of --columns and --add, or null.
    bool asked[GRADOKU_COLUMN_COUNT];     // By options of their own, such as --se.
    bool source;                          // Whether `file` and `line` follow.
    bool keep, keep_raw;  // Whether kept fields follow those, and without guarding formulas.
    bool sourced_shard;   // The records are those of `split --source`: see SHARD_FILE.
    bool kept_are_stale;  // They describe another puzzle than the row's.
    bool bare, no_header; // Only the puzzles; no header.
    bool jsonl;           // An object for each row, in place of CSV.
    bool terminal;        // The rows go to one.
} table_options;

// One column of a particular table.
typedef struct {
    const char *name;
    const gradoku_column_info *info; // Null for a kept field.
    const own_column *own;           // Null unless it is one.
    gradoku_column column;           // Unless it is a kept field: where a block has its values.
    size_t index; // Of a tally, its pass; of a kept field, its place among those.
} table_field;

typedef struct {
    table_field *at;
    size_t count, capacity;
} field_list;

typedef struct table {
    table_options options;
    field_list fields; // The usual ones and all that are asked for, and last the kept ones.
    size_t first_kept;
    field_list listed;    // Those that a CSV row has, in its sequence.
    gk_column_set needed; // By the rows, and by whoever else has added to it, before any is filled.
    gk_column_set tested; // By --where, which may not need a value in full.
    // For columns that take a limit, and unless zero: the value from which --where tells none
    // apart, and that from which it drops every row.
    int64_t alike_from[GRADOKU_COLUMN_COUNT], dropped_from[GRADOKU_COLUMN_COUNT];
    char *order_text;
    engine_pool engines;
} table;

// A wrong list of columns ends the program as a wrong command line.
table *table_new(const table_options *options);
void table_free(table *layout);

// For a table with `keep`: names the kept fields, once the reader has met its first record.
void table_add_kept(table *layout, const reader *input);

// The field of exactly this name, or null.
const table_field *table_find(const table *layout, span name);

// Finds a field however its name is spelt, or else any other column that the table could have.
// Failing both, it says why in `error`.
bool table_look_up(const table *layout, span name, table_field *found, buffer *error);

table_field library_field(gradoku_column column);

// The column that says whether the field is only a lower bound, or zero.
static inline gradoku_column bound_of(const table_field *field) {
    return field->info && !field->own ? gk_columns[field->column].bound : 0;
}

// The columns that must be filled before a field can be read.
gk_column_set columns_of_field(const table_field *field);

static inline gk_column_set table_uses(const table *layout) {
    return layout->needed | layout->tested;
}

// The column, with the one that says whether it is only a lower bound.
gk_column_set with_bound(gradoku_column column);

// The least limit for the column's gradoku_array that changes no row of the table.
int64_t table_limit(const table *layout, gradoku_column column);

// That of the costliest of the library's columns among these; see gk_column.
int highest_cost(gk_column_set columns);

// The guards of base/csv.h that text from outside needs in this table.
unsigned table_guards(const table *layout);

#endif
