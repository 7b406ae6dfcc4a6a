#include "jobs/tabulate.h"

#include "arranging/sample.h"
#include "arranging/sorting.h"
#include "jobs/closing.h"
#include "jobs/selection.h"
#include "pages/reports.h"
#include "pipeline/pace.h"
#include "tables/kinds.h"

#include <inttypes.h>
#include <stdio.h>

// --diagonal is suggested if most of a sample of the `multiple` puzzles are `ok` under it.
enum { DOUBTS_KEPT = 32 };

typedef struct {
    row_counts read, written;
    statistics totals;
    gradoku_grid doubts[DOUBTS_KEPT];
    size_t doubt_count;
} worker_counts;

typedef struct {
    const settings *common;
    selection chosen;
    worker_counts *of_worker;
    bool wants_totals;
    counted_fields counted;
    key_columns sort;
    sorted_rows sorted; // The rows, if they are to be sorted.
    sample *sample;
    sample_counts sampled;
    column_set needed; // Of the rows that are written. With a sample, these wait until it is drawn.
    atomic_bool has_seen_statuses; // Of every record, and so has told of those that failed.
} tabulation;

// The summary tells the statuses and the grades, unless --columns has asked for less work than
// that.
static column_set columns_for_summary(const tabulation *job, column_set used) {
    const table_options *options = &job->common->table;
    column_set columns = 0;
    if (!options->only && !job->common->quiet)
        columns |= options->kind->from_library & ONLY_COLUMN(GRADE);
    if (!options->only || job->common->strict || job->wants_totals ||
        most_work(used) >= GRADOKU_WORK_SEARCH)
        columns |= ONLY_COLUMN(STATUS);
    return columns;
}

static void begin(void *context, const reader *input) {
    tabulation *job = context;
    const settings *common = job->common;
    selection *chosen = &job->chosen;
    selection_begin(chosen, input);
    job->sort = keys_named(&chosen->layout->schema, common->sort, "sort");
    key_columns per = keys_named(&chosen->layout->schema, common->per, "per");
    selection_write_header(chosen);
    if (job->wants_totals)
        job->counted = count_in_table(chosen->layout);
    if (job->wants_totals && !job->counted.columns)
        say("warning: none of the --columns has a table, so the statistics are empty");
    job->needed = chosen->layout->written | job->sort.columns | job->counted.columns;
    job->needed |= columns_for_summary(job, job->needed | chosen->query.plan.used);
    if (common->sample == 0) {
        query_need(&chosen->query, job->needed);
        return;
    }
    query_need(&chosen->query, per.columns | (common->strict ? ONLY_COLUMN(STATUS) : 0));
    job->sample = sample_new(common->sample, per, common->sample_seed);
}

static void look_into_failures(batch *block, worker_counts *counts, worker *self) {
    for (size_t row = 0; row < block->rows.count; row++) {
        gradoku_status status = row_status(&block->rows, row);
        if (status == GRADOKU_CONFLICT)
            remark_on_conflict(block, row, self);
        if (status == GRADOKU_MULTIPLE && counts->doubt_count < DOUBTS_KEPT)
            counts->doubts[counts->doubt_count++] = block->rows.puzzles[row];
    }
}

static void count_read(tabulation *job, batch *block, worker *self) {
    worker_counts *counts = &job->of_worker[self->index];
    row_counts found = {0};
    count_rows(&found, &block->rows, false);
    add_counts(&counts->read, &found);
    if (found.statuses[GRADOKU_CONFLICT] + found.statuses[GRADOKU_MULTIPLE] > 0)
        look_into_failures(block, counts, self);
}

static void format_for_sorting(const tabulation *job, batch *block, worker *self) {
    scoped_buffer text = {0};
    format_prepare(job->chosen.format, &block->rows, self);
    FOR_EACH_KEPT_ROW(row, &block->rows) {
        text.size = 0;
        format_row(job->chosen.format, &block->rows, row, &text);
        hold_row(&block->text, &job->sort, &block->rows, row, buffer_span(&text));
    }
}

static void format(void *context, batch *block, worker *self) {
    tabulation *job = context;
    worker_counts *counts = &job->of_worker[self->index];
    rows *done = &block->rows;
    if (job->common->sort)
        format_for_sorting(job, block, self);
    else
        format_rows(job->chosen.format, done, &block->text, self);
    if (!job->sample)
        count_read(job, block, self);
    else if (!job->has_seen_statuses && has_column(done->filled, GRADOKU_COLUMN_STATUS))
        look_into_failures(block, counts, self);
    if (!job->common->quiet)
        count_rows(&counts->written, done, true);
    if (!job->wants_totals)
        return;
    FOR_EACH_KEPT_ROW(row, done)
        statistics_add(&counts->totals, job->counted, done->values, row, &done->puzzles[row]);
}

static void hold(void *context, batch *block, worker *self) {
    (void)self;
    buffer_append(&((tabulation *)context)->sorted.held, buffer_span(&block->text));
}

static void prepare_offer(void *context, batch *block, worker *self) {
    tabulation *job = context;
    rows_fill(&block->rows, block->rows.plan->needed, self);
    count_read(job, block, self);
    if (has_column(block->rows.filled, GRADOKU_COLUMN_STATUS))
        job->has_seen_statuses = true;
}

