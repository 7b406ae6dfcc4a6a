#include "input/forms/table_columns.h"

#include "base/words.h"
#include "grids/marks.h"
#include "grids/reading.h"
#include "grids/values.h"
#include "input/forms/new_record.h"

enum { SAMPLE_ROWS = 16, SAMPLE_SIZE = 1 << 16 };

// The rows of the sample, as bits, in which a column has each likeness.
typedef uint16_t votes[LIKE_PUZZLE + 1];

static int count_rows(unsigned rows) {
    return __builtin_popcount(rows);
}

static bool counts_upwards(span name, span next) {
    return has_digit(name) && has_digit(next) &&
           (next.size == name.size + 1 ||
            (next.size == name.size && memcmp(name.data, next.data, name.size) < 0));
}

cell_runs find_cell_runs(const csv_row *header) {
    cell_runs runs = {.row_width = header->count};
    for (size_t start = 0, end = 1; end <= header->count; end++) {
        if (end < header->count && counts_upwards(trim_wide(header->fields[end - 1].text),
                                                  trim_wide(header->fields[end].text)))
            continue;
        for (; start < end && (end - start) % CELLS == 0 && runs.count < MOST_CELL_RUNS;
             start += CELLS) {
            runs.fields[runs.count] = start - runs.count * (CELLS - 1);
            runs.count++;
        }
        start = end;
    }
    return runs;
}

// Empty if all the fields are. Pencil marks stay as they were written.
static span join_cells(const csv_field *fields, size_t count, char *cells) {
    bool any = false;
    for (size_t i = 0; i < count; i++) {
        span value = fields[i].text;
        bool is_plain = value.size == 1 && is_cell(*value.data);
        value = is_plain ? value : trim_wide(value);
        cells[i] = is_plain ? *value.data : letter_of_value(value);
        any |= value.size > 0;
    }
    span joined = {cells, any ? count : 0};
    span whole = span_between(fields->text.data, span_end(fields[count - 1].text));
    written_marks marks;
    return count_letter(joined, LONG_VALUE) > 1 && read_marks(whole, &marks) ? whole : joined;
}

const char *split_row(parse *text, span rows, bool final) {
    const cell_runs *runs = &text->shape->runs;
    csv_row *row = &text->row;
    const char *end = csv_split(rows, text->shape->delimiter, final, row);
    if (!end || runs->count == 0)
        return end;
    while (row->count > runs->row_width && span_trim(row->fields[row->count - 1].text).size == 0)
        row->count--;
    // Nothing shows where a row has too many fields or too few, so its first run takes the blame.
    ptrdiff_t size = CELLS + (ptrdiff_t)row->count - (ptrdiff_t)runs->row_width;
    for (size_t run = 0; run < runs->count && size > 0 && size <= 2 * CELLS; run++, size = CELLS) {
        csv_field *first = &row->fields[runs->fields[run]], *after = first + size;
        *first = (csv_field){join_cells(first, (size_t)size, text->joined_cells[run]), false};
        memmove(first + 1, after, (size_t)(row->fields + row->count - after) * sizeof *first);
        row->count -= (size_t)size - 1;
    }
    return end;
}

// Each of the parse's `fields` stands for a column, and keeps its most telling value: the one most
// like a puzzle, or else a number, or else the longest.
static void tally_row(parse *text, unsigned row_bit, votes *tallies) {
    for (size_t i = 0; i < text->row.count; i++) {
        span content = trim_wide(text->row.fields[i].text);
        reading found;
        read_whole(text->row.fields[i].text, &found);
        bool is_new = i == text->fields.count;
        field *column =
            is_new ? add_field(&text->fields, span_of(""), content) : &text->fields.at[i];
        tallies[i][found.likeness] |= (uint16_t)row_bit;
        bool tells_more = column->reading.likeness == LIKE_NOTHING &&
                          !span_to_number(column->text, NULL) &&
                          (span_to_number(content, NULL) || content.size > column->text.size);
        if (is_new || found.likeness > column->reading.likeness || tells_more) {
            column->text = content;
            column->reading = found;
        }
    }
}

// False if that takes more text.
static bool sample_columns(parse *text, const char *first, votes *tallies) {
    text->fields.count = 0;
    const char *at = first;
    for (int rows = 0; rows < SAMPLE_ROWS && at - first < SAMPLE_SIZE;) {
        if (at == text->end) {
            text->shape->is_provisional = !text->final;
            return text->final || (text->block->is_idle && rows > 0);
        }
        const char *end = split_row(text, span_between(at, text->end), text->final);
        if (!end)
            return false;
        span row = trim_wide(span_between(at, end));
        if (row.size > 0 && (rows == 0 || !starts_comment(row.data, end)))
            tally_row(text, 1U << rows++, tallies);
        at = after_line_end(end, text->end);
    }
    return true;
}

