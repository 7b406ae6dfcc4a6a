#include "statistics/rated_row.h"

#include "input/forms/cells.h"
#include "tables/kinds.h"

#include <math.h>

enum { LONGEST_VALUE = 40 };

static const column_set usual_columns = ONLY_COLUMN(STATUS) | ONLY_COLUMN(CLUES) |
                                        ONLY_COLUMN(GRADE) | ONLY_COLUMN(HARDEST) |
                                        ONLY_COLUMN(ROUNDS) | ONLY_COLUMN(TALLIES);

// Spreadsheets drop empty fields from the end of a row.
static inline span field_at(const csv_row *fields, size_t index) {
    span text = index < fields->count ? fields->fields[index].text : span_of("");
    bool padded = text.size > 0 && (is_space(*text.data) || is_space(span_end(text)[-1]));
    return padded ? span_trim(text) : text;
}

// GRADOKU_COLUMN_COUNT if there is none.
static gradoku_column column_named(span name) {
    if (pass_named(name) != GRADOKU_NONE)
        return GRADOKU_COLUMN_TALLIES;
    gradoku_column column = 0;
    while (column < GRADOKU_COLUMN_COUNT &&
           (column == GRADOKU_COLUMN_TALLIES || !span_is_word(name, info_of(column)->name)))
        column++;
    return column;
}

static bool is_our_name(span name) {
    for (const own_column *const *own = rated_table.own; *own; own++)
        if (span_is_word(name, (*own)->info.name))
            return true;
    return column_named(name) < GRADOKU_COLUMN_COUNT;
}

size_t count_our_names(const csv_row *fields) {
    size_t ours = 0;
    bool any_counted = false;
    for (size_t i = 0; i < fields->count; i++) {
        gradoku_column column = column_named(field_at(fields, i));
        ours += is_our_name(field_at(fields, i));
        any_counted |= column < GRADOKU_COLUMN_COUNT && counted_columns[column].table;
    }
    return any_counted ? ours : 0;
}

bool is_rated_row(const csv_row *fields) {
    bool has_variant = false, has_status = false;
    for (size_t i = 0; i < fields->count; i++) {
        has_variant |= ordinal_named(&variant_column.info, field_at(fields, i)) >= 0;
        has_status |= ordinal_named(info_of(GRADOKU_COLUMN_STATUS), field_at(fields, i)) >= 0;
    }
    return has_variant && has_status;
}

static void note_field(size_t *place, size_t index) {
    *place = *place == NO_FIELD ? index : *place;
}

