#include "statistics/rated_files.h"

#include "process/exit.h"
#include "text/order_text.h"

#include <inttypes.h>

enum { MOST_TITLE_LINES = 100 };

// `rate --keep` gives none of these names to a user's field, so a strange value in one is damage.
static const column_set always_ours =
    ONLY_COLUMN(STATUS) | ONLY_COLUMN(CLUES) | ONLY_COLUMN(GRADE) | ONLY_COLUMN(HARDEST) |
    ONLY_COLUMN(ROUNDS) | ONLY_COLUMN(REQUIRED) | ONLY_COLUMN(SE_BOUND);

// For messages about the line that is being read.
#define AT_LINE "%s:%" PRIu64 ": "
#define LINE_OF(self) (self)->file, (self)->line + 1

static _Noreturn void fail_for_header(const rated_files *self) {
    fail("%s: there is no header of a rated file; stats reads the CSV that 'gradoku rate' writes, "
         "so rate puzzles first, and keep the header",
         self->file);
}

static span field_text(rated_files *self, size_t index) {
    self->scratch.size = 0;
    if (index >= self->fields.count)
        return span_of("");
    return label_of(csv_unquote(self->fields.fields[index], &self->scratch), &self->label);
}

// The exact name, or else one that differs in case.
static void find_by_field(rated_files *self) {
    scoped_buffer names = {0};
    self->by_field = NO_FIELD;
    for (size_t i = 0; i < self->fields.count; i++) {
        span name = field_text(self, i);
        if (span_equals(name, span_of(self->by)) ||
            (self->by_field == NO_FIELD && span_is_word(name, self->by)))
            self->by_field = i;
        if (self->rows == 0 && span_starts_with(name, "in_") &&
            span_is_word((span){name.data + 3, name.size - 3}, self->by))
            say("warning: --by %s is gradoku's column; the kept one is %.*s", self->by,
                SPAN_ARGUMENTS(name));
        buffer_printf(&names, "%s%.*s", i ? ", " : "", SPAN_ARGUMENTS(name));
    }
    if (self->by_field == NO_FIELD)
        fail(AT_LINE "there is no column '%s'; the columns are %s; 'rate --keep' adds others",
             LINE_OF(self), self->by, buffer_string(&names));
}

static void check_order(rated_files *self) {
    gradoku_order order = self->layout.order;
    order.length = self->layout.sure_tallies;
    if (order.length > 0 && !self->order_file) {
        self->order_file = copy_string(span_of(self->file));
        self->order = order;
    }
    if (order.length > 0 && !same_order(&order, &self->order))
        fail(AT_LINE "different orders cannot be summed: this is %s, but %s has %s", LINE_OF(self),
             name_of_order(&order).text, self->order_file, name_of_order(&self->order).text);
}

static void check_variant(rated_files *self, int64_t variant) {
    if (variant == self->variant || variant == GRADOKU_EMPTY)
        return;
    if (self->variant_file)
        fail(AT_LINE "different variants cannot be summed: this is %s, but %s has %s",
             LINE_OF(self), gradoku_variant_name((gradoku_variant)variant), self->variant_file,
             gradoku_variant_name((gradoku_variant)self->variant));
    self->variant_file = copy_string(span_of(self->file));
    self->variant = variant;
}

static void take_header(rated_files *self, const rated_layout *layout, char delimiter) {
    self->layout = *layout;
    self->delimiter = delimiter;
    self->allows_decimal_comma |= delimiter != ',';
    FOR_EACH_BIT(column, layout->repeated & layout->counted.columns)
        say("warning: " AT_LINE "%s is there twice, so the second is left out", LINE_OF(self),
            column == GRADOKU_COLUMN_TALLIES ? "a pass" : info_of(column)->name);
    if (has_column(layout->named, GRADOKU_COLUMN_STATUS))
        self->layout.counted.columns &= ~self->left_out;
    check_order(self);
    if (self->by)
        find_by_field(self);
}

// Takes the line as a header if it is one, under any delimiter. Before the first, it must not be a
// row.
static bool try_header(rated_files *self, span line) {
    // One word of ours is too little to go by in a title, or in a damaged row.
    size_t fewest_names = self->line == 0 || (self->delimiter && self->layout.names == 1) ? 1 : 2;
    for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
        csv_split(line, *delimiter, true, &self->fields);
        rated_layout layout = read_rated_header(&self->fields);
        if (layout.is_row && !self->delimiter)
            fail_for_header(self);
        // A damaged row may still name passes, in `hardest` and `required`.
        bool may_be_row = self->delimiter && layout.named == ONLY_COLUMN(TALLIES) &&
                          layout.of_puzzle == NO_FIELD && layout.named != self->layout.named;
        if (!layout.is_row && !may_be_row && layout.counted.columns &&
            layout.names >= fewest_names) {
            take_header(self, &layout, *delimiter);
            return true;
        }
    }
    return false;
}

static bool is_blank_or_comment(span line) {
    line = span_trim(line);
    for (size_t i = 0; i < line.size; i++)
        if (!is_among(line.data[i], ",;\t|\" \x1a"))
            return line.data[i] == '#';
    return true;
}

