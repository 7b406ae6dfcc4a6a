#include "explanations/json.h"
#include "explanations/log.h"
#include "explanations/replay.h"
#include "jobs/closing.h"
#include "jobs/scan.h"
#include "jobs/selection.h"
#include "options/command.h"
#include "output/progress.h"
#include "process/exit.h"
#include "tables/kinds.h"

#include <stdlib.h>
#include <unistd.h>

extern const command explain_command;

enum { LONGEST_DELAY_MS = 60000 };

typedef enum { AS_TEXT, AS_JSON, AS_HTML } explain_format;

typedef struct {
    explain_format format;
    bool is_short, no_text;
    log_style style;
    settings common;
    selection chosen;    // The filters see the columns of `rate`.
    engine_pool engines; // For the explanations.
    output *out;
    uint64_t logs_written;
    _Atomic uint64_t bad;
} explainer;

static void set_delay(void *target, const char *value, const option_row *option) {
    *(uint64_t *)target = parse_count(value, 0, LONGEST_DELAY_MS, option);
}

#define AT(member) .offset = offsetof(explainer, member)

static const option_row options[] = {
    {"format", 0, "FORMAT", "text (the default), json, or html for a page that replays the steps",
     set_choice, AT(format), CHOICES("text", "json", "html")},
    {"short", 0, NULL, "One step at a time, and only the steps that the solution needs", set_flag,
     AT(is_short)},
    {"board", 0, NULL, "Add the grid with its pencil marks before each round", set_flag,
     AT(style.boards)},
    {"no-text", 0, NULL, "Leave the English of the steps out of the JSON", set_flag, AT(no_text)},
    {"delay", 0, "MS", "Wait this many milliseconds after each step", set_delay,
     AT(style.delay_ms)},
    {0},
};

static void begin(void *context, const reader *input) {
    explainer *job = context;
    selection_begin(&job->chosen, input);
    if (job->format == AS_HTML)
        write_page_start(job->out);
}

static void match(void *context, batch *block, worker *self) {
    explainer *job = context;
    block->rows_done = 0;
    selection_match(&job->chosen, block, self);
    if (!job->common.strict)
        return;
    rows_fill(&block->rows, only_column(GRADOKU_COLUMN_STATUS), self);
    for (size_t row = 0; row < block->rows.count; row++)
        job->bad += row_status(&block->rows, row) != GRADOKU_OK;
}

static void sift(void *context, batch *block, worker *self) {
    (void)self;
    query_sift(&((explainer *)context)->chosen.query, &block->rows);
}

static explained_record explain_row(explainer *job, const batch *block, size_t row, worker *self) {
    explain_rules rules = {job->common.table.variant, &job->common.table.order, job->is_short};
    fault problem = block->input.records[row].fault;
    if (problem.kind != FAULT_NONE)
        return explain_fault(rules.variant, problem);
    return explain_puzzle(engine_for(&job->engines, self), rules, &block->input.puzzles[row]);
}

// Stops when the text is as much as may be held.
static void hold_json(void *context, batch *block, worker *self) {
    explainer *job = context;
    json_writer writer = {
        &block->text, NULL, job->chosen.layout, {job->style.boards, job->no_text}};
    FOR_EACH_KEPT_ROW(row, &block->rows) {
        explained_record explained = explain_row(job, block, row, self);
        bool is_held = write_json(&writer, &explained, &block->rows, row);
        explained_record_free(&explained);
        if (is_held)
            block->rows_done = row + 1;
        if (!is_held || block->text.size > MOST_BYTES_HELD)
            return;
    }
}

// Writes the rows that are left, each as it is worked out.
static void write_rest(void *context, batch *block, worker *self) {
    explainer *job = context;
    json_writer writer = {
        &block->text, job->out, job->chosen.layout, {job->style.boards, job->no_text}};
    FOR_EACH_KEPT_ROW(row, &block->rows) {
        if (row < block->rows_done)
            continue;
        explained_record explained = explain_row(job, block, row, self);
        if (job->format == AS_TEXT) {
            output_printf(job->out, "%s", job->logs_written++ > 0 ? "\n\n" : "");
            write_log(job->out, &explained, &job->style);
        } else {
            block->text.size = 0;
            write_json(&writer, &explained, &block->rows, row);
            output_write(job->out, buffer_span(&block->text));
        }
        explained_record_free(&explained);
    }
    output_flush(job->out);
}

static void check_options(const explainer *job) {
    const table_options *layout = &job->common.table;
    if (job->format != AS_TEXT && job->style.delay_ms)
        fail_usage("--delay is for --format text");
    if (job->format == AS_HTML && job->style.boards)
        fail_usage("--board is for --format text or json");
    if (job->format != AS_JSON && (layout->keep || layout->source || job->no_text))
        fail_usage("--keep, --source and --no-text are for --format json");
}

static int run(int argc, char **argv) {
    explainer job = {0};
    settings *common = &job.common;
    parse_options(&explain_command, argc, argv, common, &job);
    check_options(&job);
    static const char *const formats[] = {[AS_TEXT] = "text", "json", "html"};
    common->table.kind = &rated_table;
    selection_open(&job.chosen, common);
    // An explanation is of one puzzle, which wider vectors would only slow down.
    job.engines.isa =
        common->table.isa == GRADOKU_ISA_AUTO ? GRADOKU_ISA_PORTABLE : common->table.isa;
    job.engines.variant = common->table.variant;
    selection_read_lists(&job.chosen);
    job.out = output_open(common->output, formats[job.format]);
    if (output_is_terminal(job.out)) {
        job.style.colour = wants_colour(STDOUT_FILENO);
        job.style.width = screen_width(STDOUT_FILENO);
        common->quiet = true; // A progress bar would run into the text.
    }
    common->quiet |= job.style.delay_ms > 0;

    scan_records(&(scan_plan){common, job.out, &job, begin, match, sift,
                              job.format == AS_TEXT ? NULL : hold_json, write_rest,
                              &job.chosen.query.plan});
    if (job.format == AS_HTML)
        write_page_end(job.out);
    output_close(job.out);
    selection_close(&job.chosen);
    engine_pool_free(&job.engines);
    settings_free(common);
    return strict_status(common, job.bad);
}

const command explain_command = {
    .name = "explain",
    .operands = "[PUZZLE or FILE...]",
    .summary = "Show a solution step by step",
    .details =
        "Tells the rounds that 'rate' counts, or with --short a way that a player might take.\n"
        "Where the order stalls, it goes on by guessing and backtracking. For a bad puzzle it\n"
        "tells what is wrong.\n",
    .common = OPTIONS_BATCH | OPTIONS_ORDER | OPTIONS_INPUT | OPTIONS_STRICT | OPTIONS_FILTER |
              OPTIONS_IN | OPTIONS_KEEP,
    .options = options,
    .run = run,
};