// Notes where each of our names first stands, and returns the columns. After the usual ones, a kept
// field may have the name of a pass or of another column. So with `stop_at_kept`, those count only
// until the first foreign name after the tallies have begun.
static column_set find_columns(const csv_row *fields, bool stop_at_kept, rated_layout *layout) {
    *layout = (rated_layout){fields->count, .of_puzzle = NO_FIELD, .of_variant = NO_FIELD};
    for (int column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        layout->of_column[column] = NO_FIELD;
    gradoku_order *order = &layout->order;
    column_set found = 0;
    bool among_kept = false;
    for (size_t i = 0; i < fields->count; i++) {
        span name = field_at(fields, i);
        gradoku_column column = column_named(name);
        among_kept |= stop_at_kept && order->length > 0 && !is_our_name(name);
        if (span_is_word(name, puzzle_column.info.name))
            note_field(&layout->of_puzzle, i);
        if (span_is_word(name, variant_column.info.name))
            note_field(&layout->of_variant, i);
        if (column == GRADOKU_COLUMN_COUNT ||
            (among_kept && !has_column(usual_columns & ~ONLY_COLUMN(TALLIES), column)))
            continue;
        note_field(&layout->of_column[column], i);
        found |= only_column(column);
        if (column == GRADOKU_COLUMN_TALLIES &&
            gradoku_order_position(order, pass_named(name)) < 0) {
            layout->of_tally[order->length] = i;
            order->passes[order->length++] = (uint8_t)pass_named(name);
            layout->counted.passes |= UINT64_C(1) << pass_named(name);
        }
    }
    return found;
}

// After tallies of standard passes alone, a name such as `bug` may be a kept field, unless it is
// how the order `full` goes on.
static void doubt_last_tallies(rated_layout *layout) {
    gradoku_order *order = &layout->order;
    int sure = 0;
    while (sure < order->length && is_standard_pass(order->passes[sure]))
        sure++;
    bool starts_full = true, has_more_standard = false;
    for (int position = 0; position < order->length; position++) {
        starts_full &= gradoku_pass_rank(order->passes[position]) == position;
        has_more_standard |= position > sure && is_standard_pass(order->passes[position]);
    }
    if (sure == 0 || starts_full || has_more_standard)
        return;
    layout->doubtful_tallies = order->length - sure;
    order->length = (uint8_t)sure;
}

rated_layout read_rated_header(const csv_row *fields) {
    rated_layout layout;
    column_set found = find_columns(fields, true, &layout);
    bool is_usual = (found & usual_columns) == usual_columns && layout.of_variant != NO_FIELD &&
                    has_column(found, GRADOKU_COLUMN_LEFT);
    if (!is_usual)
        found = find_columns(fields, false, &layout);
    else
        doubt_last_tallies(&layout);
    layout.is_usual = is_usual;
    FOR_EACH_BIT(column, found) {
        const gradoku_column_info *kind = info_of(column);
        bool has_bound = kind->bound && has_column(found, kind->bound);
        if (!counted_columns[column].table)
            continue;
        layout.counted.columns |= only_column((gradoku_column)column);
        layout.counted.columns |= has_bound ? only_column(kind->bound) : 0;
        // No kept field is ever called `required` or `se_bound`.
        if (is_usual && !has_bound &&
            !has_column(usual_columns | ONLY_COLUMN(REQUIRED), (gradoku_column)column))
            layout.doubtful |= only_column((gradoku_column)column);
    }
    return layout;
}

static bool reject(buffer *error, const char *name, span text) {
    if (text.size == 0)
        buffer_printf(error, "%s is missing", name);
    else
        buffer_printf(error, "%s cannot be '%.*s'", name,
                      (int)(text.size < LONGEST_VALUE ? text.size : LONGEST_VALUE), text.data);
    return false;
}

// Other programs save 7 as 7.0, 7,00 or 7E+00. NaN if the text is no number.
static double read_decimal(span text) {
    char copy[LONGEST_VALUE];
    if (text.size > sizeof copy)
        return NAN;
    for (size_t i = 0; i < text.size; i++)
        copy[i] = text.data[i] == ',' ? '.' : text.data[i];
    double value;
    return span_to_number((span){copy, text.size}, &value) ? value : (double)NAN;
}

// The number in the column's units, such as tenths, if that is whole and in its range.
static inline int64_t read_number(span text, const gradoku_column_info *kind) {
    int64_t units = 1, plain = 0;
    for (int place = 0; place < kind->decimals; place++)
        units *= 10;
    size_t at = 0;
    for (; at < text.size && is_digit(text.data[at]) && plain <= kind->most; at++)
        plain = 10 * plain + units * (text.data[at] - '0');
    if (at > 0 && at == text.size)
        return plain <= kind->most ? plain : GRADOKU_EMPTY;
    double value = (double)units * read_decimal(text), whole = round(value);
    bool fits = whole >= 0 && whole <= (double)kind->most && fabs(value - whole) < 1e-4;
    return fits ? (int64_t)whole : GRADOKU_EMPTY;
}

static int64_t read_name(span text, const gradoku_column_info *info) {
    int ordinal = ordinal_named(info, text);
    return ordinal < 0 ? GRADOKU_EMPTY : value_at(info, ordinal);
}

static int64_t read_passes(span list) {
    int64_t passes = 0;
    while (list.size > 0) {
        const char *space = memchr(list.data, ' ', list.size);
        span name = span_between(list.data, space ? space : span_end(list));
        gradoku_pass pass = pass_named(name);
        if (pass == GRADOKU_NONE)
            return GRADOKU_EMPTY;
        passes |= INT64_C(1) << pass;
        list = span_trim(span_between(span_end(name), span_end(list)));
    }
    return passes;
}

// GRADOKU_EMPTY if the text is no value of the column.
static int64_t read_value(span text, const gradoku_column_info *kind) {
    if (has_names(kind))
        return read_name(text, kind);
    return kind->type == GRADOKU_TYPE_PASSES ? read_passes(text) : read_number(text, kind);
}

// The sum guards against a row that was cut short, and against columns that were moved or removed.
// It also shows whether a doubtful tally is one: that is read only while the sum falls short.
static bool read_tallies(const csv_row *fields, const rated_layout *layout, rated_row *row,
                         buffer *error) {
    int64_t sum = 0, rounds = row->numbers[GRADOKU_COLUMN_ROUNDS];
    memset(row->tallies, 0, sizeof row->tallies);
    int sure = layout->order.length, all = sure + layout->doubtful_tallies;
    for (int position = 0; position < sure || (position < all && sum < rounds); position++) {
        gradoku_pass pass = layout->order.passes[position];
        size_t index = layout->of_tally[position];
        span text = index < fields->count ? fields->fields[index].text : (span){0};
        int64_t tally = text.size == 1 ? *text.data - '0' : -1;
        if (tally < 0 || tally > 9) {
            tally = read_number(field_at(fields, index), info_of(GRADOKU_COLUMN_TALLIES));
            if (tally == GRADOKU_EMPTY)
                return reject(error, gradoku_pass_name(pass), field_at(fields, index));
        }
        row->tallies[pass] = (uint16_t)tally;
        sum += tally;
    }
    if (!layout->is_usual || sum == rounds)
        return true;
    buffer_printf(error, "the tallies add up to %d, but rounds is %d", (int)sum, (int)rounds);
    return false;
}

static bool has_no_surplus(const csv_row *fields, const rated_layout *layout, buffer *error) {
    for (size_t i = layout->field_count; i < fields->count; i++) {
        if (field_at(fields, i).size > 0) {
            buffer_printf(error, "the row has %zu fields, but the header has %zu", fields->count,
                          layout->field_count);
            return false;
        }
    }
    return true;
}

// Without a column for it, a row is `ok` if it has any value that only such rows have. If none of
// the columns is of that kind, any value will do.
static bool looks_rated(const csv_row *fields, const rated_layout *layout) {
    bool can_tell = false, has_any = false;
    FOR_EACH_BIT(column, layout->counted.columns) {
        const gradoku_column_info *info = info_of(column);
        bool has_value = field_at(fields, layout->of_column[column]).size > 0;
        if (info->only_ok && has_value)
            return true;
        can_tell |= info->only_ok && info->type != GRADOKU_TYPE_PASSES;
        has_any |= has_value;
    }
    return !can_tell && has_any;
}

static bool read_label(const csv_row *fields, size_t index, const gradoku_column_info *info,
                       int64_t *value, buffer *error) {
    *value = read_name(field_at(fields, index), info);
    return index == NO_FIELD || *value != GRADOKU_EMPTY ||
           reject(error, info->name, field_at(fields, index));
}

// Whether an `ok` row may leave the column empty. The one that decides it has been read by now.
static bool has_no_value(const rated_layout *layout, const rated_row *row,
                         const gradoku_column_info *kind) {
    return kind->within && (!has_column(layout->counted.columns, kind->within) ||
                            row->numbers[kind->within] == info_of(kind->within)->most);
}

bool read_rated_puzzle(const csv_row *fields, const rated_layout *layout, gradoku_grid *puzzle) {
    span text = field_at(fields, layout->of_puzzle);
    return text.size == GRADOKU_CELLS && read_cells(text.data, puzzle);
}

bool read_rated_row(const csv_row *fields, rated_layout *layout, rated_row *row, buffer *error) {
    int64_t *status = &row->numbers[GRADOKU_COLUMN_STATUS];
    if (!read_label(fields, layout->of_variant, &variant_column.info, &row->variant, error) ||
        !read_label(fields, layout->of_column[GRADOKU_COLUMN_STATUS],
                    info_of(GRADOKU_COLUMN_STATUS), status, error) ||
        !has_no_surplus(fields, layout, error))
        return false;
    if (*status == GRADOKU_EMPTY)
        *status = looks_rated(fields, layout) ? GRADOKU_OK : GRADOKU_MALFORMED;
    if (*status != GRADOKU_OK) {
        row->numbers[GRADOKU_COLUMN_GRADE] = row->numbers[GRADOKU_COLUMN_ROUNDS] = GRADOKU_EMPTY;
        return true;
    }
    FOR_EACH_BIT(column, layout->counted.columns & ~(ONLY_COLUMN(STATUS) | ONLY_COLUMN(TALLIES))) {
        span text = field_at(fields, layout->of_column[column]);
        if ((row->numbers[column] = read_value(text, info_of(column))) != GRADOKU_EMPTY)
            continue;
        if (text.size == 0 && has_no_value(layout, row, info_of(column)))
            continue;
        if (!has_column(layout->doubtful, (gradoku_column)column))
            return reject(error, info_of(column)->name, text);
        layout->counted.columns &= ~only_column((gradoku_column)column);
    }
    return read_tallies(fields, layout, row, error);
}
