#include "jobs/tabulate.h"

#include "arranging/sample.h"
#include "jobs/selection.h"
#include "pages/reports.h"
#include "pipeline/pace.h"

#include <inttypes.h>
#include <stdio.h>

// --diagonal is suggested if most of a sample of the `multiple` puzzles are `ok` under it.
enum { DOUBTS_KEPT = 32 };
static gradoku_grid doubts[DOUBTS_KEPT];
static atomic_size_t doubt_count; // It may count more than were kept.

static statistics *totals; // One for each worker, or null if none are wanted.
static counted_fields counted;
static sample *drawn;
static sample_counts sampled;
static column_set needed; // Of the rows that are written. With a sample, they wait for the draw.

// The summary tells the statuses and the grades, unless --columns has asked for less work than
// that.
static column_set columns_for_summary(column_set used) {
    column_set columns = 0;
    if (!common.table.only && !common.quiet)
        columns |= common.table.kind->from_library & ONLY_COLUMN(GRADE);
    if (!common.table.only || common.strict || totals || most_work(used) >= GRADOKU_WORK_SEARCH)
        columns |= ONLY_COLUMN(STATUS);
    return columns;
}

static void begin(const reader *input) {
    complete_selection(input, 0);
    key_columns per = keys_named(&chosen.layout->schema, common.per, "per");
    if (totals)
        counted = count_in_table(chosen.layout);
    if (totals && !counted.columns)
        say("warning: none of the --columns has a table, so the statistics are empty");
    needed = chosen.query.plan.needed | counted.columns;
    needed |= columns_for_summary(needed | chosen.query.plan.used);
    column_set for_draw = per.columns | (common.strict ? ONLY_COLUMN(STATUS) : 0);
    query_need(&chosen.query, common.sample > 0 ? for_draw : needed);
    if (common.sample > 0)
        drawn = sample_new(common.sample, per, common.sample_seed);
}

static void keep_doubts(batch *block) {
    bool has_doubts = block->counts.statuses[GRADOKU_MULTIPLE] > 0;
    for (size_t row = 0, place; has_doubts && row < block->rows.count; row++)
        if (doubt_count < DOUBTS_KEPT && row_status(&block->rows, row) == GRADOKU_MULTIPLE &&
            (place = doubt_count++) < DOUBTS_KEPT)
            doubts[place] = block->rows.puzzles[row];
}

static bool look_diagonal(void) {
    size_t tried = MIN(doubt_count, DOUBTS_KEPT), unique = 0;
    engine_pool pool = {.variant = GRADOKU_DIAGONAL, .isa = common.table.isa};
    gradoku_outcome outcomes[DOUBTS_KEPT];
    check_library(gradoku_solve(engine_for(&pool, &(worker){0}), 1, doubts, tried, outcomes, NULL));
    engine_pool_free(&pool);
    for (size_t i = 0; i < tried; i++)
        unique += outcomes[i].status == GRADOKU_OK;
    return 2 * unique >= tried;
}

static void format_for_sorting(batch *block) {
    scoped_buffer text = {0};
    format_prepare(chosen.format, &block->rows, block->worker);
    FOR_EACH_KEPT_ROW(row, &block->rows) {
        text.size = 0;
        format_row(chosen.format, &block->rows, row, &text);
        hold_row(&block->text, &chosen.sort, &block->rows, row, buffer_span(&text));
    }
}

static void format(batch *block) {
    rows *done = &block->rows;
    if (common.sort)
        format_for_sorting(block);
    else
        format_rows(chosen.format, done, &block->text, block->worker);
    keep_doubts(block);
    if (!totals)
        return;
    FOR_EACH_KEPT_ROW(row, done)
        statistics_add(&totals[block->worker->index], counted, done->values, row,
                       done->ruled_out ? NULL : &done->puzzles[row]); // A position is no example.
}

static void offer(batch *block) {
    sample_offer(drawn, &block->rows);
}

static bool supply_drawn(record_block *block, size_t most) {
    return sample_take(drawn, block, most);
}

// The input is read only to draw the sample. The records drawn then go the usual way.
static scan_result scan_sample(scan_plan usual) {
    scan_plan drawing = usual;
    drawing.work = keep_doubts;
    drawing.out = NULL;
    drawing.finish = offer;
    scan_result read = scan_records(drawing);
    sampled = sample_close(drawn);
    query_need(&chosen.query, needed);
    usual.supply = supply_drawn;
    usual.names_conflicts = read.counts.statuses[GRADOKU_CONFLICT] == 0; // Not a second time.
    scan_result written = scan_records(usual);
    memcpy(read.counts.grades, written.counts.grades, sizeof read.counts.grades);
    read.seconds += written.seconds;
    return read;
}

static scan_result write_table(void) {
    scan_plan plan = {begin,
                      &chosen.query,
                      format,
                      common.sort ? NULL : chosen.out,
                      common.sort ? hold_for_sorting : NULL,
                      .names_conflicts = true};
    scan_result scanned = common.sample > 0 ? scan_sample(plan) : scan_records(plan);
    if (common.sort) {
        double start = clock_seconds();
        sort_rows(&chosen.sorted);
        write_sorted(&chosen.sorted, chosen.out, common.threads);
        scanned.seconds += clock_seconds() - start;
    }
    output_close(chosen.out);
    return scanned;
}

static void write_statistics(output *summary, output *report) {
    totals->columns = counted.columns;
    for (int i = 1; i < common.threads; i++)
        statistics_merge(totals, &totals[i]);
    if (summary) {
        buffer text = formatted(STATISTICS_HEADER "\n");
        statistics_format(totals, totals->columns, span_of("\n"), &text);
        finish_file(summary, &text);
    }
    if (report)
        report_statistics(report, &(rated_collection){&common.input, common.table.variant,
                                                      common.table.order, .totals = totals});
}

static void print_sample(void) {
    fprintf(stderr, "--sample chose %s of %s", grouped(sampled.chosen).text,
            grouped(sampled.offered).text);
    if (common.per)
        fprintf(stderr, ", in %s", so_many(sampled.groups, "group").text);
    if (common.per && sampled.short_groups > 0)
        fprintf(stderr, "; %s had fewer than %s", grouped(sampled.short_groups).text,
                grouped(common.sample).text);
    fprintf(stderr, ". The seed was %" PRIu64 ".\n", common.sample_seed);
}

static void print_summary(const scan_result *scanned) {
    const char *verb = common.table.kind == &rated_table ? "Rated" : "Solved";
    print_totals(drawn ? "Read" : verb, scanned);
    print_dropped();
    if (drawn)
        print_sample();
    else if (scanned->counts.kept != scanned->counts.rows)
        fprintf(stderr, "Wrote %s after filters.\n", so_many(scanned->counts.kept, "row").text);
    print_grades(scanned->counts.grades, 0);
    if (common.table.variant == GRADOKU_CLASSIC && !common.table.marks && doubt_count > 0 &&
        look_diagonal())
        fprintf(stderr, "Many of the 'multiple' puzzles have one solution as diagonal Sudoku. "
                        "Try --diagonal.\n");
}

int tabulate(const table_kind *kind) {
    output *summary = open_side_file(common.summary, "csv");
    output *report = open_side_file(common.report, "html");
    if (summary || report)
        totals = allocate_zeroed((size_t)common.threads, sizeof *totals);
    open_selection_to_write(kind);
    scan_result scanned = write_table();
    if (totals)
        write_statistics(summary, report);
    if (!common.quiet)
        print_summary(&scanned);
    return strict_status(&scanned);
}
