#include "statistics/rated_files.h"

#include "process/exit.h"
#include "text/order_text.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_TITLE_LINES = 100, ROWS_TO_CONFIRM = 16 };

static const char delimiters[] = ",;\t|";

static _Noreturn void fail_at_line(const rated_files *self, const char *format, ...) PRINTF_LIKE(2);

static void fail_at_line(const rated_files *self, const char *format, ...) {
    buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&cause, format, arguments);
    va_end(arguments);
    fail("%s:%" PRIu64 ": %s", self->file, self->line + 1, buffer_string(&cause));
}

static _Noreturn void fail_for_header(const rated_files *self) {
    fail("%s: there is no header of a rated file; stats reads the CSV that 'gradoku rate' writes, "
         "so rate "
         "puzzles first, and keep the header",
         self->file);
}

// Trimmed, and with no-break spaces as plain ones, so that labels that look alike are alike.
static span field_text(rated_files *self, size_t index) {
    self->scratch.size = 0;
    if (index >= self->fields.count)
        return span_of("");
    span text = csv_unquote(self->fields.fields[index], &self->scratch);
    char *out = buffer_reserve(&self->label, text.size);
    for (const char *at = text.data; at < span_end(text); at++) {
        bool no_break = span_starts_with(span_between(at, span_end(text)), "\xc2\xa0");
        *out++ = no_break ? ' ' : *at;
        at += no_break;
    }
    return span_trim(span_between(self->label.data, out));
}

// The exact name, or else one that differs in case.
static size_t find_by_field(rated_files *self) {
    for (size_t i = 0; i < self->fields.count; i++)
        if (span_equals(field_text(self, i), span_of(self->by)))
            return i;
    for (size_t i = 0; i < self->fields.count; i++)
        if (span_is_word(field_text(self, i), self->by))
            return i;
    buffer names = {0};
    for (size_t i = 0; i < self->fields.count; i++) {
        buffer_append(&names, span_of(i ? ", " : ""));
        buffer_append(&names, field_text(self, i));
    }
    fail_at_line(self, "there is no column '%s'; the columns are %s; 'rate --keep' adds others",
                 self->by, buffer_string(&names));
}

static void check_order(rated_files *self, const gradoku_order *order) {
    if (order->length == 0)
        return;
    if (!self->order_file) {
        self->order_file = copy_string(span_of(self->file));
        self->order = *order;
    }
    if (same_order(order, &self->order))
        return;
    buffer here = {0}, there = {0};
    append_order_name(&here, order);
    append_order_name(&there, &self->order);
    fail_at_line(self, "different orders cannot be summed: this is %s, but %s has %s",
                 buffer_string(&here), self->order_file, buffer_string(&there));
}

static void check_variant(rated_files *self, int64_t variant) {
    if (variant == GRADOKU_EMPTY)
        return;
    if (!self->variant_file) {
        self->variant_file = copy_string(span_of(self->file));
        self->variant = variant;
    }
    if (variant != self->variant)
        fail_at_line(self, "different variants cannot be summed: this is %s, but %s has %s",
                     gradoku_variant_name((gradoku_variant)variant), self->variant_file,
                     gradoku_variant_name((gradoku_variant)self->variant));
}

// Notes which columns the rows under the latest header have had.
static void close_header(rated_files *self) {
    if (self->rated_of_header > 0 || (self->rows_of_header > 0 && !self->layout.is_usual)) {
        self->in_some |= self->layout.counted.columns;
        self->not_in_some |= ~self->layout.counted.columns;
    }
    self->rows_of_header = self->rated_of_header = 0;
    memset(self->confirmed_of_grade, 0, sizeof self->confirmed_of_grade);
}

static void take_header(rated_files *self, char delimiter) {
    close_header(self);
    self->layout = read_rated_header(&self->fields);
    check_order(self, &self->layout.order);
    self->delimiter = delimiter;
    self->header_names = count_our_names(&self->fields);
    if (self->by)
        self->by_field = find_by_field(self);
    for (size_t i = 0; self->by && self->rows == 0 && i < self->fields.count; i++) {
        span name = field_text(self, i);
        if (span_starts_with(name, "in_") &&
            span_is_word((span){name.data + 3, name.size - 3}, self->by))
            say("warning: --by %s is gradoku's column; the kept one is %.*s", self->by,
                SPAN_ARGUMENTS(name));
    }
}

