#include "input/forms/json_records.h"

#include "base/words.h"
#include "grids/reading.h"

#define scoped_parse __attribute__((cleanup(parse_free))) parse

// What the members of an array or object are.
typedef struct {
    size_t count;
    size_t grids, puzzles; // Those like any grid, and those of them that are not full.
    size_t numbers;
    size_t containers; // Arrays and objects that are no grids.
    bool is_object;
    bool is_numbered; // Its first key is a number, as that of a column from pandas is.
} contents;

// The scratch must have room for all of a record's text, or its fields would move.
static void begin_fields(parse *text, span value) {
    text->fields.count = text->scratch.size = 0;
    buffer_reserve(&text->scratch, value.size + text->state->open.shared.size);
}

static field *add_member(parse *text, json_member member) {
    field *added = add_field(&text->fields, json_text(member.name, &text->scratch),
                             json_text(member.value, &text->scratch));
    added->is_container = member.value.size == 0 || json_is_container(member.value);
    if (!added->is_container)
        read_whole(added->text, &added->reading);
    else if (span_starts_with(member.value, "["))
        read_values(member.value, ',', &added->reading);
    return added;
}

// The member called `key`, which may be null, counts as named for the puzzle.
static contents read_members(parse *text, span value, const char *key) {
    contents found = {text->members.count, .is_object = *value.data == '{'};
    begin_fields(text, value);
    for (size_t i = 0; i < found.count && i < MAX_FIELDS; i++) {
        field *member = add_member(text, text->members.at[i]);
        likeness like = member->reading.likeness;
        if (key && member->role != ROLE_PUZZLE && span_equals(member->name, span_of(key)))
            member->role = ROLE_PUZZLE;
        found.grids += like >= LIKE_FULL;
        found.puzzles += like > LIKE_FULL;
        found.numbers += like < LIKE_FULL && is_digit(*text->members.at[i].value.data);
        found.containers += like < LIKE_FULL && member->is_container;
    }
    span first = found.count > 0 ? text->fields.at->name : span_of("");
    found.is_numbered = first.size > 0 && is_digit(*first.data) && span_to_number(first, NULL);
    return found;
}

// Reads the members of one of `outer`'s members into `inner`, which starts zeroed.
static contents look_into(const parse *outer, size_t index, parse *inner) {
    span value = outer->members.at[index].value;
    inner->options = outer->options, inner->shape = outer->shape, inner->state = outer->state;
    inner->members.count = 0;
    if (value.size == 0 || !json_is_container(value) ||
        (index < outer->fields.count && outer->fields.at[index].reading.likeness > LIKE_PART))
        return (contents){0};
    json_scan(&(const char *){value.data}, span_end(value), 0, &inner->members);
    return read_members(inner, value, NULL);
}

// Whether an object's grids are each a record under a key of its own, such as a date. Two are more
// likely fields of one record, unless they are numbered.
static bool is_keyed_list(const parse *text, contents has) {
    size_t alike = has.puzzles > 0 ? has.puzzles : has.grids, numbered = 0;
    if (alike < 2 || (has.puzzles == 0 && alike < text->fields.count))
        return has.is_numbered && has.grids > 0 && has.count > 1;
    FOR_EACH_FIELD(each, text->fields) {
        if (each->reading.likeness < (has.puzzles > 0 ? LIKE_BROKEN : LIKE_FULL))
            continue;
        if (each->role != ROLE_NONE || is_our_name(each->name))
            return false;
        numbered += has_digit(each->name);
    }
    return alike > 2 || has.is_numbered || (numbered == 2 && !text->options->want_partners);
}

// An array is one record if it is like a row of a table: [7, "puzzle"] or ["puzzle", "solution"].
static bool is_row(const parse *text, contents has, json_place place) {
    bool is_pair = has.grids == 2 && has.puzzles == 1;
    bool may_have_two = option_number(place.column) != NO_FIELD ||
                        (text->options->want_partners && has.puzzles == 0);
    return has.containers == 0 && (has.grids == 1 || is_pair || (has.grids == 2 && may_have_two)) &&
           (place.in_array ||
            ((!place.in_object || has_digit(place.name)) && (has.numbers > 0 || is_pair)));
}

void learn_puzzle_key(const parse *text, const field *puzzle) {
    file_shape *shape = text->shape;
    if (!shape->has_record && !shape->puzzle_key && !text->options->want_partners &&
        !(text->options->marks && puzzle->role != ROLE_NONE) && puzzle->name.size > 0 &&
        puzzle->reading.likeness > LIKE_FULL)
        shape->puzzle_key = copy_string(puzzle->name);
}

size_t count_records(const parse *text, const char *column) {
    scoped_parse inner = {0};
    size_t found = 0;
    for (size_t i = 0; i < text->members.count && found < 2; i++) {
        contents has = look_into(text, i, &inner);
        if (has.count == 0)
            continue;
        choice chosen = choose_fields(&inner.fields, text->options, column);
        const field *puzzle = chosen.puzzle == NO_FIELD ? NULL : &inner.fields.at[chosen.puzzle];
        if (!puzzle || (puzzle->reading.likeness <= LIKE_FULL && (!column || puzzle->is_container)))
            continue;
        json_place place = {.column = column, .in_array = true};
        if (has.is_object ? is_keyed_list(&inner, has) : !is_row(&inner, has, place))
            continue;
        if (chosen.rival == NO_FIELD)
            learn_puzzle_key(text, puzzle);
        found++;
    }
    return found;
}

