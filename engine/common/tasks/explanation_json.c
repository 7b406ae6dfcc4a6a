#include "tasks/explanation_json.h"

#include "grids/marks.h"
#include "idioms.h"

static void add(buffer *json, const char *text) {
    buffer_append(json, span_of(text));
}

// A '<' could end the <script> that holds the JSON in a page.
void json_add_own_text(buffer *json, const char *text) {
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

// Begins an item of an array.
static buffer *next_item(buffer *json) {
    if (json->data[json->size - 1] != '[')
        buffer_put(json, ',');
    return json;
}

// Leaves the object open.
static void open_candidate(buffer *json, gradoku_candidate candidate) {
    buffer_printf(json, "{\"cell\":\"%s\",\"digit\":%d", gradoku_cell_name(candidate.cell),
                  candidate.digit);
}

static void list_candidate(buffer *json, gradoku_candidate candidate) {
    open_candidate(next_item(json), candidate);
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
    for (int i = 0; i < count; i++)
        json_add_own_text(next_item(json), gradoku_cell_name(cells[i]));
}

static void add_unit(buffer *json, int unit) {
    if (unit == GRADOKU_NO_UNIT)
        add(json, "null");
    else
        json_add_own_text(json, gradoku_unit_name(unit));
}

static void add_contradiction(buffer *json, gradoku_contradiction where) {
    if (where.unit == GRADOKU_NO_UNIT)
        buffer_printf(json, ",\"contradiction\":{\"cell\":\"%s\"}", gradoku_cell_name(where.cell));
    else
        buffer_printf(json, ",\"contradiction\":{\"digit\":%d,\"unit\":\"%s\"}", where.digit,
                      gradoku_unit_name(where.unit));
}

static void add_text(const explanation_json *writer, const char *text) {
    if (writer->style.no_text)
        return;
    add(writer->text, ",\"text\":");
    json_add_own_text(writer->text, text);
}

void json_add_position(buffer *json, const gradoku_position *position) {
    buffer_printf(json, ",\"grid\":\"%.81s\",\"candidates\":[", position->grid.cells);
    for (int cell = 0; cell < GRADOKU_CELLS; cell++) {
        buffer_put(next_item(json), '"');
        FOR_EACH_BIT(bit, position->candidates.cells[cell])
            buffer_put(json, (char)('1' + bit));
        buffer_put(json, '"');
    }
    buffer_put(json, ']');
}

static void list_links(buffer *json, const gradoku_deduction *step) {
    for (size_t i = 0; i < step->link_count; i++) {
        add(next_item(json), "{\"from\":");
        open_candidate(json, step->links[i].from);
        add(json, "},\"to\":");
        open_candidate(json, step->links[i].to);
        add(json, step->links[i].strong ? "},\"strong\":true" : "},\"strong\":false");
        add(json, ",\"unit\":");
        add_unit(json, step->links[i].unit);
        buffer_put(json, '}');
    }
}

static void list_sets(buffer *json, const gradoku_deduction *step) {
    for (const gradoku_set *set = step->sets; set < step->sets + step->set_count; set++) {
        add(next_item(json), "{\"cells\":[");
        list_cells(json, set->cells, set->cell_count);
        add(json, "],\"digits\":[");
        FOR_EACH_BIT(bit, set->digits)
            buffer_put(next_item(json), (char)('1' + bit));
        add(json, "],\"unit\":");
        add_unit(json, set->unit);
        buffer_put(json, '}');
    }
}

// Only placements are items. Each lists the removals by inner trials that come after it.
static void add_path(buffer *json, const gradoku_deduction *step) {
    add(json, ",\"path\":[");
    for (size_t i = 0; i < step->path_length;) {
        open_candidate(next_item(json), step->path[i].candidate);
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

// It follows a member that is an array, and closes that first.
static void add_effect(buffer *json, gradoku_candidate placement, const gradoku_marks *removals) {
    add(json, "],\"place\":[");
    if (placement.digit)
        list_candidate(json, placement);
    add(json, "],\"remove\":[");
    list_marks(json, removals);
    buffer_put(json, ']');
}

static void add_step(const explanation_json *writer, const gradoku_deduction *step) {
    buffer *json = writer->text;
    if (step->type)
        buffer_printf(json, "{\"type\":\"%s\",\"cells\":[", step->type);
    else
        add(json, "{\"cells\":[");
    list_cells(json, step->cells, step->cell_count);
    if (step->second_count) {
        add(json, "],\"second\":[");
        list_cells(json, step->cells + step->cell_count - step->second_count, step->second_count);
    }
    add(json, "],\"digits\":[");
    for (int i = 0; i < step->digit_count; i++)
        buffer_put(next_item(json), (char)('0' + step->digits[i]));
    add(json, "],\"units\":[");
    for (int i = 0; i < step->unit_count; i++)
        add_unit(next_item(json), step->units[i]);
    if (step->set_count) {
        add(json, "],\"sets\":[");
        list_sets(json, step);
    }
    add(json, "],\"links\":[");
    list_links(json, step);
    add_effect(json, step->placement, &step->removals);
    if (step->path_length)
        add_path(json, step);
    add_text(writer, step->text);
    buffer_put(json, '}');
}

static void add_round(const explanation_json *writer, const gradoku_turn *round) {
    buffer *json = writer->text;
    buffer_printf(next_item(json), "{\"pass\":\"%s\",\"grade\":\"%s\"",
                  gradoku_pass_name(round->pass),
                  gradoku_grade_name(gradoku_pass_grade(round->pass)));
    if (writer->style.boards)
        json_add_position(json, &round->before);
    add(json, ",\"steps\":[");
    for (size_t i = 0; i < round->step_count; i++) {
        next_item(json);
        add_step(writer, round->steps[i]);
    }
    add(json, "]}");
}

// A guess or a backtrack. It closes the list of rounds so far, and opens its own.
static void add_action(const explanation_json *writer, const gradoku_turn *action) {
    buffer *json = writer->text;
    buffer_printf(json, "%s{\"action\":\"%s\",\"cell\":\"%s\",\"digit\":%d,\"depth\":%d",
                  writer->place == IN_ROUNDS ? "],\"search\":[" : "]},",
                  action->kind == GRADOKU_TURN_GUESS ? "guess" : "backtrack",
                  gradoku_cell_name(action->guess.cell), action->guess.digit, action->depth);
    if (action->kind == GRADOKU_TURN_BACKTRACK)
        add_contradiction(json, action->contradiction);
    add_text(writer, action->text);
    add(json, ",\"rounds\":[");
}

void json_open(buffer *json, json_subject subject, gradoku_status status) {
    buffer_printf(json, "{\"schema\":1,\"puzzle\":\"%.*s\",\"variant\":\"%s\",\"status\":\"%s\"",
                  status == GRADOKU_MALFORMED ? 0 : GRADOKU_CELLS, subject.puzzle->cells,
                  gradoku_variant_name(subject.variant), gradoku_status_name(status));
    if (subject.ruled_out && status != GRADOKU_MALFORMED) {
        add(json, ",\"marks\":\"");
        buffer_commit(json, put_marks(buffer_reserve(json, CANDIDATES), subject.ruled_out));
        buffer_put(json, '"');
    }
}

explanation_json json_begin(buffer *json, json_style style, json_subject subject,
                            const gradoku_summary *summary) {
    json_open(json, subject, summary->status);
    add(json, ",\"detail\":");
    json_add_own_text(json, summary->detail);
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
    return (explanation_json){json, style, AFTER_SUMMARY};
}

static void open_rounds(explanation_json *writer) {
    if (writer->place == AFTER_SUMMARY) {
        add(writer->text, ",\"rounds\":[");
        writer->place = IN_ROUNDS;
    }
}

static void close_rounds(explanation_json *writer) {
    if (writer->place != AFTER_ROUNDS)
        add(writer->text, writer->place == IN_SEARCH ? "]}]" : "],\"search\":[]");
    writer->place = AFTER_ROUNDS;
}

void json_add_turn(explanation_json *writer, const gradoku_turn *turn) {
    open_rounds(writer);
    if (turn->kind == GRADOKU_TURN_ROUND) {
        add_round(writer, turn);
    } else if (turn->kind == GRADOKU_TURN_DEAD_END) {
        close_rounds(writer);
        add_contradiction(writer->text, turn->contradiction);
    } else {
        add_action(writer, turn);
        writer->place = IN_SEARCH;
    }
}

void json_end(explanation_json *writer) {
    open_rounds(writer);
    close_rounds(writer);
    buffer_put(writer->text, '}');
}

void json_add_hint(buffer *json, const gradoku_advice *hint) {
    explanation_json writer = {.text = json};
    buffer_printf(json, ",\"kind\":\"%s\",\"cells\":[", gradoku_hint_name(hint->kind));
    list_cells(json, hint->cells, hint->cell_count);
    add(json, "],\"mistakes\":[");
    list_marks(json, &hint->mistakes);
    buffer_put(json, ']');
    add_text(&writer, hint->text);
    if (!hint->step)
        return;
    buffer_printf(json, ",\"pass\":\"%s\",\"grade\":\"%s\",\"pattern\":[",
                  gradoku_pass_name(hint->step->pass),
                  gradoku_grade_name(gradoku_pass_grade(hint->step->pass)));
    list_marks(json, &hint->step->pattern);
    add(json, "],\"step\":");
    add_step(&writer, hint->step);
}
