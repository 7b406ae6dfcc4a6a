// The columns that --sort or --per lists. A row's values in them become one string of bytes, its
// key, and rows are then in order when their keys are.
#pragma once

#include "columns/rows.h"

// With none, every row has the empty key.
typedef struct {
    LIST_OF(struct key_column);
    column_set columns; // They must be filled before a key is made.
} key_columns;

// Reads a list such as "grade,-clues", which may be null. The table's kept fields must be known. A
// wrong name ends the program as a wrong command line.
key_columns keys_named(const schema *table, const char *list, const char *option);

// For sorting, `labels` is null, and 007 has the key of 7. For grouping it is a scratch buffer, and
// a kept field's values have one key only if they have one label_of.
void append_key(buffer *key, const key_columns *keys, const rows *block, size_t row,
                buffer *labels);