// JSON may hold a table as whole columns: {"puzzle": [...], "solution": [...], "level": [...]}.
// This returns the length of an object's first list of grids, or zero.
static size_t measure_column(const parse *text) {
    scoped_parse inner = {0};
    contents has = {0};
    for (size_t i = 0; i < text->members.count && has.grids == 0; i++)
        has = look_into(text, i, &inner);
    return has.grids > 0 ? has.count : 0;
}

// A column of grids is passed over only if --column names another.
static bool is_other_column(const parse *text, contents has, json_place place) {
    return place.in_object && !place.in_list &&
           (has.count == text->state->open.column_length || has.count > CELLS) &&
           (has.grids > 0 ? place.column && !text->options->want_partners
                          : has.count > 1 && has.containers <= 1);
}

// What --column names may be a column, or a list of records. Any other array or object, such as the
// turns of a chat, is one text with a puzzle in it.
static bool is_given_list(const parse *text, size_t given) {
    scoped_parse inner = {0};
    contents has = look_into(text, given, &inner);
    return has.is_numbered || has.grids > has.is_object || count_records(&inner, NULL) > 1;
}

// Whether there is a puzzle further down, in any field or only in one that is named for it.
static bool has_puzzle_below(const parse *text, bool only_named) {
    FOR_EACH_FIELD(each, text->fields)
        if (each->is_container && each->reading.likeness < LIKE_FULL &&
            (!only_named || each->role == ROLE_PUZZLE) && has_other_puzzle(each->text, NULL))
            return true;
    return false;
}

static bool is_record(const parse *text, contents has, json_place place, choice chosen) {
    if (!has.is_object && has.grids > 0)
        return is_row(text, has, place);
    if (!has.is_object || chosen.puzzle == NO_FIELD)
        return place.in_list && !has_puzzle_below(text, false);
    const field *puzzle = &text->fields.at[chosen.puzzle];
    likeness like = puzzle->reading.likeness;
    if (place.column)
        return !is_given_list(text, chosen.puzzle);
    // A puzzle with others below it is only one of them, unless its name or its place says more.
    bool is_sure = like > LIKE_FULL && (puzzle->role != ROLE_NONE || place.in_list);
    bool is_beyond_doubt = is_sure && puzzle->role == ROLE_PUZZLE;
    if (is_keyed_list(text, has) || (!is_beyond_doubt && has_puzzle_below(text, is_sure)))
        return false;
    if (place.in_list || like > LIKE_FULL || puzzle->reading.fault.kind == FAULT_EMPTY ||
        (like == LIKE_FULL && puzzle->role != ROLE_SOLUTION) ||
        (chosen.partner != NO_FIELD && has.grids > 0))
        return true;
    // With nothing like a puzzle in it, only a name makes it a record.
    return has.containers == 0 && (like == LIKE_FULL || puzzle->role == ROLE_PUZZLE ||
                                   (puzzle->role == ROLE_ANY_GRID && !place.in_object));
}

// A string, a number or an array may be a record with one field.
static bool is_bare_record(parse *text, span value, json_place place) {
    begin_fields(text, value);
    const field *only = add_member(text, (json_member){span_of(""), value});
    if (only->reading.likeness >= LIKE_FULL && !(place.in_object && place.column))
        return true;
    return place.in_list && (!only->is_container || only->reading.fault.kind != FAULT_OTHER_TEXT);
}

// Says so if fields are wanted that stand in other columns than a grid's own.
static void check_for_columns(parse *text, contents has, bool is_other) {
    const reader_options *options = text->options;
    bool needs_rows = has.is_numbered ? options->keep_fields || options->want_partners
                                      : !has.is_object && options->partner_column;
    if (is_other ? options->keep_fields : needs_rows && has.grids > 0)
        add_remark(text, (fault){FAULT_BY_COLUMNS, 0}, span_of(""));
}

json_use classify_json(parse *text, span value, bool whole, json_place place, choice *chosen) {
    bool is_given = option_names(place.column, place.name);
    role named = is_given ? ROLE_PUZZLE : place.in_object ? role_of(place.name) : ROLE_NONE;
    place.column = is_given ? NULL : place.column;
    *chosen = only_field(0);
    if (named == ROLE_SOLUTION && !text->options->want_partners)
        return AS_COLUMN;
    if (whole && *value.data != '{' && is_bare_record(text, value, place))
        return AS_RECORD;
    if (!json_is_container(value))
        return AS_OTHER;
    // The key of the first record's puzzle holds the puzzle in its neighbours too, however bad.
    bool is_neighbour = place.in_list || !(place.in_array || place.in_object);
    contents has = read_members(text, value, is_neighbour ? text->shape->puzzle_key : NULL);
    bool is_other = named != ROLE_PUZZLE && is_other_column(text, has, place);
    if (place.in_object)
        check_for_columns(text, has, is_other);
    if (is_other)
        return AS_COLUMN;
    if (named == ROLE_PUZZLE && has.is_numbered && has.containers == 0)
        return AS_LIST;
    *chosen = choose_fields(&text->fields, text->options, place.column);
    if (whole && has.count <= MAX_FIELDS && is_record(text, has, place, *chosen))
        return AS_RECORD;
    if (has.is_object)
        text->state->open.column_length = has.containers > 1 ? measure_column(text) : 0;
    bool lists_grids = has.is_object ? is_keyed_list(text, has) : has.grids > 0;
    return lists_grids || count_records(text, place.column) > 0 ? AS_LIST : AS_GROUP;
}