static void count_row(rated_files *self, rated_row *row) {
    check_variant(self, row->variant);
    bool is_rated = row->numbers[GRADOKU_COLUMN_STATUS] == GRADOKU_OK;
    column_set wanted = is_rated ? LIBRARY_COLUMNS : ONLY_COLUMN(STATUS);
    self->in_some |= wanted & self->layout.counted.columns;
    self->not_in_some |= wanted & ~self->layout.counted.columns;
    self->rows++;
    statistics *counts =
        self->by ? group_counts(&self->groups, field_text(self, self->by_field)) : &self->totals;
    if (!counts)
        fail(AT_LINE "%s has more than %d different values", LINE_OF(self), self->by, MOST_GROUPS);
    counts->unsure += row->is_unsure;
    void *values[GRADOKU_COLUMN_COUNT];
    FOR_EACH_BIT(column, self->layout.counted.columns | only_column(GRADOKU_COLUMN_STATUS))
        values[column] = &row->numbers[column];
    values[GRADOKU_COLUMN_TALLIES] = row->tallies;
    gradoku_grid puzzle;
    bool is_example = is_rated && self->wants_examples &&
                      read_rated_puzzle(&self->fields, &self->layout, &puzzle);
    statistics_add(counts, self->layout.counted, values, 0, is_example ? &puzzle : NULL);
}

// A column that may be a user's own costs only its table. Without `status` it is not spared, since
// it has had a say in which rows are `ok`.
static bool read_row(rated_files *self, rated_row *row, buffer *error) {
    while (!read_rated_row(&self->fields, &self->layout, row, error)) {
        if (has_column(always_ours, row->wrong) ||
            !has_column(self->layout.named, GRADOKU_COLUMN_STATUS))
            return false;
        say("warning: " AT_LINE "%s, so its table is left out", LINE_OF(self),
            buffer_string(error));
        buffer_free(error);
        self->left_out |= with_bound(row->wrong);
        self->layout.counted.columns &= ~self->left_out;
    }
    return true;
}

// Files that were joined end to end have a header each.
static void take_line(rated_files *self, span line) {
    rated_row row;
    buffer error = {0};
    if (!self->delimiter) {
        if (!try_header(self, line) && self->line >= MOST_TITLE_LINES)
            fail_for_header(self);
    } else if (self->fields.count < self->layout.field_count && is_blank_or_comment(line)) {
        // Without a status, such a line could pass for a row that has no values.
    } else if (read_row(self, &row, &error)) {
        count_row(self, &row);
    } else if (is_blank_or_comment(line) || try_header(self, line)) {
        buffer_free(&error);
    } else {
        fail(AT_LINE "%s", LINE_OF(self), buffer_string(&error));
    }
}

// Returns the text that is not yet a whole row.
static span take_lines(rated_files *self, span text, bool ends_file) {
    const char *end = span_end(text);
    while (text.size > 0) {
        char delimiter = self->delimiter ? self->delimiter : ',';
        const char *stop = csv_split(text, delimiter, ends_file, &self->fields);
        if (!ends_file && (!stop || end - stop < 2)) // A CR may yet get its LF.
            break;
        span line = span_between(text.data, stop);
        uint64_t lines = 1 + (self->fields.spans_lines ? count_line_ends(line) : 0);
        take_line(self, line);
        self->line += lines;
        text = span_between(after_line_end(stop, end), end);
    }
    return text;
}

void rated_files_read(rated_files *self, const char *file, span text, bool ends_file) {
    self->file = file;
    buffer_append(&self->unread, text);
    span rest = take_lines(self, buffer_span(&self->unread), ends_file);
    if (rest.size > 2 * (size_t)LONGEST_LINE)
        fail(AT_LINE "the row is longer than %d bytes", LINE_OF(self), 2 * LONGEST_LINE);
    buffer_keep(&self->unread, rest);
    if (!ends_file)
        return;
    if (!self->delimiter)
        fail_for_header(self);
    self->delimiter = 0;
    self->line = 0;
}

void rated_files_finish(rated_files *self) {
    groups_sort(&self->groups, self->allows_decimal_comma);
    for (size_t i = 0; i < self->groups.count; i++)
        statistics_merge(&self->totals, self->groups.at[i].counts);
    self->totals.columns = self->in_some & ~self->not_in_some & ~self->left_out;
    FOR_EACH_BIT(column, self->in_some & self->not_in_some & ~self->left_out)
        if (counted_columns[column].table)
            say("warning: only some files have the column %s, so its table is left out",
                info_of(column)->name);
    FOR_EACH_BIT(column, self->totals.columns) {
        gradoku_column within = info_of(column)->within;
        if (!within || has_column(self->totals.columns, within))
            continue;
        self->totals.columns &= ~only_column((gradoku_column)column);
        say("warning: %s is counted within each %s, so without that column its table is left out",
            info_of(column)->name, info_of(within)->name);
    }
}
