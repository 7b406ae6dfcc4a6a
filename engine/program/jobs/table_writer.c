#include "jobs/table_writer.h"

#include "process/message.h"

void table_writer_open(table_writer *self, const settings *common) {
    const table_options *options = &common->table;
    if (options->bare && (options->only || options->added))
        say("warning: --format line writes only the puzzles, whatever columns are asked for");
    selection_open(&self->chosen, common);
    self->out = output_open(common->output, options->bare    ? "text"
                                            : options->jsonl ? "jsonl"
                                                             : "csv");
    self->format = NULL;
    selection_read_lists(&self->chosen);
}

void table_writer_begin(table_writer *self, const reader *input) {
    selection_begin(&self->chosen, input);
    table_writer_write_header(self);
}

void table_writer_write_header(table_writer *self) {
    query_need(&self->chosen.query, self->chosen.layout->written);
    self->format = format_new(self->chosen.layout, output_is_terminal(self->out));
    buffer header = {0};
    format_header(self->format, &header);
    output_write(self->out, buffer_span(&header));
    buffer_free(&header);
}

void table_writer_free(table_writer *self) {
    format_free(self->format);
    selection_close(&self->chosen);
}
