// An explanation as one line of JSON, with what the input said of its puzzle.
#ifndef GRADOKU_EXPLANATIONS_JSON_H
#define GRADOKU_EXPLANATIONS_JSON_H

#include "columns/rows.h"
#include "explanations/explained.h"
#include "output/output.h"
#include "tables/table.h"
#include "tasks/explanation_json.h"

enum { MOST_BYTES_HELD = 16 << 20 };

typedef struct {
    buffer *text;
    // A search can be too long to hold in memory, so the text so far goes here as it proceeds.
    // If this is null, the writer gives up at that limit.
    output *stream;
    const table *layout;
    json_style style;
} json_writer;

// Uses up the turns of the record, which is that row of the block. False if it gave up, which
// leaves the text as it was.
bool write_json(const json_writer *writer, explained_record *explained, const rows *block,
                size_t row);

#endif
