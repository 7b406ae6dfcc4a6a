// Where generated puzzles go: straight to the output, or into memory until all have been made.
#include "generating/generator.h"

#include "pages/booklet.h"

static bool is_table(const generator *job) {
    return job->format != FORMAT_GRID && job->format != FORMAT_HTML;
}

// Replaces `text` with a line for each row, if the format needs that.
void prepare_puzzles(void *context, rows *block, buffer *text, worker *self) {
    const generator *job = context;
    text->size = 0;
    if (is_table(job))
        format_rows(job->chosen.format, block, text, self);
    else
        rows_fill(block, job->sort.columns, self);
}

static void write_puzzle(generator *job, span content) {
    scoped_buffer grid = {0};
    if (job->format == FORMAT_GRID)
        booklet_append_grid(&grid, content, ++job->written, job->common.table.variant);
    output_write(job->chosen.out, grid.size > 0 ? buffer_span(&grid) : content);
}

void collect_puzzles(void *context, const rows *block, span text) {
    generator *job = context;
    scoped_buffer entry = {0};
    FOR_EACH_KEPT_ROW(row, block) {
        span content;
        if (is_table(job)) {
            content =
                span_between(text.data, span_end(line_starting(text.data, span_end(text))) + 1);
            text = span_between(span_end(content), span_end(text));
        } else {
            gradoku_grade grade = (gradoku_grade)row_value(block, row, GRADOKU_COLUMN_GRADE);
            entry.size = 0;
            booklet_append_entry(&entry, block, row, span_of(gradoku_grade_name(grade)));
            content = buffer_span(&entry);
        }
        if (job->sort.count > 0 || job->format == FORMAT_HTML)
            hold_row(&job->sorted.held, &job->sort, block, row, content);
        else
            write_puzzle(job, content);
    }
    if (!output_is_file(job->chosen.out)) // Somebody may be waiting for each puzzle.
        output_flush(job->chosen.out);
}

void write_held_puzzles(generator *job) {
    sort_rows(&job->sorted);
    if (job->format == FORMAT_HTML)
        booklet_write_pages(job->chosen.out, &job->sorted,
                            (booklet_style){.variant = job->common.table.variant});
    for (size_t i = 0; job->format != FORMAT_HTML && i < job->sorted.count; i++)
        write_puzzle(job, sorted_content(&job->sorted, i));
}
