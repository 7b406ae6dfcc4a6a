#include "jobs/selection.h"

#include "process/exit.h"
#include "text/figures.h"

#include <stdio.h>

static const char *const list_options[LIST_COUNT] = {
    [LIST_IN] = "--in", [LIST_NOT_IN] = "--not-in"};

static const text_list *files_of(const selection *self, int list) {
    return list == LIST_IN ? &self->common->included : &self->common->excluded;
}

static void bind_condition(selection *self) {
    where *condition = self->query.condition;
    buffer error = {0};
    if (condition && !where_bind(condition, &self->layout->schema, &error))
        fail_usage("--where: %s", buffer_string(&error));
    if (condition && condition->absent_pass != GRADOKU_NONE)
        say("warning: --where names %s, which the order lacks; --order full has it",
            gradoku_pass_name(condition->absent_pass));
    query_need(&self->query, 0);
}

void selection_open(selection *self, settings *common, const table_kind *kind) {
    common->table.kind = kind;
    *self = (selection){common, table_new(&common->table),
                        .engines = {common->table.variant, .isa = common->table.isa}};
    self->query =
        (query){{&self->layout->schema, .engines = &self->engines}, .is_unique = common->unique};
    buffer error = {0};
    if (common->where && !(self->query.condition = where_parse(common->where, &error)))
        fail_usage("--where: %s", buffer_string(&error));
    if (!common->table.keep)
        bind_condition(self);
}

void selection_begin(selection *self, const reader *input) {
    if (!self->common->table.keep)
        return;
    table_add_kept(self->layout, input);
    bind_condition(self);
}

void selection_open_to_write(selection *self, settings *common, const table_kind *kind) {
    const table_options *options = &common->table;
    if (options->bare && (options->only || options->added))
        say("warning: --format line writes only the puzzles, whatever columns are asked for");
    selection_open(self, common, kind);
    const char *format = options->jsonl ? "jsonl" : "csv";
    self->out = output_open(common->output, options->bare ? "text" : format);
    selection_read_lists(self);
}

void selection_write_header(selection *self) {
    query_need(&self->query, self->layout->written);
    self->format = format_new(self->layout, output_is_terminal(self->out));
    scoped_buffer header = format_header(self->format);
    output_write(self->out, buffer_span(&header));
}

typedef struct {
    engine_pool *engines;
    listed_set *puzzles;
    uint64_t malformed, left_empty; // The second are those that gradoku wrote with no puzzle.
} listed_file;

static void find_forms(void *context, batch *block, worker *self) {
    engine_pool *engines = ((listed_file *)context)->engines;
    check_library(gradoku_canonical(engine_for(engines, self), block->input.puzzles,
                                    block->input.count, block->input.puzzles));
}

static void remember_forms(void *context, batch *block, worker *self) {
    (void)self;
    listed_file *file = context;
    for (size_t i = 0; i < block->input.count; i++) {
        fault problem = block->input.records[i].fault;
        file->malformed += problem.kind != FAULT_NONE;
        file->left_empty += problem.kind == FAULT_EMPTY && problem.detail;
        if (problem.kind == FAULT_NONE)
            listed_add(file->puzzles, &block->input.puzzles[i]);
    }
}

// A puzzle that is missing from a list would get through the filter unnoticed.
static void read_list(selection *self, int list, char *path) {
    settings reading = *self->common;
    reading.input = (reader_options){.inputs = &path,
                                     .input_count = 1,
                                     .variant = reading.table.variant,
                                     .side_option = list_options[list]};
    listed_file file = {&self->engines, &self->query.lists[list].puzzles, 0, 0};
    uint64_t unread = count_unread();
    scan_result scanned = scan_records(
        &(scan_plan){&reading, .context = &file, .work = find_forms, .finish = remember_forms});
    if (file.malformed > 0 && file.malformed == scanned.records)
        fail("%s: every record is malformed, so %s has nothing to compare", display_name(path),
             list_options[list]);
    if (file.malformed > file.left_empty || count_unread() > unread)
        fail("%s: %s needs a list that can be read whole. Mend it, or use the output of 'gradoku "
             "solve --format line' on it, which has only what can be read.",
             display_name(path), list_options[list]);
}

// One at a time, since the files need not have the same columns.
void selection_read_lists(selection *self) {
    for (int list = 0; list < LIST_COUNT; list++) {
        const text_list *files = files_of(self, list);
        self->query.lists[list].is_used = files->count > 0;
        for (size_t i = 0; i < files->count; i++)
            read_list(self, list, (char *)files->items[i]);
    }
}

void selection_print(const selection *self) {
    const query *done = &self->query;
    if (done->condition)
        fprintf(stderr, "--where dropped %s.\n", grouped(done->unmatched).text);
    if (done->bounded > 0)
        fprintf(stderr, "Of those, %s had only a lower bound for se.\n",
                grouped(done->bounded).text);
    for (int list = 0; list < LIST_COUNT; list++) {
        size_t against = done->lists[list].puzzles.forms.count, files = files_of(self, list)->count;
        if (files > 0)
            fprintf(stderr, "%s dropped %s, against %s from %zu file%s.\n", list_options[list],
                    grouped(done->lists[list].dropped).text, so_many(against, "puzzle").text, files,
                    plural(files));
    }
    if (done->is_unique)
        fprintf(stderr, "--unique dropped %s.\n", grouped(done->repeats).text);
}
