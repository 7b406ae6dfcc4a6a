// Where generated puzzles go: straight to the output, or into memory if they must be sorted or
// have their answers at the back.
#ifndef GRADOKU_GENERATING_COLLECTION_H
#define GRADOKU_GENERATING_COLLECTION_H

#include "arranging/keys.h"
#include "output/output.h"
#include "tables/format.h"

typedef enum { FORMAT_CSV, FORMAT_JSONL, FORMAT_LINE, FORMAT_GRID, FORMAT_HTML } collection_format;

// Set the members up to `streams`, and zero the rest.
typedef struct {
    const table *layout;
    output *out;
    collection_format format;
    key_columns sort; // It is freed at the end.
    bool streams;     // Somebody may be waiting for each puzzle.

    row_format *rows_as_text;
    uint64_t count;
    buffer held, scratch;
} collection;

void collection_begin(collection *set);

// Replaces `text` with a line for each row, if the format needs that. For many blocks at once.
void collection_prepare(const collection *set, rows *block, buffer *text, worker *self);

// For one block at a time, in their sequence.
void collection_add(collection *set, const rows *block, span text);

// Writes and frees what was held. The output stays open.
void collection_end(collection *set);

#endif
