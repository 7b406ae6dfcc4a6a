#include "cli/closing.h"
#include "cli/command.h"
#include "cli/progress.h"
#include "cli/scan.h"
#include "explain/verdict.h"
#include "io/csv.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

extern const command verify_command;

typedef struct {
    const char *grid_column;
    settings common;
    gk_geometry geometry;
    output *out;
    _Atomic uint64_t counts[VERDICT_COUNT];
} verifier;

static const option_row options[] = {
    {"grid-column", 0, "NAME|N", "The input column that holds the filled grid", set_column,
     offsetof(verifier, grid_column), 0},
    {0},
};

static void begin(void *context, const reader *input) {
    (void)input;
    const verifier *job = context;
    if (!job->common.table.no_header)
        output_printf(job->out, "puzzle,grid,verdict,detail\n");
}

static void append_grid(buffer *row, const gradoku_grid *grid) {
    if (grid)
        buffer_append(row, (span){grid->cells, CELLS});
    buffer_put(row, ',');
}

static verdict verify_record(const verifier *job, const record_block *input, size_t index,
                             buffer *detail, buffer *row) {
    const record *entry = &input->records[index];
    const gradoku_grid *puzzle = NULL, *grid = NULL;
    verdict result = VERDICT_MALFORMED;
    detail->size = 0;
    if (entry->fault.kind == FAULT_NONE) {
        puzzle = entry->has_partner ? &input->puzzles[index] : NULL;
        grid = entry->has_partner ? &input->partners[index] : &input->puzzles[index];
        result = judge_grid(&job->geometry, puzzle, grid, detail);
    } else {
        describe_fault(entry->fault, detail);
    }
    append_grid(row, puzzle);
    append_grid(row, grid);
    buffer_append(row, span_of(verdict_name(result)));
    buffer_put(row, ',');
    if (detail->size > 0)
        csv_append_field(row, buffer_span(detail), 0);
    buffer_put(row, '\n');
    return result;
}

static void verify_block(void *context, batch *block, worker *self) {
    (void)self;
    verifier *job = context;
    uint64_t counts[VERDICT_COUNT] = {0};
    buffer detail = {0};
    for (size_t i = 0; i < block->input.count; i++)
        counts[verify_record(job, &block->input, i, &detail, &block->text)]++;
    buffer_free(&detail);
    for (verdict result = 0; result < VERDICT_COUNT; result++)
        job->counts[result] += counts[result];
}

static void print_summary(const verifier *job, scan_result scanned) {
    fprintf(stderr, "Verified %s grid%s in %s", grouped(scanned.records).text,
            plural(scanned.records), duration(scanned.seconds).text);
    char separator = ':';
    for (verdict result = 0; result < VERDICT_COUNT; result++) {
        if (job->counts[result] == 0)
            continue;
        fprintf(stderr, "%c %s %s", separator, grouped(job->counts[result]).text,
                verdict_name(result));
        separator = ',';
    }
    fprintf(stderr, ".\n");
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
    gk_geometry_init(&job.geometry, common->table.variant);
    refuse_overwrite(common, common->output);
    job.out = output_open(common->output);
    scan_result scanned =
        scan_records(&(scan_plan){common, job.out, &job, begin, .work = verify_block});
    output_close(job.out);
    if (!common->quiet)
        print_summary(&job, scanned);
    settings_free(common);
    return job.counts[VERDICT_CORRECT] == scanned.records ? EXIT_SUCCESS : EXIT_FAILURE;
}

const command verify_command = {
    .name = "verify",
    .operands = "[FILE...]",
    .summary = "Check filled grids",
    .details = "A grid may stand alone or beside its puzzle; of two unnamed fields, the one with\n"
               "fewer clues is the puzzle. Exits 1 unless every grid is correct. The order makes\n"
               "no difference to a verdict.\n",
    .common = OPTIONS_BATCH | OPTIONS_ORDER | OPTIONS_INPUT | OPTIONS_HEADER,
    .options = options,
    .run = run,
};
