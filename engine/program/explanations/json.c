#include "explanations/json.h"

#include "tables/kinds.h"
#include "text/json_text.h"

#include <inttypes.h>

// The user's fields have an object to themselves, where no key of ours can ever clash with them.
static void add_origin(buffer *json, const table *layout, const rows *block, size_t row) {
    const record *entry = record_of(block, row);
    if (layout->options.source) {
        buffer_printf(json, ",\"file\":");
        json_append_string(json, span_of(record_file(block->source, entry->file)));
        buffer_printf(json, ",\"line\":%" PRIu64, entry->line);
    }
    if (!layout->options.keep)
        return;
    buffer_printf(json, ",\"kept\":{");
    for (size_t i = layout->first_kept; i < layout->schema.fields.count; i++) {
        const table_field *field = &layout->schema.fields.at[i];
        if (i > layout->first_kept)
            buffer_put(json, ',');
        json_append_string(json, span_of(field->name));
        buffer_put(json, ':');
        json_append_string(json, record_field(block->source, entry, field->index));
    }
    buffer_put(json, '}');
}

bool write_json(const json_writer *writer, explained_record *explained, const rows *block,
                size_t row) {
    buffer *json = writer->text;
    size_t size_before = json->size;
    explanation_json object = json_begin(json, writer->style, explained->variant,
                                         &explained->puzzle, &explained->summary);
    add_origin(json, writer->layout, block, row);
    for (const gradoku_turn *turn; (turn = next_turn(explained)); json_add_turn(&object, turn)) {
        if (turn->kind == GRADOKU_TURN_ROUND)
            continue;
        if (writer->stream) {
            output_write(writer->stream, buffer_span(json));
            json->size = 0;
        } else if (json->size > MOST_BYTES_HELD) {
            json->size = size_before;
            return false;
        }
    }
    json_end(&object);
    buffer_put(json, '\n');
    return true;
}
