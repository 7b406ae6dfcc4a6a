// The walk through JSON and JSON Lines. It takes each value whole if it is a record, and otherwise
// steps into it, so a document may be of any size.
#include "base/words.h"
#include "grids/reading.h"
#include "input/forms/forms.h"
#include "input/forms/json_records.h"
#include "input/forms/new_record.h"

// Text that goes wrong sooner than this, as a printed Python value does, is read as lines.
enum { VALID_START = 24 };

// How far into JSON Lines to look for the first good record.
enum { FIRST_LOOK = 1 << 16 };

recognition is_json(span text, bool final) {
    const char *end = span_end(text), *at = text.data;
    if (*at != '[' && *at != '{')
        return NOT_RECOGNISED;
    // Neither "[Puzzle]" nor one row of a grid is a document, though [7, [...]] is.
    span rest_of_line = span_trim(line_starting(at + 1, end));
    const char *inner = rest_of_line.data;
    while (inner < span_end(rest_of_line) && (is_digit(*inner) || is_among(*inner, ", ")))
        inner++;
    if (*at == '[' && rest_of_line.size > 0 && !is_among(*rest_of_line.data, "]{\"") &&
        !span_starts_with(span_between(inner, end), "["))
        return NOT_RECOGNISED;
    bool is_short = text.size <= VALID_START;
    json_state state = json_scan(&at, is_short ? end : text.data + VALID_START, 0, NULL);
    if (state == JSON_UNFINISHED && is_short && !final)
        return NEEDS_MORE_TEXT;
    bool has_name = *text.data == '{' && span_starts_with(rest_of_line, "\"");
    return state == JSON_INVALID && !has_name ? NOT_RECOGNISED : RECOGNISED;
}

// In an object that lists records, a member is surely one only if its key has a number.
static json_place place_of(const parse *text, span raw_name) {
    const nesting *open = &text->state->open;
    bool in_object = open->inner.is_object;
    bool in_list = open->depth > 0 ? open->inner.lists_records : text->shape->lists_records;
    span name = in_object ? (span){raw_name.data + 1, raw_name.size - 2} : raw_name;
    return (json_place){name, open->inner.in_given ? NULL : text->options->column,
                        in_list && (!in_object || has_digit(name)), open->depth > 0 && !in_object,
                        in_object};
}

// A record that lacks its answer must not have its solution checked instead, whether it comes after
// the others or before them.
static void keep_to_partner_key(parse *text, choice *chosen) {
    const char *key = text->shape->partner_key;
    if (!key || chosen->puzzle == NO_FIELD || chosen->rival != NO_FIELD ||
        text->options->partner_column || text->options->only_named_partners)
        return;
    size_t usual = find_given(&text->fields, key);
    const field *checked =
        &text->fields.at[chosen->partner == NO_FIELD ? chosen->puzzle : chosen->partner];
    if (usual == NO_FIELD && checked->role == ROLE_SOLUTION) {
        chosen->lacks_partner = true;
        chosen->partner = NO_FIELD;
    } else if (chosen->partner != NO_FIELD && usual != chosen->partner &&
               role_of(span_of(key)) == ROLE_SOLUTION) {
        parse_fail(text, text->line,
                   "both '%s' and '%.*s' could be the grid; choose with --grid-column", key,
                   SPAN_ARGUMENTS(checked->name));
    }
}

// Adds the fields that a record has from outside: its key, if it is one of a list under such keys
// as dates, and the plain members of the objects around it.
static void add_outer_fields(parse *text, span key) {
    const nesting *open = &text->state->open;
    if (open->inner.lists_records && open->inner.is_object && !span_to_number(key, NULL))
        add_field(&text->fields, span_of(""), key);
    span shared = buffer_span(&open->shared);
    text->members.count = 0;
    if (shared.size > 0)
        json_scan(&shared.data, span_end(shared), 0, &text->members);
    for (size_t i = 0; i < text->members.count; i++)
        add_field(&text->fields, json_text(text->members.at[i].name, &text->scratch),
                  json_text(text->members.at[i].value, &text->scratch));
}

