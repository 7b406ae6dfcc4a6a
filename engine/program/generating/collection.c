#include "generating/collection.h"

#include "pages/booklet.h"

static bool is_table(const collection *set) {
    return set->format != FORMAT_GRID && set->format != FORMAT_HTML;
}

static bool holds_back(const collection *set) {
    return set->sort.count > 0 || set->format == FORMAT_HTML;
}

void collection_begin(collection *set) {
    set->rows_as_text = format_new(set->layout, false);
    format_header(set->rows_as_text, &set->scratch);
    output_write(set->out, buffer_span(&set->scratch));
}

void collection_prepare(const collection *set, rows *block, buffer *text, worker *self) {
    text->size = 0;
    if (is_table(set))
        format_rows(set->rows_as_text, block, text, self);
    else
        rows_fill(block, set->sort.columns, self);
}

static void write_puzzle(collection *set, span content, uint64_t index) {
    if (set->format == FORMAT_GRID) {
        set->scratch.size = 0;
        booklet_append_grid(&set->scratch, content, index + 1, set->layout->options.variant);
        content = buffer_span(&set->scratch);
    }
    output_write(set->out, content);
}

void collection_add(collection *set, const rows *block, span text) {
    buffer entry = {0};
    FOR_EACH_KEPT_ROW(row, block) {
        span content;
        if (is_table(set)) {
            content =
                span_between(text.data, span_end(line_starting(text.data, span_end(text))) + 1);
            text = span_between(span_end(content), span_end(text));
        } else {
            gradoku_grade grade = (gradoku_grade)row_value(block, row, GRADOKU_COLUMN_GRADE);
            entry.size = 0;
            booklet_append_entry(&entry, block, row, span_of(gradoku_grade_name(grade)));
            content = buffer_span(&entry);
        }
        if (holds_back(set))
            hold_row(&set->held, &set->sort, block, row, content);
        else
            write_puzzle(set, content, set->count);
        set->count++;
    }
    buffer_free(&entry);
    if (set->streams)
        output_flush(set->out);
}

void collection_end(collection *set) {
    sorted_rows sorted = sort_rows(buffer_span(&set->held));
    if (set->format == FORMAT_HTML)
        booklet_write_pages(set->out, &sorted,
                            (booklet_style){.variant = set->layout->options.variant});
    for (size_t i = 0; set->format != FORMAT_HTML && i < sorted.count; i++)
        write_puzzle(set, sorted_content(&sorted, i), i);
    sorted_rows_free(&sorted);
    format_free(set->rows_as_text);
    keys_free(&set->sort);
    buffer_free(&set->held);
    buffer_free(&set->scratch);
}
