// The fields that a table's rows have or could have, and the rules that their values follow.
#pragma once

#include "columns/values.h"
#include "pipeline/pipeline.h"

// Room for the text of any value but a user's own.
enum { WIDEST_VALUE = GRADOKU_MAX_PASSES * GRADOKU_NAME_ROOM };

// A front end's own columns are numbered after the library's, and share their sets and arrays.
enum { MOST_OWN_COLUMNS = 12, COLUMN_SLOTS = GRADOKU_COLUMN_COUNT + MOST_OWN_COLUMNS };

#define LIBRARY_COLUMNS (((column_set)1 << GRADOKU_COLUMN_COUNT) - 1)

// Beside the gradoku_types: text that may need quotes, and text that never does.
enum { TYPE_TEXT = UINT8_MAX, TYPE_PLAIN_TEXT = TYPE_TEXT - 1 };

typedef struct rows rows;

// A column that is not the library's, such as `file`. It has `text` if it is of those types, and
// otherwise `values`.
typedef struct {
    gradoku_column_info info;
    // Returns the block's values. It may write them to `room`, which holds `info.size` for each
    // row.
    void *(*values)(rows *block, void *room, worker *self);
    // `index` is that of the field.
    span (*text)(const rows *block, size_t row, size_t index, char scratch[WIDEST_VALUE]);
    // For text that sorts in a sequence of its own: the row's place in that.
    size_t (*place)(const rows *block, size_t row);
    // Only for kept fields: whether 3,5 is a number in the file that the row came from.
    bool (*allows_decimal_comma)(const rows *block, size_t row);
    bool only_positions;
} own_column;

// What a command's table can have.
typedef struct {
    const char *usual;                       // The names of its columns when none are asked for.
    column_set from_library;                 // Those that may be asked for.
    const own_column *own[MOST_OWN_COLUMNS]; // Likewise, up to a null.
} table_kind;

// One column of a particular table. A kept field is one that came with the user's input.
typedef struct {
    const char *name;
    const gradoku_column_info *info; // Null for a kept field.
    const own_column *own;           // Null for a column of the library's.
    gradoku_column column;           // Unless it is a kept field: where a block has its values.
    size_t index;      // Of a tally, its pass; of a kept field, its place among those.
    const char *alias; // Unless it is null, the name under which it is written.
} table_field;

static inline const char *heading_of(const table_field *field) {
    return field->alias ? field->alias : field->name;
}

typedef struct {
    table_field *at;
    size_t count, capacity;
} field_list;

// How the user would ask for these, for messages.
typedef struct {
    const char *count, *diagonal, *marks;
    const char *keep; // Null if there is no point in asking.
} option_names;

// The owner frees `fields.at`.
typedef struct {
    const table_kind *kind;
    gradoku_variant variant;
    bool has_positions;
    gradoku_order order;
    int64_t limits[GRADOKU_COLUMN_COUNT]; // The user's, for gradoku_array.
    option_names names;
    field_list fields;
} schema;

void list_field(field_list *list, table_field field);

// The field of exactly this name, or null.
const table_field *find_field(const field_list *list, span name);

// Finds a field however its name is spelt, or else any other column that the table could have.
// Failing both, it says why in `error`.
bool look_up_field(const schema *table, span name, table_field *found, buffer *error);

table_field column_field(const table_kind *kind, int column); // The library's, or the kind's own.
table_field library_field(gradoku_column column);
table_field tally_field(gradoku_pass pass);

// The column that says whether the field is only a lower bound, or zero.
static inline gradoku_column bound_of(const table_field *field) {
    return field->own ? 0 : field->info->bound;
}

// The column, with the one that says whether it is only a lower bound.
column_set with_bound(gradoku_column column);

// The columns that must be filled before a field can be read.
column_set columns_of_field(const table_field *field);

// The most that any of the library's columns among these takes.
gradoku_work most_work(column_set columns);
uint32_t highest_cost(column_set columns);

// Whether a single hard puzzle may take a noticeable time.
static inline bool has_slow_column(column_set columns) {
    return highest_cost(columns) >= 20000;
}