static void take_record(parse *text, span value, span key, choice chosen) {
    nesting *open = &text->state->open;
    file_shape *shape = text->shape;
    if (!shape->has_record) {
        shape->starts_with_one_line = line_starting(value.data, span_end(value)).size == value.size;
        shape->lists_records = open->depth == 0;
        if (chosen.puzzle != NO_FIELD)
            learn_puzzle_key(text, &text->fields.at[chosen.puzzle]);
    }
    open->inner.lists_records |= !open->inner.is_object;
    claim(text, span_end(value));
    keep_to_partner_key(text, &chosen);
    if (text->options->keep_fields)
        add_outer_fields(text, key);
    if (!text->failed)
        take_named_fields(text, chosen);
}

// Saves the plain members of an object, for the records inside it.
static void share_members(parse *text, bool lists_records) {
    buffer *shared = &text->state->open.shared;
    for (size_t i = 0; i < text->fields.count; i++) {
        const field *member = &text->fields.at[i];
        if (member->is_container || member->reading.likeness > LIKE_PART ||
            (lists_records && has_digit(member->name)))
            continue;
        buffer_append(shared, span_of(shared->size > 0 ? "" : "{"));
        buffer_append(shared, span_between(text->members.at[i].name.data,
                                           span_end(text->members.at[i].value)));
        buffer_put(shared, ',');
    }
}

static void step_into(parse *text, json_place place, json_use use) {
    nesting *open = &text->state->open;
    bool is_object = *text->next++ == '{';
    bool in_given = open->inner.in_given || option_names(place.column, place.name);
    open->outer[open->depth++] = open->inner;
    open->inner =
        (open_value){is_object, use == AS_LIST, use == AS_COLUMN, in_given, open->shared.size};
    if (is_object && use != AS_COLUMN && text->options->keep_fields)
        share_members(text, use == AS_LIST);
}

static void step_out(parse *text) {
    nesting *open = &text->state->open;
    open->shared.size = open->inner.shared_size;
    open->inner = open->outer[--open->depth];
    text->next++;
}

// Solutions and numbers are expected in the columns beside the puzzles, and with --column so are
// other puzzles.
static void pass_column(parse *text, span value) {
    claim(text, span_end(value));
    if (!text->options->column && has_other_puzzle(value, NULL))
        add_remark(text, (fault){FAULT_LOOSE_GRID, 0}, span_of(""));
}

// The ledger would tell of a grid in a string too, but could not give its key.
static void pass_other(parse *text, json_member item, json_place place) {
    field *only = text->fields.at;
    span shared = buffer_span(&text->state->open.shared);
    look_inside(only->text, LIKE_PUZZLE, &only->reading);
    if (only->reading.likeness > LIKE_PART) {
        claim(text, span_end(item.value));
        add_remark(text, (fault){FAULT_LOOSE_GRID, 0}, place.name);
    } else if (text->options->keep_fields && place.in_object && text->shape->has_record &&
               !memmem(shared.data, shared.size, item.name.data, item.name.size)) {
        // In an object that is too large to hold, this came too late to be shared.
        add_remark(text, (fault){FAULT_UNKEPT_KEY, 0}, place.name);
    }
}

// Takes, passes or opens the value at `next`. If it is not `whole`, it is too large to hold.
static void take_value(parse *text, json_member item, bool whole) {
    json_place place = place_of(text, item.name);
    choice chosen;
    json_use use = text->state->open.inner.in_column
                       ? AS_COLUMN
                       : classify_json(text, item.value, whole, place, &chosen);
    if (use == AS_LIST || use == AS_GROUP || !whole) {
        span inside = {item.value.data + 1, item.value.size - 1};
        bool is_flat =
            !memchr(inside.data, '{', inside.size) && !memchr(inside.data, '[', inside.size);
        if (use == AS_GROUP && is_flat && text->state->open.depth == 0)
            text->block->skipped_lines++; // It is a line of JSON Lines with no puzzle.
        step_into(text, place, use);
        return;
    }
    if (use == AS_RECORD)
        take_record(text, item.value, place.name, chosen);
    else if (use == AS_COLUMN)
        pass_column(text, item.value);
    else
        pass_other(text, item, place);
    move_to(text, span_end(item.value));
}

