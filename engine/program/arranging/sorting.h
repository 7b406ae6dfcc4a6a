// Rows that wait in memory, to come out in the order of their keys.
#ifndef GRADOKU_ARRANGING_SORTING_H
#define GRADOKU_ARRANGING_SORTING_H

#include "arranging/keys.h"
#include "output/output.h"

// Appends a row's key, and the `content` that is wanted back. Such buffers may be filled on many
// threads, and then joined end to end.
void hold_row(buffer *held, const key_columns *keys, const rows *block, size_t row, span content);

typedef struct {
    const char *held; // Borrowed.
    struct row_place *places;
    size_t count;
} sorted_rows;

// Rows with equal keys keep their sequence.
sorted_rows sort_rows(span held);
void sorted_rows_free(sorted_rows *sorted);

span sorted_content(const sorted_rows *sorted, size_t index);

// Writes the content of each. All the threads help to gather and compress it.
void write_sorted(const sorted_rows *sorted, output *out, int threads);

#endif
