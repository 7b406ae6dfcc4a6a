#include "statistics/rated_row.h"

#include "grids/cells.h"
#include "tables/kinds.h"

#include <math.h>

enum { LONGEST_VALUE = 40 };

// Spreadsheets drop empty fields from the end of a row.
static inline span field_at(const csv_row *fields, size_t index) {
    span text = index < fields->count ? fields->fields[index].text : span_of("");
    bool padded = text.size > 0 && (is_space(*text.data) || is_space(span_end(text)[-1]));
    return padded ? span_trim(text) : text;
}

// GRADOKU_COLUMN_COUNT if there is none.
static gradoku_column column_named(span name) {
    gradoku_column column = 0;
    while (column < GRADOKU_COLUMN_COUNT &&
           (column == GRADOKU_COLUMN_TALLIES ? pass_named(name) == GRADOKU_NONE
                                             : !span_is_word(name, info_of(column)->name)))
        column++;
    return column;
}

// In the usual table, --keep lets a user's field be called `bug`, or after any other pass that is
// not standard. Kept fields come last, so only a pass after all the standard ones can be such a
// field, and not if it is how the order `full` or `extended` goes on.
static void weigh_tallies(rated_layout *layout) {
    const gradoku_order *order = &layout->order;
    column_set usual = ONLY_COLUMN(ROUNDS) | ONLY_COLUMN(LEFT);
    gradoku_order full;
    gradoku_order_parse("full", &full, NULL);
    bool starts_full = true, starts_extended = true;
    for (int position = 0; position < order->length; position++) {
        starts_full &= gradoku_order_position(&full, order->passes[position]) == position;
        starts_extended &= gradoku_pass_rank(order->passes[position]) == position;
        if (starts_full || starts_extended || is_standard_pass(order->passes[position]))
            layout->sure_tallies = (uint8_t)(position + 1);
    }
    if (layout->sure_tallies == 0 || (layout->named & usual) != usual)
        layout->sure_tallies = order->length;
    layout->has_every_tally = true;
    for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
        layout->has_every_tally &= !is_standard_pass(pass) || layout->counted.passes >> pass & 1;
}

static void note_column(rated_layout *layout, span name, size_t index) {
    gradoku_column column = column_named(name);
    gradoku_pass pass = pass_named(name);
    if (column == GRADOKU_COLUMN_COUNT)
        return;
    layout->names++;
    if (pass == GRADOKU_NONE ? has_column(layout->named, column)
                             : layout->counted.passes >> pass & 1) {
        layout->repeated |= only_column(column);
        return;
    }
    if (!has_column(layout->named, column))
        layout->of_column[column] = index;
    layout->named |= only_column(column);
    if (pass != GRADOKU_NONE) {
        layout->counted.passes |= UINT64_C(1) << pass;
        layout->of_tally[layout->order.length] = index;
        layout->order.passes[layout->order.length++] = (uint8_t)pass;
    }
}

// A header may have been put into words, such as "Hidden Single". But beside any name with an
// underscore, such words are a user's own.
static bool is_in_words(const csv_row *fields) {
    span last = fields->fields[fields->count - 1].text;
    const char *start = fields->fields[0].text.data;
    return !memchr(start, '_', (size_t)(span_end(last) - start));
}