// Takes the line as a header if it is one, under any delimiter. Before the first, it must not be a
// row.
static bool try_header(rated_files *self, span line) {
    for (const char *delimiter = delimiters; *delimiter; delimiter++) {
        csv_split(line, *delimiter, true, &self->fields);
        if (is_rated_row(&self->fields) && !self->delimiter)
            fail_for_header(self);
        // One word of ours is too little to go by in a title, or in a damaged row.
        size_t fewest_names =
            self->line == 0 || (self->delimiter && self->header_names == 1) ? 1 : 2;
        if (count_our_names(&self->fields) >= fewest_names && !is_rated_row(&self->fields)) {
            take_header(self, *delimiter);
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

// Under the order as the sure tallies show it, or with any number of the doubtful ones.
static bool is_our_value(rated_files *self, const rated_row *row, const gradoku_grid *puzzle,
                         gradoku_column column) {
    gradoku_order order = self->layout.order;
    self->engines.variant = (gradoku_variant)row->variant;
    // A slow column need only get far enough to differ.
    int64_t value, limit = info_of(column)->takes_limit ? row->numbers[column] + 1 : 0;
    gradoku_array array = {(int32_t)column, .values = &value, .limit = limit > 0 ? limit : 0};
    bool agrees = false;
    for (int more = 0; !agrees && more <= self->layout.doubtful_tallies; more++, order.length++) {
        buffer text = {0};
        append_order(&text, &order);
        agrees = !gradoku_fill(engine_for(&self->engines, &(worker){0}), buffer_string(&text),
                               puzzle, NULL, 1, &array, 1) &&
                 value == row->numbers[column];
        buffer_free(&text);
    }
    return agrees;
}

// --keep may have given a user's field the name of a column of ours. Then its values are not those
// that we compute, and it is not counted. Easy rows could agree by chance, so each grade is tried.
static void confirm_doubtful(rated_files *self, const rated_row *row) {
    rated_layout *layout = &self->layout;
    if (!layout->doubtful)
        return;
    uint8_t *confirmed = &self->confirmed_of_grade[row->numbers[GRADOKU_COLUMN_GRADE]];
    gradoku_grid puzzle;
    if (*confirmed == ROWS_TO_CONFIRM || !read_rated_puzzle(&self->fields, layout, &puzzle))
        return;
    ++*confirmed;
    FOR_EACH_BIT(column, layout->doubtful & layout->counted.columns)
        if (!is_our_value(self, row, &puzzle, (gradoku_column)column))
            layout->counted.columns &= ~only_column((gradoku_column)column);
}

// A user's own field is nearly always found out in its first rows, and needs no remark.
static void warn_of_late_doubt(const rated_files *self, column_set counted_before) {
    if (self->rated_of_header <= ROWS_TO_CONFIRM)
        return;
    FOR_EACH_BIT(column, counted_before & ~self->layout.counted.columns)
        say("warning: %s:%" PRIu64 ": this %s is not one that rate wrote, so its table is left out",
            self->file, self->line + 1, info_of(column)->name);
}

static void count_row(rated_files *self, rated_row *row) {
    check_variant(self, row->variant);
    self->rows++;
    self->rows_of_header++;
    bool is_rated = row->numbers[GRADOKU_COLUMN_STATUS] == GRADOKU_OK;
    self->rated_of_header += is_rated;
    if (is_rated)
        confirm_doubtful(self, row);
    statistics *counts =
        self->by ? group_counts(&self->groups, field_text(self, self->by_field)) : &self->totals;
    if (!counts)
        fail_at_line(self, "%s has more than %d different values", self->by, MOST_GROUPS);
    void *values[GRADOKU_COLUMN_COUNT];
    FOR_EACH_BIT(column, self->layout.counted.columns | only_column(GRADOKU_COLUMN_STATUS))
        values[column] = &row->numbers[column];
    values[GRADOKU_COLUMN_TALLIES] = row->tallies;
    gradoku_grid puzzle;
    bool is_example = is_rated && self->wants_examples &&
                      read_rated_puzzle(&self->fields, &self->layout, &puzzle);
    statistics_add(counts, self->layout.counted, values, 0, is_example ? &puzzle : NULL);
}

// Files that were joined end to end have a header each.
static void take_line(rated_files *self, span line) {
    rated_row row;
    buffer error = {0};
    column_set counted_before = self->layout.counted.columns;
    if (!self->delimiter) {
        if (!try_header(self, line) && self->line >= MOST_TITLE_LINES)
            fail_for_header(self);
    } else if (self->fields.count < self->layout.field_count && is_blank_or_comment(line)) {
        // Without a status, such a line could pass for a row that has no values.
    } else if (read_rated_row(&self->fields, &self->layout, &row, &error)) {
        count_row(self, &row);
        warn_of_late_doubt(self, counted_before);
    } else if (is_blank_or_comment(line) || try_header(self, line)) {
        buffer_free(&error);
    } else {
        fail_at_line(self, "%s", buffer_string(&error));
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
        fail_at_line(self, "the row is longer than %d bytes", 2 * LONGEST_LINE);
    if (rest.size > 0)
        memmove(self->unread.data, rest.data, rest.size);
    self->unread.size = rest.size;
    if (!ends_file)
        return;
    if (!self->delimiter)
        fail_for_header(self);
    self->delimiter = 0;
    self->line = 0;
}

void rated_files_finish(rated_files *self) {
    groups_sort(&self->groups);
    for (size_t i = 0; i < self->groups.count; i++)
        statistics_merge(&self->totals, self->groups.at[i].counts);
    close_header(self);
    self->totals.columns =
        self->in_some ? self->in_some & ~self->not_in_some : self->layout.counted.columns;
    FOR_EACH_BIT(column, self->in_some & self->not_in_some)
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
    if (!self->variant_file)
        self->variant = GRADOKU_EMPTY;
}

void rated_files_free(rated_files *self) {
    groups_free(&self->groups);
    statistics_free(&self->totals);
    engine_pool_free(&self->engines);
    free(self->order_file);
    free(self->variant_file);
    csv_row_free(&self->fields);
    buffer_free(&self->unread);
    buffer_free(&self->scratch);
    buffer_free(&self->label);
}