static void offer(void *context, batch *block, worker *self) {
    (void)self;
    sample_offer(((tabulation *)context)->sample, &block->rows);
}

static bool supply_chosen(void *context, record_block *block, size_t most) {
    return sample_take(((tabulation *)context)->sample, block, most);
}

// The input is read only to draw the sample. The records chosen then go the usual way.
static scan_result scan_sample(tabulation *job, scan_plan usual) {
    scan_plan drawing = usual;
    drawing.out = NULL;
    drawing.work = prepare_offer;
    drawing.finish = offer;
    scan_result scanned = scan_records(&drawing);
    job->sampled = sample_close(job->sample);
    query_need(&job->chosen.query, job->needed);
    scanned.seconds += scan_supplied(&usual, supply_chosen).seconds;
    return scanned;
}

static scan_result write_table(tabulation *job) {
    const settings *common = job->common;
    scan_plan plan = {common,
                      common->sort ? NULL : job->chosen.out,
                      job,
                      begin,
                      format,
                      common->sort ? hold : NULL,
                      &job->chosen.query};
    scan_result scanned = common->sample > 0 ? scan_sample(job, plan) : scan_records(&plan);
    if (common->sort) {
        double start = clock_seconds();
        sort_rows(&job->sorted);
        write_sorted(&job->sorted, job->chosen.out, common->threads);
        scanned.seconds += clock_seconds() - start;
    }
    return scanned;
}

static bool look_diagonal(const tabulation *job) {
    engine_pool pool = {.variant = GRADOKU_DIAGONAL, .isa = job->common->table.isa};
    size_t tried = 0, unique = 0;
    for (int i = 0; i < job->common->threads && tried < DOUBTS_KEPT; i++) {
        const worker_counts *counts = &job->of_worker[i];
        gradoku_outcome outcomes[DOUBTS_KEPT];
        check_library(gradoku_solve(engine_for(&pool, &(worker){0}), 1, counts->doubts,
                                    counts->doubt_count, outcomes, NULL));
        for (size_t k = 0; k < counts->doubt_count; k++, tried++)
            unique += outcomes[k].status == GRADOKU_OK;
    }
    engine_pool_free(&pool);
    return tried > 0 && 2 * unique >= tried;
}

static void print_sample(const tabulation *job) {
    const sample_counts *counts = &job->sampled;
    fprintf(stderr, "--sample chose %s of %s", grouped(counts->chosen).text,
            grouped(counts->offered).text);
    if (job->common->per)
        fprintf(stderr, ", in %s", so_many(counts->groups, "group").text);
    if (job->common->per && counts->short_groups > 0)
        fprintf(stderr, "; %s had fewer than %s", grouped(counts->short_groups).text,
                grouped(job->common->sample).text);
    fprintf(stderr, ". The seed was %" PRIu64 ".\n", job->common->sample_seed);
}

static void print_summary(const tabulation *job, const worker_counts *all, scan_result scanned) {
    const table_options *options = &job->common->table;
    const char *verb = options->kind == &rated_table ? "Rated" : "Solved";
    print_totals(job->common->sample > 0 ? "Read" : verb, &all->read, scanned.seconds);
    print_skipped_lines(scanned.skipped_lines, "puzzle");
    selection_print(&job->chosen);
    if (job->common->sample > 0)
        print_sample(job);
    else if (all->written.rows != all->read.rows)
        fprintf(stderr, "Wrote %s after filters.\n", so_many(all->written.rows, "row").text);
    print_grades(&all->written);
    if (options->variant == GRADOKU_CLASSIC && look_diagonal(job))
        fprintf(stderr, "Many of the 'multiple' puzzles have one solution as diagonal Sudoku. "
                        "Try --diagonal.\n");
}

// Adds the others' counts to those of the first worker.
static worker_counts *gather(const tabulation *job) {
    worker_counts *all = job->of_worker;
    all->totals.columns = job->counted.columns;
    for (const worker_counts *more = all + 1; more < all + job->common->threads; more++) {
        add_counts(&all->read, &more->read);
        add_counts(&all->written, &more->written);
        statistics_merge(&all->totals, &more->totals);
    }
    return all;
}

int tabulate(settings *common, const table_kind *kind) {
    output *summary = open_side_file(common->summary, "csv");
    output *report = open_side_file(common->report, "html");
    static tabulation job;
    job.common = common;
    job.wants_totals = summary || report;
    selection_open_to_write(&job.chosen, common, kind);
    job.of_worker = allocate_zeroed((size_t)common->threads, sizeof(worker_counts));
    scan_result scanned = write_table(&job);
    output_close(job.chosen.out);

    const worker_counts *all = gather(&job);
    if (summary) {
        buffer text = formatted(STATISTICS_HEADER "\n");
        statistics_format(&all->totals, all->totals.columns, span_of("\n"), &text);
        finish_file(summary, &text);
    }
    if (report)
        report_statistics(report, &(rated_collection){&common->input, common->table.variant,
                                                      common->table.order, .totals = &all->totals});
    if (!common->quiet)
        print_summary(&job, all, scanned);
    return strict_status(common, all->read.rows - all->read.statuses[GRADOKU_OK]);
}
