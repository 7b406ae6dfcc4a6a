#include "jobs/closing.h"
#include "jobs/scan.h"
#include "jobs/table_writer.h"
#include "options/command.h"
#include "output/progress.h"
#include "tables/verified.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

extern const command verify_command;

enum { VERDICT_COUNT = GRADOKU_VERDICT_MALFORMED + 1 };

typedef struct {
    const char *grid_column;
    char *column_found; // Its name, or "".
    settings common;
    table_writer writer;
    _Atomic uint64_t counts[VERDICT_COUNT];
} verifier;

#define AT(member) .offset = offsetof(verifier, member)

static const option_row options[] = {
    {"grid-column", 0, "NAME|N", "The input column that holds the filled grid", set_column,
     AT(grid_column)},
    {"format", 0, "FORMAT", "csv (the default), or jsonl for JSON Lines", set_small_choice,
     AT(common.table.jsonl), CHOICES("csv", "jsonl")},
    {0},
};

static void begin(void *context, const reader *input) {
    verifier *job = context;
    job->column_found = copy_string(span_of(reader_partner_name(input)));
    table_writer_begin(&job->writer, input);
}

static void verify_block(void *context, batch *block, worker *self) {
    verifier *job = context;
    rows_adopt_records(&block->rows, &job->writer.chosen.query.plan, &block->input);
    rows_fill(&block->rows, only_column(COLUMN_VERDICT), self);
    uint64_t counts[VERDICT_COUNT] = {0};
    for (size_t row = 0; row < block->rows.count; row++)
        counts[row_value(&block->rows, row, COLUMN_VERDICT)]++;
    for (gradoku_verdict result = 0; result <= GRADOKU_VERDICT_MALFORMED; result++)
        job->counts[result] += counts[result];
    query_match(&job->writer.chosen.query, &block->rows, self);
    format_rows(job->writer.format, &block->rows, &block->text, self);
}

static void print_summary(const verifier *job, scan_result scanned) {
    fprintf(stderr, "Verified %s grid%s in %s", grouped(scanned.records).text,
            plural(scanned.records), duration(scanned.seconds).text);
    char separator = ':';
    for (gradoku_verdict result = 0; result <= GRADOKU_VERDICT_MALFORMED; result++) {
        if (job->counts[result] == 0)
            continue;
        fprintf(stderr, "%c %s %s", separator, grouped(job->counts[result]).text,
                gradoku_verdict_name(result));
        separator = ',';
    }
    fprintf(stderr, ".\n");
    // A column of answers with no grid in it looks like any other text, and the key then passes.
    if (!job->grid_column && *job->column_found && strcasecmp(job->column_found, "grid") != 0)
        say("the grids are those of '%s'; --grid-column chooses another field", job->column_found);
    if (scanned.skipped_lines > 0)
        fprintf(stderr, "Skipped %s line%s with no grid.\n", grouped(scanned.skipped_lines).text,
                plural(scanned.skipped_lines));
}

static int run(int argc, char **argv) {
    verifier job = {0};
    settings *common = &job.common;
    parse_options(&verify_command, argc, argv, common, &job);
    common->input.want_partners = true;
    common->input.partner_column = job.grid_column;
    common->table.kind = &verified_table;
    table_writer_open(&job.writer, common);
    scan_result scanned =
        scan_records(&(scan_plan){common, job.writer.out, &job, begin, .work = verify_block});
    output_close(job.writer.out);
    if (!common->quiet)
        print_summary(&job, scanned);
    free(job.column_found);
    table_writer_free(&job.writer);
    settings_free(common);
    return job.counts[GRADOKU_VERDICT_CORRECT] == scanned.records ? strict_status(common, 0)
                                                                  : EXIT_FAILURE;
}

const command verify_command = {
    .name = "verify",
    .operands = "[FILE...]",
    .summary = "Check filled grids",
    .details = "A grid may stand alone or beside its puzzle; of two unnamed fields, the one with\n"
               "fewer clues is the puzzle. Exits 1 unless every grid is correct.\n",
    .common = OPTIONS_BATCH | OPTIONS_INPUT | OPTIONS_HEADER | OPTIONS_KEEP | OPTIONS_WHERE |
              OPTIONS_COLUMNS,
    .ignored = OPTIONS_ORDER | OPTIONS_STRICT,
    .options = options,
    .run = run,
};
