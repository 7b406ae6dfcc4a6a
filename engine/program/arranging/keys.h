// The columns that --sort or --per lists. A row's values in them become one string of bytes, its
// key, and rows are then in order when their keys are.
#ifndef GRADOKU_ARRANGING_KEYS_H
#define GRADOKU_ARRANGING_KEYS_H

#include "columns/rows.h"

// With none, every row has the empty key.
typedef struct {
    struct key_column *at;
    size_t count, capacity;
    column_set columns; // They must be filled before a key is made.
} key_columns;

// Reads a list such as "grade,-clues", which may be null. The table's kept fields must be known. A
// wrong name ends the program as a wrong command line.
key_columns keys_named(const schema *table, const char *list, const char *option);
void keys_free(key_columns *keys);

void append_key(buffer *key, const key_columns *keys, const rows *block, size_t row);

// No key is the start of a longer one.
static inline int compare_keys(span one, span other) {
    return memcmp(one.data, other.data, one.size < other.size ? one.size : other.size);
}

#endif