// A column does not hold puzzles just because a few bad rows have one there: a solution with a gap,
// or a puzzle that slipped out of its own column.
static void outvote_bad_rows(field_list *columns, votes *tallies) {
    unsigned most = 0;
    for (size_t i = 0; i < columns->count; i++) {
        const uint16_t *rows = tallies[i];
        if (count_rows(rows[LIKE_FULL]) > count_rows(rows[LIKE_BROKEN] | rows[LIKE_PUZZLE]))
            columns->at[i].reading = (reading){.likeness = LIKE_FULL};
        else if (count_rows(rows[LIKE_PUZZLE]) > count_rows(most))
            most = rows[LIKE_PUZZLE];
    }
    for (size_t i = 0; i < columns->count; i++) {
        unsigned own = tallies[i][LIKE_PUZZLE];
        reading *content = &columns->at[i].reading;
        if (content->likeness != LIKE_PUZZLE || columns->at[i].role == ROLE_PUZZLE)
            continue;
        if (!(own & most) && count_rows(own) < count_rows(most) && !tallies[i][LIKE_FULL])
            *content = (reading){LIKE_NOTHING, .fault = {FAULT_OTHER_TEXT, 0}};
        else if (2 * count_rows(own) < count_rows(most))
            content->likeness = LIKE_FULL;
    }
}

// R and pandas start each row with an index that has no name, and so no place in the header. It
// shows in a puzzle that stands one field to the right of its name.
static bool has_unnamed_index(const parse *text) {
    for (size_t i = 0; text->fields.count == text->row.count + 1 && i < text->row.count; i++) {
        span name = text->row.fields[i].text;
        if (role_of(name) == ROLE_PUZZLE || option_names(text->options->column, name))
            return text->fields.at[i].reading.likeness < LIKE_BROKEN &&
                   text->fields.at[i + 1].reading.likeness == LIKE_PUZZLE;
    }
    return false;
}

// Gives the sample's fields the header's names, and adds any that only the header has. A run of
// cells has the name of its first.
static void name_columns(parse *text, span header) {
    file_shape *shape = text->shape;
    csv_split(header, shape->delimiter, true, &text->row);
    buffer_reserve(&text->scratch, header.size); // So that the names stay where they are put.
    size_t column = has_unnamed_index(text);
    for (size_t i = 0, run = 0; i < text->row.count && column < MAX_FIELDS; i++, column++) {
        if (column == text->fields.count)
            read_whole(span_of(""), &add_field(&text->fields, span_of(""), span_of(""))->reading);
        field *named = &text->fields.at[column];
        named->name = trim_wide(csv_unquote(text->row.fields[i], &text->scratch));
        named->role = role_of(named->name);
        if (run < shape->runs.count && column == shape->runs.fields[run])
            i += CELLS - 1, run++;
    }
    shape->header = copy_string(trim_wide(header));
    shape->header_line = line_at(text, header.data);
    shape->header_width = column;
}

void fail_for_column(parse *text, const char *option, const char *value) {
    scoped_buffer names = {0};
    for (size_t i = 0; i < text->shape->header_width; i++)
        buffer_printf(&names, "%s%.*s", i ? ", " : "; its columns are ",
                      SPAN_ARGUMENTS(text->fields.at[i].name));
    parse_fail(text, 0, "it has no column '%s' for %s%s", value, option, buffer_string(&names));
}

static void choose_columns(parse *text, uint64_t line) {
    file_shape *shape = text->shape;
    const reader_options *options = text->options;
    choice *chosen = &shape->columns;
    *chosen = choose_fields(&text->fields, options, options->column);
    chosen->accounted = chosen->accounted ? chosen->accounted : shape->header_width;
    chosen->is_ours |= chosen->puzzle == 0 && span_equals(text->fields.at->name, span_of("puzzle"));
    if (!is_decided(text, line, *chosen))
        return;
    if (options->column && chosen->puzzle == NO_FIELD)
        fail_for_column(text, "--column", options->column);
    else if (options->partner_column &&
             find_given(&text->fields, options->partner_column) == NO_FIELD)
        fail_for_column(text, "--grid-column", options->partner_column);
    else if (chosen->puzzle == NO_FIELD && shape->runs.count > 0)
        chosen->puzzle = shape->runs.fields[0];
    else if (chosen->puzzle == NO_FIELD)
        shape->form = FORM_LINES;
    for (size_t i = 0; i < shape->header_width; i++) {
        span name = text->fields.at[i].name;
        if (span_is_word(name, "variant"))
            shape->variant_column = i;
        if (i == chosen->partner)
            shape->partner_key = copy_string(name);
        else if (!is_chosen(chosen, i))
            *LIST_ADD(shape->names) = copy_string(name);
    }
}

void adopt_table(parse *text, table_top top) {
    file_shape *shape = text->shape;
    votes *tallies = allocate_zeroed(MAX_FIELDS, sizeof(votes));
    shape->delimiter = top.delimiter;
    if (sample_columns(text, top.first_good_row, tallies)) {
        shape->form = FORM_TABLE;
        shape->variant_column = NO_FIELD;
        shape->first_row_line = line_at(text, top.first_row);
        if (top.header.size > 0)
            name_columns(text, top.header);
        outvote_bad_rows(&text->fields, tallies);
        choose_columns(text, line_at(text, top.first_good_row));
    }
    free(tallies);
}
