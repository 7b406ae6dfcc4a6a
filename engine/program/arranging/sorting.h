// Rows that wait in memory, to come out in the order of their keys.
#pragma once

#include "arranging/keys.h"
#include "output/output.h"

// Appends a row's key, and the `content` that is wanted back. Such buffers may be filled on many
// threads, and then joined end to end.
void hold_row(buffer *held, const key_columns *keys, const rows *block, size_t row, span content);

// Starts zeroed.
typedef struct {
    buffer held;
    LIST_OF(struct row_place); // Filled by sort_rows, after which no row may be added.
} sorted_rows;

// Rows with equal keys keep their sequence.
void sort_rows(sorted_rows *sorted);

span sorted_content(const sorted_rows *sorted, size_t index);

// Writes the content of each. All the threads help to gather and compress it.
void write_sorted(const sorted_rows *sorted, output *out, int threads);