rated_layout read_rated_header(const csv_row *fields) {
    rated_layout layout = {fields->count, .of_puzzle = NO_FIELD, .of_variant = NO_FIELD};
    bool has_variant = false, has_status = false, in_words = is_in_words(fields);
    for (size_t i = 0; i < fields->count; i++) {
        span name = field_at(fields, i);
        char spelt[GRADOKU_NAME_ROOM];
        if (in_words && name.size <= sizeof spelt) {
            for (size_t at = 0; at < name.size; at++)
                spelt[at] = name.data[at] == ' ' ? '_' : name.data[at];
            name.data = spelt;
        }
        note_column(&layout, name, i);
        for (const own_column *const *own = rated_table.own; *own; own++)
            layout.names += span_is_word(name, (*own)->info.name);
        if (layout.of_puzzle == NO_FIELD && span_is_word(name, puzzle_column.info.name))
            layout.of_puzzle = i;
        layout.has_positions |= span_is_word(name, marks_column.info.name);
        if (layout.of_variant == NO_FIELD && span_is_word(name, variant_column.info.name))
            layout.of_variant = i;
        has_variant |= ordinal_named(&variant_column.info, name) >= 0;
        has_status |= ordinal_named(info_of(GRADOKU_COLUMN_STATUS), name) >= 0;
    }
    layout.is_row = has_variant && has_status;
    FOR_EACH_BIT(column, layout.named)
        if (counted_columns[column].table)
            layout.counted.columns |= with_bound((gradoku_column)column) & layout.named;
    weigh_tallies(&layout);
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

// The number in the column's units, such as tenths, if that is whole and in its range. Other
// programs save 7 as 7.0, 7,00 or 7E+00.
static inline int64_t read_number(span text, const gradoku_column_info *kind) {
    int64_t units = 1, plain = 0;
    for (int place = 0; place < kind->decimals; place++)
        units *= 10;
    size_t at = 0;
    for (; at < text.size && is_digit(text.data[at]) && plain <= kind->most; at++)
        plain = 10 * plain + units * (text.data[at] - '0');
    if (at > 0 && at == text.size)
        return plain <= kind->most ? plain : GRADOKU_EMPTY;
    double value = (double)units * decimal_of(text, true), whole = round(value);
    bool fits = whole >= 0 && whole <= (double)kind->most && fabs(value - whole) < 1e-4;
    bool may_be_thousands =
        text.size == strlen("2,000") && whole > 0 && whole < 10 && kind->most > 1000;
    return fits && !may_be_thousands ? (int64_t)whole : GRADOKU_EMPTY;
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
__attribute__((always_inline)) static inline int64_t read_value(span text,
                                                                const gradoku_column_info *kind) {
    if (!has_names(kind))
        return kind->type == GRADOKU_TYPE_PASSES ? read_passes(text) : read_number(text, kind);
    int ordinal = ordinal_named(kind, text);
    return ordinal < 0 ? GRADOKU_EMPTY : value_at(kind, ordinal);
}

// The sum guards against damage. It also tells the last tallies from a user's fields, since they
// are read only while it falls short of `rounds`.
static bool read_tallies(const csv_row *fields, const rated_layout *layout, rated_row *row,
                         buffer *error) {
    int64_t sum = 0, rounds = row->numbers[GRADOKU_COLUMN_ROUNDS];
    const csv_row copy = *fields; // So that it can stay in registers.
    int sure = layout->sure_tallies, all = layout->order.length;
    memset(row->tallies, 0, sizeof row->tallies);
    for (int position = 0; position < sure || (position < all && sum < rounds); position++) {
        gradoku_pass pass = layout->order.passes[position];
        size_t index = layout->of_tally[position];
        span text = index < copy.count ? copy.fields[index].text : (span){0};
        int64_t tally = text.size == 1 ? *text.data - '0' : -1;
        if (tally < 0 || tally > 9) {
            tally = read_number(field_at(fields, index), info_of(GRADOKU_COLUMN_TALLIES));
            if (tally == GRADOKU_EMPTY)
                return reject(error, gradoku_pass_name(pass), field_at(fields, index));
        }
        row->tallies[pass] = (uint16_t)tally;
        sum += tally;
    }
    if (sum == rounds || rounds == GRADOKU_EMPTY || (sum < rounds && !layout->has_every_tally))
        return true;
    buffer_printf(error, "the tallies add up to %d, but rounds is %d", (int)sum, (int)rounds);
    return false;
}

// Nearly every row has the column's `first` name, which is quick to compare.
static inline bool read_label(const csv_row *fields, size_t index, const gradoku_column_info *kind,
                              const char *first, int64_t *value, buffer *error) {
    span text = field_at(fields, index);
    *value = span_equals(text, span_of(first)) ? 0 : read_value(text, kind);
    return *value != GRADOKU_EMPTY || index == NO_FIELD || reject(error, kind->name, text);
}

// For a file without the column. The status of a row that is not `ok` cannot be known.
static int64_t infer_status(const csv_row *fields, const rated_layout *layout, bool *is_unsure) {
    bool may_be_ok = true;
    FOR_EACH_BIT(column, layout->named) {
        const gradoku_column_info *info = info_of(column);
        bool has_value = field_at(fields, layout->of_column[column]).size > 0;
        if (has_value && info->only_ok)
            return GRADOKU_OK;
        may_be_ok &= has_value || info->may_be_empty;
    }
    *is_unsure = may_be_ok;
    return may_be_ok ? GRADOKU_OK : GRADOKU_EMPTY;
}

// Whether an `ok` row may leave the column empty. The one that decides it has been read by now.
static bool may_be_empty(const rated_layout *layout, const rated_row *row,
                         const gradoku_column_info *kind) {
    return kind->may_be_empty ||
           (kind->within && (!has_column(layout->counted.columns, kind->within) ||
                             row->numbers[kind->within] == info_of(kind->within)->most));
}

bool read_rated_row(const csv_row *fields, const rated_layout *layout, rated_row *row,
                    buffer *error) {
    int64_t *status = &row->numbers[GRADOKU_COLUMN_STATUS];
    row->numbers[GRADOKU_COLUMN_GRADE] = row->numbers[GRADOKU_COLUMN_ROUNDS] = GRADOKU_EMPTY;
    row->is_unsure = false;
    row->wrong = GRADOKU_COLUMN_STATUS;
    if (!read_label(fields, layout->of_variant, &variant_column.info, "classic", &row->variant,
                    error))
        return false;
    for (size_t i = layout->field_count; i < fields->count; i++) {
        if (field_at(fields, i).size == 0)
            continue;
        buffer_printf(error, "the row has %zu fields, but the header has %zu", fields->count,
                      layout->field_count);
        return false;
    }
    if (!has_column(layout->named, GRADOKU_COLUMN_STATUS))
        *status = infer_status(fields, layout, &row->is_unsure);
    else if (!read_label(fields, layout->of_column[GRADOKU_COLUMN_STATUS],
                         info_of(GRADOKU_COLUMN_STATUS), "ok", status, error))
        return false;
    if (*status != GRADOKU_OK)
        return true;
    FOR_EACH_BIT(column, layout->counted.columns & ~(ONLY_COLUMN(STATUS) | ONLY_COLUMN(TALLIES))) {
        const gradoku_column_info *kind = info_of(column);
        span text = field_at(fields, layout->of_column[column]);
        row->numbers[column] = read_value(text, kind);
        if (row->numbers[column] != GRADOKU_EMPTY ||
            (text.size == 0 && may_be_empty(layout, row, kind)))
            continue;
        row->wrong = (gradoku_column)column;
        return reject(error, kind->name, text);
    }
    return read_tallies(fields, layout, row, error);
}

bool read_rated_puzzle(const csv_row *fields, const rated_layout *layout, gradoku_grid *puzzle) {
    span text = field_at(fields, layout->of_puzzle);
    return !layout->has_positions && text.size == GRADOKU_CELLS && read_cells(text.data, puzzle);
}
