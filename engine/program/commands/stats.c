#include "input/source.h"
#include "jobs/closing.h"
#include "options/command.h"
#include "output/progress.h"
#include "pages/reports.h"
#include "process/exit.h"
#include "process/threads.h"
#include "statistics/rated_files.h"

#include <unistd.h>

// One thread reads and decompresses while another counts.
enum { PIECE_SIZE = 1 << 17, MOST_THREADS = 2 };

static rated_files files = {.variant = GRADOKU_EMPTY};
static progress bar;

static const option_row options[] = {
    {"by", 0, "COLUMN", "Give the tables for each value of that column", set_text,
     .into = &files.by},
    {"report", 0, "FILE", "Write an HTML page of charts there", set_text, .into = &common.report,
     WRITES_FILE},
    {0},
};

typedef struct {
    buffer file, text;
    bool ends_file, failed;
} piece;

static bool read_piece(void *context, void *block, worker *self) {
    (void)self;
    source *input = context;
    piece *next = block;
    next->file.size = next->text.size = 0;
    ptrdiff_t size = source_read(input, buffer_reserve(&next->text, PIECE_SIZE), PIECE_SIZE);
    buffer_append(&next->file, span_of(display_name(source_name(input))));
    next->text.size = size > 0 ? (size_t)size : 0;
    next->ends_file = size == STREAM_END;
    next->failed = size == STREAM_FAILED;
    return next->ends_file ? source_next_file(input) : !next->failed;
}

static bool count_piece(void *context, void *block, worker *self) {
    (void)self;
    piece *next = block;
    if (next->failed)
        fail("%s: %s", buffer_string(&next->file), source_error(context));
    rated_files_read(&files, buffer_string(&next->file), buffer_span(&next->text), next->ends_file);
    progress_update(&bar, files.rows, -1, NULL);
    return true;
}

static void release_piece(void *block) {
    buffer_free(&((piece *)block)->file);
    buffer_free(&((piece *)block)->text);
}

// Returns the seconds taken.
static double sum_up(void) {
    const reader_options *inputs = &common.input;
    bar = progress_start(common.quiet);
    if (inputs->input_count == 0 && isatty(STDIN_FILENO))
        fail_usage("name a file that 'gradoku rate' wrote, or pipe one in");
    for (size_t i = 0; i < inputs->input_count || i == 0; i++) {
        source *input = source_open(inputs->input_count ? inputs->inputs[i] : "-");
        pipeline_run(&(pipeline_plan){{{read_piece, true}, {count_piece, true}},
                                      input,
                                      MIN(common.threads, MOST_THREADS),
                                      sizeof(piece),
                                      .release = release_piece},
                     &openmp_crew);
        source_close(input);
    }
    rated_files_finish(&files);
    return progress_end(&bar);
}

// A group's label is a last field.
static void write_tables(output *out) {
    buffer text = {0};
    if (!common.table.no_header)
        buffer_printf(&text, STATISTICS_HEADER "%s\n", files.by ? ",by" : "");
    if (!files.by)
        statistics_format(&files.totals, files.totals.columns, span_of("\n"), &text);
    unsigned guards = GUARD_FORMULAS | (output_is_terminal(out) ? GUARD_CONTROLS : 0U);
    for (size_t i = 0; i < files.groups.count; i++) {
        scoped_buffer row_end = formatted(",");
        csv_append_field(&row_end, files.groups.at[i].label, guards);
        buffer_put(&row_end, '\n');
        statistics_format(files.groups.at[i].counts, files.totals.columns, buffer_span(&row_end),
                          &text);
    }
    finish_file(out, &text);
}

// As if the rows had just been rated.
static scan_result as_scanned(double seconds) {
    scan_result summed = {{.rows = files.rows}, .seconds = seconds};
    for (gradoku_status status = 0; status <= GRADOKU_MALFORMED; status++)
        summed.counts.statuses[status] = puzzles_with(&files.totals, GRADOKU_COLUMN_STATUS, status);
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++)
        summed.counts.grades[grade] = puzzles_with(&files.totals, GRADOKU_COLUMN_GRADE, grade);
    summed.counts.statuses[GRADOKU_OK] -= files.totals.unsure;
    return summed;
}

static int run(void) {
    output *report = open_side_file(common.report, "html");
    output *out = output_open(common.output, "csv");

    files.wants_examples = report;
    scan_result summed = as_scanned(sum_up());
    uint64_t unsure = files.totals.unsure;
    if (unsure > 0 && (report || common.strict))
        fail("%s needs the column status, without which stats cannot tell which rows are ok",
             report ? "--report" : "--strict");
    if (unsure > 0)
        say("warning: shares need the column status; without it, stats cannot tell which rows are "
            "ok, and has counted %s that may not be",
            grouped(unsure).text);
    write_tables(out);
    if (report)
        report_statistics(report, &(rated_collection){&common.input, files.variant, files.order,
                                                      &files.totals, files.by, &files.groups});
    if (!common.quiet) {
        print_totals("Summed", &summed);
        print_grades(summed.counts.grades, files.totals.rated);
    }
    return strict_status(&summed);
}

const command stats_command = {
    .name = "stats",
    .operands = "[FILE...]",
    .summary = "Sum up one or more rated CSV files",
    .details = "Gives what 'rate --summary' would give for all their puzzles together. The files\n"
               "must have headers, and the same order and variant.\n",
    .common = OPTIONS_OUTPUT | OPTIONS_QUIET | OPTIONS_THREADS | OPTIONS_HEADER | OPTIONS_STRICT,
    .options = options,
    .run = run,
};
