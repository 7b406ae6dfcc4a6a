#include "jobs/filters.h"

#include "jobs/scan.h"
#include "process/exit.h"
#include "text/figures.h"

#include <limits.h>
#include <stdio.h>

static void bind_condition(filters *self) {
    buffer error = {0};
    if (self->condition && !where_bind(self->condition, self->layout, &error))
        fail_usage("--where: %s", buffer_string(&error));
}

void filters_open(filters *self, const settings *common, table *layout) {
    *self = (filters){common, layout,
                      .lists = {{"--in", &common->included, .keeps_listed = true},
                                {"--not-in", &common->excluded, .keeps_listed = false}}};
    buffer error = {0};
    if (common->where && !(self->condition = where_parse(common->where, &error)))
        fail_usage("--where: %s", buffer_string(&error));
    if (!layout->options.keep)
        bind_condition(self);
}

void filters_begin(filters *self, const reader *input) {
    if (!self->layout->options.keep)
        return;
    table_add_kept(self->layout, input);
    bind_condition(self);
}

void filters_close(filters *self) {
    where_free(self->condition);
    for (size_t i = 0; i < COUNT_OF(self->lists); i++)
        listed_free(&self->lists[i].puzzles);
    seen_free(&self->seen);
}

typedef struct {
    engine_pool *engines;
    listed_set *puzzles;
    bool has_puzzle;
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
        if (block->input.records[i].fault.kind != FAULT_NONE)
            continue;
        listed_add(file->puzzles, &block->input.puzzles[i]);
        file->has_puzzle = true;
    }
}

static void read_list(filters *self, list_filter *list, char *path) {
    settings reading = *self->common;
    reading.input = (reader_options){.inputs = &path,
                                     .input_count = 1,
                                     .variant = reading.table.variant,
                                     .side_option = list->option};
    listed_file file = {&self->layout->engines, &list->puzzles, false};
    scan_records(
        &(scan_plan){&reading, .context = &file, .work = find_forms, .sift = remember_forms});
    if (!file.has_puzzle)
        fail("%s: every record is malformed, so %s has nothing to compare", display_name(path),
             list->option);
}

// One at a time, since the files need not have the same columns.
void filters_read_excluded(filters *self) {
    for (list_filter *list = self->lists; list < self->lists + COUNT_OF(self->lists); list++)
        for (size_t i = 0; i < list->files->count; i++)
            read_list(self, list, (char *)list->files->items[i]);
}

static size_t apply_conditions(filters *self, int least, int most, rows *block, worker *thread) {
    if (!self->condition)
        return 0;
    where_losses lost = where_apply(self->condition, least, most, block, thread);
    self->unmatched += lost.rows;
    self->bounded += lost.bounded;
    return lost.rows;
}

// A rating finds the status on its way. So while a filter on the status keeps nearly every row, it
// is quicker to rate first than to solve and then rate.
static void filter_by_status(filters *self, rows *block, worker *thread) {
    gk_column_set rating = 0;
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        rating |= gk_columns[column].cost == COST_OF_RATING ? only_column(column) : 0;
    if (self->status_drops_little)
        rows_fill(block, rating & table_uses(self->layout), thread);
    size_t before = block->kept_count;
    size_t dropped = apply_conditions(self, COST_OF_SOLVING, COST_OF_SOLVING, block, thread);
    bool has_solved = has_column(block->filled, GRADOKU_COLUMN_STATUS);
    self->status_drops_little = has_solved && dropped <= before / 8;
}

void filters_match(filters *self, rows *block, worker *thread) {
    apply_conditions(self, 0, COST_OF_SOLVING - 1, block, thread);
    for (list_filter *list = self->lists; list < self->lists + COUNT_OF(self->lists); list++)
        if (list->files->count > 0)
            list->dropped += keep_by_list(&list->puzzles, list->keeps_listed, block, thread);
    filter_by_status(self, block, thread);
    apply_conditions(self, COST_OF_SOLVING + 1, INT_MAX, block, thread);
    if (self->common->unique)
        rows_fill(block, only_column(GRADOKU_COLUMN_CANONICAL), thread);
}

// --unique comes after --where, so that it remembers only the rows that match.
void filters_sift(filters *self, rows *block) {
    if (!self->common->unique)
        return;
    FOR_EACH_KEPT_ROW(row, block) {
        const gradoku_grid *form = row_grid(block, row, GRADOKU_COLUMN_CANONICAL);
        if (!is_empty_grid(form) && !seen_add(&self->seen, form)) {
            rows_drop(block, row);
            self->repeats++;
        }
    }
}

void filters_print(const filters *self) {
    if (self->condition)
        fprintf(stderr, "--where dropped %s.\n", grouped(self->unmatched).text);
    if (self->bounded > 0)
        fprintf(stderr, "Of those, %s had only a lower bound for se.\n",
                grouped(self->bounded).text);
    for (const list_filter *list = self->lists; list < self->lists + COUNT_OF(self->lists);
         list++) {
        size_t against = list->puzzles.forms.count, files = list->files->count;
        if (files > 0)
            fprintf(stderr, "%s dropped %s, against %s puzzle%s from %zu file%s.\n", list->option,
                    grouped(list->dropped).text, grouped(against).text, plural(against), files,
                    plural(files));
    }
    if (self->common->unique)
        fprintf(stderr, "--unique dropped %s.\n", grouped(self->repeats).text);
}
