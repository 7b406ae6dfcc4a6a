#include "explanations/json.h"

#include "gradoku_private.h"
#include "text/json_text.h"

#include <inttypes.h>

static void add(buffer *json, const char *text) {
    buffer_append(json, span_of(text));
}

// For our own text, which is ASCII. A '<' could end the <script> that holds the JSON in a page.
static void add_string(buffer *json, const char *text) {
    buffer_put(json, '"');
    for (;;) {
        size_t plain = strcspn(text, "\n\"\\<");
        buffer_append(json, (span){text, plain});
        text += plain;
        if (*text == '\0')
            break;
        if (*text == '\n')
            add(json, "\\n");
        else
            buffer_printf(json, "\\u%04x", *text);
        text++;
    }
    buffer_put(json, '"');
}

// Before an item of an array.
static void separate(buffer *json) {
    if (json->data[json->size - 1] != '[')
        buffer_put(json, ',');
}

// Leaves the object open.
static void open_candidate(buffer *json, gradoku_candidate candidate) {
    buffer_printf(json, "{\"cell\":\"%s\",\"digit\":%d", gradoku_cell_name(candidate.cell),
                  candidate.digit);
}

static void list_candidate(buffer *json, gradoku_candidate candidate) {
    separate(json);
    open_candidate(json, candidate);
    buffer_put(json, '}');
}

// Digit by digit, and each in reading order.
static void list_marks(buffer *json, const gradoku_marks *marks) {
    unsigned digits = 0;
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        digits |= marks->cells[cell];
    FOR_EACH_BIT(bit, digits)
        for (int cell = 0; cell < GRADOKU_CELLS; cell++)
            if ((marks->cells[cell] >> bit) & 1)
                list_candidate(json, (gradoku_candidate){(uint8_t)cell, (uint8_t)(bit + 1)});
}

static void list_cells(buffer *json, const uint8_t *cells, int count) {
    for (int i = 0; i < count; i++) {
        separate(json);
        add_string(json, gradoku_cell_name(cells[i]));
    }
}

static void add_unit(buffer *json, int unit) {
    if (unit == GRADOKU_NO_UNIT)
        add(json, "null");
    else
        add_string(json, gradoku_unit_name(unit));
}

static void add_contradiction(buffer *json, gradoku_contradiction where) {
    if (where.unit == GRADOKU_NO_UNIT)
        buffer_printf(json, ",\"contradiction\":{\"cell\":\"%s\"}", gradoku_cell_name(where.cell));
    else
        buffer_printf(json, ",\"contradiction\":{\"digit\":%d,\"unit\":\"%s\"}", where.digit,
                      gradoku_unit_name(where.unit));
}

static void add_text(const json_writer *writer, const char *text) {
    if (writer->no_text)
        return;
    add(writer->text, ",\"text\":");
    add_string(writer->text, text);
}

static void add_position(buffer *json, const gradoku_position *position) {
    buffer_printf(json, ",\"grid\":\"%.81s\",\"candidates\":[", position->grid.cells);
    for (int cell = 0; cell < GRADOKU_CELLS; cell++) {
        separate(json);
        buffer_put(json, '"');
        FOR_EACH_BIT(bit, position->candidates.cells[cell])
            buffer_put(json, (char)('1' + bit));
        buffer_put(json, '"');
    }
    buffer_put(json, ']');
}

static void list_links(buffer *json, const gradoku_deduction *step) {
    for (size_t i = 0; i < step->link_count; i++) {
        separate(json);
        add(json, "{\"from\":");
        open_candidate(json, step->links[i].from);
        add(json, "},\"to\":");
        open_candidate(json, step->links[i].to);
        add(json, step->links[i].strong ? "},\"strong\":true}" : "},\"strong\":false}");
    }
}

// Only placements are items. Each lists the removals by inner trials that come after it.
static void add_path(buffer *json, const gradoku_deduction *step) {
    add(json, ",\"path\":[");
    for (size_t i = 0; i < step->path_length;) {
        separate(json);
        open_candidate(json, step->path[i].candidate);
        add(json, ",\"unit\":");
        add_unit(json, step->path[i++].unit);
        if (step->pass == GRADOKU_NESTED_TRIAL) {
            add(json, ",\"refuted\":[");
            while (i < step->path_length && step->path[i].kind == GRADOKU_MOVE_REFUTED)
                list_candidate(json, step->path[i++].candidate);
            buffer_put(json, ']');
        }
        buffer_put(json, '}');
    }
    buffer_put(json, ']');
    add_contradiction(json, step->contradiction);
}

