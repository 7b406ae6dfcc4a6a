#include "explanations/log.h"
#include "jobs/closing.h"
#include "jobs/selection.h"
#include "options/command.h"
#include "pages/html.h"
#include "process/exit.h"
#include "tables/kinds.h"
#include "tasks/explanation_json.h"
#include "text/foreign.h"

#include <inttypes.h>
#include <unistd.h>

// The page that replays explanations has their lines of JSON in its slot.
extern const char replay_html[], replay_css[], replay_js[], techniques_html[];
static const char data_slot[] = "{{explanations}}";

enum { LONGEST_DELAY_MS = 60000, MOST_BYTES_HELD = 16 << 20 };

typedef enum { AS_TEXT, AS_JSON, AS_HTML } explain_format;

typedef struct {
    settings common;
    explain_format format;
    bool is_short, no_text;
    log_style style;
    selection chosen;    // The filters see the columns of `rate`.
    engine_pool engines; // For the explanations.
    output *out;
    uint64_t logs_written;
    _Atomic uint64_t bad;
} explainer;

#define AT(member) .offset = offsetof(explainer, member)

static const option_row options[] = {
    {"format", 0, "FORMAT", "text (the default), json, or html for a page that replays the steps",
     set_choice, AT(format), CHOICES("text", "json", "html")},
    {"short", 0, NULL, "One step at a time, and only the steps that the solution needs", set_flag,
     AT(is_short)},
    {"board", 0, NULL, "Add the grid with its pencil marks before each round", set_flag,
     AT(style.boards)},
    {"no-text", 0, NULL, "Leave the English of the steps out of the JSON", set_flag, AT(no_text)},
    {"delay", 0, "MS", "Wait this many milliseconds after each step", set_count, AT(style.delay_ms),
     .most = LONGEST_DELAY_MS},
    {0},
};

static void write_page_part(output *out, span template) {
    scoped_buffer page = {0};
    html_append_template(&page, template,
                         (html_slot[]){{"style", span_of(replay_css)},
                                       {"script", span_of(replay_js)},
                                       {"techniques", span_of(techniques_html)},
                                       {0}});
    output_write(out, buffer_span(&page));
}

static void begin(void *context, const reader *input) {
    explainer *job = context;
    selection_begin(&job->chosen, input);
    if (job->format == AS_HTML)
        write_page_part(job->out, span_between(replay_html, strstr(replay_html, data_slot)));
}

static explained_record explain_row(explainer *job, const batch *block, size_t row, worker *self) {
    explain_rules rules = {job->common.table.variant, &job->common.table.order, job->is_short};
    fault problem = block->input.records[row].fault;
    if (problem.kind != FAULT_NONE)
        return explain_fault(rules.variant, problem);
    return explain_puzzle(engine_for(&job->engines, self), rules, &block->input.puzzles[row]);
}

// The user's fields have an object to themselves, where no key of ours can ever clash with them.
static void add_origin(buffer *json, const table *layout, const rows *block, size_t row) {
    const record *entry = record_of(block, row);
    if (layout->options.source) {
        buffer_printf(json, ",\"file\":");
        json_append_string(json, span_of(record_file(block->source, entry->file)));
        buffer_printf(json, ",\"line\":%" PRIu64, entry->line);
    }
    if (!layout->options.keep)
        return;
    buffer_printf(json, ",\"kept\":{");
    for (size_t i = layout->first_kept; i < layout->schema.fields.count; i++) {
        const table_field *field = &layout->schema.fields.at[i];
        if (i > layout->first_kept)
            buffer_put(json, ',');
        json_append_string(json, span_of(field->name));
        buffer_put(json, ':');
        json_append_string(json, record_field(block->source, entry, field->index));
    }
    buffer_put(json, '}');
}

// Appends a row's line to the block's text. A search can be too long to hold, so the text so far
// goes to `stream` as it proceeds. If that is null, it gives up at the limit, and returns false.
static bool write_json(const explainer *job, explained_record *explained, batch *block, size_t row,
                       output *stream) {
    buffer *json = &block->text;
    size_t size_before = json->size;
    explanation_json object =
        json_begin(json, (json_style){job->style.boards, job->no_text}, explained->variant,
                   &explained->puzzle, &explained->summary);
    add_origin(json, job->chosen.layout, &block->rows, row);
    for (const gradoku_turn *turn; (turn = next_turn(explained)); json_add_turn(&object, turn)) {
        if (turn->kind == GRADOKU_TURN_ROUND)
            continue;
        if (stream) {
            output_write(stream, buffer_span(json));
            json->size = 0;
        } else if (json->size > MOST_BYTES_HELD) {
            json->size = size_before;
            return false;
        }
    }
    json_end(&object);
    buffer_put(json, '\n');
    return true;
}

// JSON is made on many threads, until a block has as much as may be held.
static void work_ahead(void *context, batch *block, worker *self) {
    explainer *job = context;
    if (job->common.strict)
        job->bad += count_failures(&block->rows, self);
    if (job->format == AS_TEXT)
        return;
    FOR_EACH_KEPT_ROW(row, &block->rows) {
        explained_record explained = explain_row(job, block, row, self);
        bool is_held = write_json(job, &explained, block, row, NULL);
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
    FOR_EACH_KEPT_ROW(row, &block->rows) {
        if (row < block->rows_done)
            continue;
        explained_record explained = explain_row(job, block, row, self);
        if (job->format == AS_TEXT) {
            output_printf(job->out, "%s", job->logs_written++ > 0 ? "\n\n" : "");
            write_log(job->out, &explained, &job->style);
        } else {
            block->text.size = 0;
            write_json(job, &explained, block, row, job->out);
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

static int run(const command *self, int argc, char **argv) {
    static explainer job;
    settings *common = parse_options(self, argc, argv, &job.common);
    check_options(&job);
    static const char *const formats[] = {[AS_TEXT] = "text", "json", "html"};
    selection_open(&job.chosen, common, &rated_table);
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

    scan_records(
        &(scan_plan){common, job.out, &job, begin, work_ahead, write_rest, &job.chosen.query});
    if (job.format == AS_HTML)
        write_page_part(job.out, span_of(strstr(replay_html, data_slot) + strlen(data_slot)));
    output_close(job.out);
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