// One bad line of JSON Lines is a malformed record. In a document, nothing after it can be trusted.
static bool take_fault(parse *text, json_state state, const char *place) {
    span line = line_starting(text->next, text->end);
    const char *after = after_line_end(span_end(line), text->end);
    bool at_top = text->state->open.depth == 0;
    bool starts_like_lines =
        *line.data == '{' && (after < text->end ? *after == '{' : text->block->is_idle);
    if (state == JSON_TOO_DEEP) {
        parse_fail(text, line_at(text, place), "the JSON is nested deeper than the limit of %d",
                   DEEPEST_NESTING);
    } else if (line.size > LONGEST_LINE && state == JSON_UNFINISHED) {
        fail_long_line(text);
    } else if (at_top && (text->shape->lists_records || starts_like_lines)) {
        text->fields.count = 0;
        add_field(&text->fields, span_of(""), span_of(""))->reading.fault.kind = FAULT_NOT_JSON;
        take_record(text, line, span_of(""), only_field(0));
        text->next = span_end(line);
    } else if (at_top && after == text->end && !text->final) {
        return false;
    } else {
        parse_fail(text, line_at(text, place), "the JSON is %s",
                   state == JSON_INVALID ? "not valid" : "cut short");
    }
    return !text->failed;
}

// Deals with the member or item at `next`. False if that takes more text.
static bool take_item(parse *text) {
    const nesting *open = &text->state->open;
    bool is_large = text->end - text->next > LONGEST_LINE;
    const char *end = is_large ? text->next + LONGEST_LINE : text->end, *at = text->next;
    span name = span_of("");
    json_state state = open->inner.is_object ? json_scan_name(&at, end, &name) : JSON_WHOLE;
    const char *start = state == JSON_WHOLE ? at : NULL;
    text->members.count = 0;
    if (start)
        state = json_scan(&at, end, open->depth, &text->members);
    // In JSON Lines, a writer that pauses after a line has sent all of that record.
    bool is_all = text->final || (text->block->is_idle && open->depth == 0 &&
                                  text->shape->lists_records && text->shape->starts_with_one_line);
    if (state == JSON_UNFINISHED && !is_large && !is_all)
        return false;
    bool too_large =
        state == JSON_UNFINISHED && is_large && start && (*start == '[' || *start == '{');
    if (!start || (state != JSON_WHOLE && !too_large))
        return take_fault(text, state, at);
    move_to(text, start);
    take_value(text, (json_member){name, span_between(start, at)}, !too_large);
    return true;
}

// The first records of JSON Lines may be bad ones, which only the key of a good one shows up. False
// if it takes more text to find that.
static bool find_puzzle_key(parse *text) {
    bool is_enough = text->end - text->next > FIRST_LOOK;
    const char *end = is_enough ? text->next + FIRST_LOOK : text->end;
    json_state state = JSON_WHOLE;
    bool found = false;
    size_t seen = 0; // The first value may be a whole document, and is no guide.
    for (const char *at = json_skip_space(text->next, end); !found && at < end;
         at = json_skip_space(at, end)) {
        json_member value = {span_of(""), {at, 0}};
        if ((state = json_scan(&at, end, 0, NULL)) != JSON_WHOLE)
            break;
        value.value = span_between(value.value.data, at);
        parse top = {text->options, text->shape, text->state, .members = {&value, 1, 1}};
        found = seen++ > 0 && count_records(&top, text->options->column) > 0;
    }
    text->shape->has_looked_ahead = found || is_enough || state > JSON_UNFINISHED || text->final;
    return text->shape->has_looked_ahead || text->block->is_idle;
}

void parse_json(parse *text) {
    nesting *open = &text->state->open;
    if (!text->shape->has_record && !text->shape->has_looked_ahead && !find_puzzle_key(text))
        return;
    while (!text->failed) {
        move_to(text, json_skip_space(text->next, text->end));
        if (text->next == text->end)
            break;
        if (open->depth > 0 && *text->next == (open->inner.is_object ? '}' : ']'))
            step_out(text);
        else if (*text->next == ',' || (*text->next == ';' && open->depth == 0))
            text->next++;
        else if (!take_item(text))
            return;
    }
    if (text->final && open->depth > 0)
        parse_fail(text, text->line, "the JSON is cut short");
}