static void add_step(const json_writer *writer, const gradoku_deduction *step) {
    buffer *json = writer->text;
    add(json, "{\"cells\":[");
    list_cells(json, step->cells, step->cell_count);
    if (step->second_count) {
        add(json, "],\"second\":[");
        list_cells(json, step->cells + step->cell_count - step->second_count, step->second_count);
    }
    add(json, "],\"digits\":[");
    for (int i = 0; i < step->digit_count; i++) {
        separate(json);
        buffer_put(json, (char)('0' + step->digits[i]));
    }
    add(json, "],\"units\":[");
    for (int i = 0; i < step->unit_count; i++) {
        separate(json);
        add_unit(json, step->units[i]);
    }
    add(json, "],\"links\":[");
    list_links(json, step);
    add(json, "],\"place\":[");
    if (step->placement.digit)
        list_candidate(json, step->placement);
    add(json, "],\"remove\":[");
    list_marks(json, &step->removals);
    buffer_put(json, ']');
    if (step->path_length)
        add_path(json, step);
    add_text(writer, step->text);
    buffer_put(json, '}');
}

static void add_round(const json_writer *writer, const gradoku_turn *round) {
    buffer *json = writer->text;
    separate(json);
    buffer_printf(json, "{\"pass\":\"%s\",\"grade\":\"%s\"", gradoku_pass_name(round->pass),
                  gradoku_grade_name(gradoku_pass_grade(round->pass)));
    if (writer->boards)
        add_position(json, &round->before);
    add(json, ",\"steps\":[");
    for (size_t i = 0; i < round->step_count; i++) {
        separate(json);
        add_step(writer, round->steps[i]);
    }
    add(json, "]}");
}

// A guess or a backtrack. It closes the list of rounds so far, and opens its own.
static void add_action(const json_writer *writer, const gradoku_turn *action, bool is_first) {
    buffer *json = writer->text;
    buffer_printf(json, "%s{\"action\":\"%s\",\"cell\":\"%s\",\"digit\":%d,\"depth\":%d",
                  is_first ? "],\"search\":[" : "]},",
                  action->kind == GRADOKU_TURN_GUESS ? "guess" : "backtrack",
                  gradoku_cell_name(action->guess.cell), action->guess.digit, action->depth);
    if (action->kind == GRADOKU_TURN_BACKTRACK)
        add_contradiction(json, action->contradiction);
    add_text(writer, action->text);
    add(json, ",\"rounds\":[");
}

// Opens the object.
static void add_summary(buffer *json, const explained_record *explained) {
    const gradoku_summary *summary = &explained->summary;
    buffer_printf(json, "{\"schema\":1,\"puzzle\":\"%.*s\",\"variant\":\"%s\",\"status\":\"%s\"",
                  summary->status == GRADOKU_MALFORMED ? 0 : GRADOKU_CELLS, explained->puzzle.cells,
                  gradoku_variant_name(explained->variant), gradoku_status_name(summary->status));
    add(json, ",\"detail\":");
    add_string(json, summary->detail);
    if (summary->status == GRADOKU_OK)
        buffer_printf(json, ",\"grade\":\"%s\",\"hardest\":\"%s\",\"solution\":\"%.81s\"",
                      gradoku_grade_name(summary->grade), gradoku_pass_name(summary->hardest),
                      summary->solutions[0].cells);
    else
        add(json, ",\"grade\":null,\"hardest\":null,\"solution\":null");
    if (summary->status == GRADOKU_MULTIPLE)
        buffer_printf(json, ",\"solutions\":[\"%.81s\",\"%.81s\"]", summary->solutions[0].cells,
                      summary->solutions[1].cells);
    if (summary->culprit_count) {
        add(json, ",\"cells\":[");
        list_cells(json, summary->culprits, summary->culprit_count);
        buffer_put(json, ']');
    }
}

// The user's fields have an object to themselves, where no key of ours can ever clash with them.
static void add_origin(buffer *json, const rows *block, size_t row) {
    const table *layout = block->table;
    const record *entry = &block->source->records[row];
    if (layout->options.source) {
        add(json, ",\"file\":");
        json_append_string(json, span_of(record_file(block->source, entry->file)));
        buffer_printf(json, ",\"line\":%" PRIu64, entry->line);
    }
    if (!layout->options.keep)
        return;
    add(json, ",\"kept\":{");
    for (size_t i = layout->first_kept; i < layout->fields.count; i++) {
        const table_field *field = &layout->fields.at[i];
        add(json, i > layout->first_kept ? "," : "");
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
    add_summary(json, explained);
    add_origin(json, block, row);
    add(json, ",\"rounds\":[");
    const gradoku_turn *turn;
    bool searching = false;
    while ((turn = next_turn(explained)) && turn->kind != GRADOKU_TURN_DEAD_END) {
        if (turn->kind == GRADOKU_TURN_ROUND) {
            add_round(writer, turn);
            continue;
        }
        if (writer->stream) {
            output_write(writer->stream, buffer_span(json));
            json->size = 0;
        } else if (json->size > MOST_BYTES_HELD) {
            json->size = size_before;
            return false;
        }
        add_action(writer, turn, !searching);
        searching = true;
    }
    add(json, searching ? "]}]" : "],\"search\":[]");
    if (turn)
        add_contradiction(json, turn->contradiction);
    add(json, "}\n");
    return true;
}
