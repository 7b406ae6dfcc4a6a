#include "explanations/log.h"
#include "jobs/selection.h"
#include "options/command.h"
#include "pages/html.h"
#include "process/exit.h"
#include "tasks/explanation_json.h"
#include "text/foreign.h"

#include <inttypes.h>
#include <unistd.h>

// The page that replays explanations has their lines of JSON in its slot.
extern const char replay_html[], replay_css[], replay_js[], techniques_html[];
static const char data_slot[] = "{{explanations}}";

enum { LONGEST_DELAY_MS = 60000, MOST_BYTES_HELD = 16 << 20 };

static const char *const formats[] = {"text", "json", "html", NULL};
static enum { AS_TEXT, AS_JSON, AS_HTML } format;
static bool is_short, no_text;
static logger style;

static engine_pool engines; // For the explanations. The filters see the columns of `rate`.
static output *out;

static const option_row options[] = {
    {"format", 0, "FORMAT", "text (the default), json, or html for a page that replays the steps",
     set_choice, .into = &format, .choices = formats},
    {"short", 0, NULL, "One step at a time, and only the steps that the solution needs", set_flag,
     .into = &is_short},
    {"board", 0, NULL, "Add the grid with its pencil marks before each round", set_flag,
     .into = &style.boards},
    {"no-text", 0, NULL, "Leave the English of the steps out of the JSON", set_flag,
     .into = &no_text},
    {"delay", 0, "MS", "Wait this many milliseconds after each step", set_count,
     .into = &style.delay_ms, .most = LONGEST_DELAY_MS},
    {0},
};

static void write_page_part(span template) {
    scoped_buffer page = {0};
    html_append_template(&page, template,
                         (html_slot[]){{"style", span_of(replay_css)},
                                       {"script", span_of(replay_js)},
                                       {"techniques", span_of(techniques_html)},
                                       {0}});
    output_write(out, buffer_span(&page));
}

static void begin(const reader *input) {
    complete_selection(input, common.strict ? ONLY_COLUMN(STATUS) : 0);
    if (format == AS_HTML)
        write_page_part(span_between(replay_html, strstr(replay_html, data_slot)));
}

static explained_record explain_row(const batch *block, size_t row) {
    fault problem = block->input.records[row].fault;
    if (problem.kind != FAULT_NONE)
        return explain_fault(problem);
    return explain_puzzle(engine_for(&engines, block->worker), &common.table.order, is_short,
                          &block->input.puzzles[row]);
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
static bool write_json(explained_record *explained, batch *block, size_t row, output *stream) {
    buffer *json = &block->text;
    size_t size_before = json->size;
    explanation_json object =
        json_begin(json, (json_style){style.boards, no_text}, common.table.variant,
                   &explained->puzzle, &explained->summary);
    add_origin(json, chosen.layout, &block->rows, row);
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
static void work_ahead(batch *block) {
    if (format == AS_TEXT)
        return;
    FOR_EACH_KEPT_ROW(row, &block->rows) {
        explained_record explained = explain_row(block, row);
        bool is_held = write_json(&explained, block, row, NULL);
        explained_record_free(&explained);
        if (is_held)
            block->rows_done = row + 1;
        if (!is_held || block->text.size > MOST_BYTES_HELD)
            return;
    }
}

// Writes the rows that are left, each as it is worked out.
static void write_rest(batch *block) {
    static uint64_t logs_written;
    FOR_EACH_KEPT_ROW(row, &block->rows) {
        if (row < block->rows_done)
            continue;
        explained_record explained = explain_row(block, row);
        if (format == AS_TEXT) {
            output_printf(out, "%s", logs_written++ > 0 ? "\n\n" : "");
            write_log(&style, &explained);
        } else {
            block->text.size = 0;
            write_json(&explained, block, row, out);
            output_write(out, buffer_span(&block->text));
        }
        explained_record_free(&explained);
    }
    output_flush(out);
}

static void check_options(void) {
    if (format != AS_TEXT && style.delay_ms)
        fail_usage("--delay is for --format text");
    if (format == AS_HTML && style.boards)
        fail_usage("--board is for --format text or json");
    if (format != AS_JSON && (common.table.keep || common.table.source || no_text))
        fail_usage("--keep, --source and --no-text are for --format json");
}

static int run(void) {
    check_options();
    open_selection(&rated_table);
    // An explanation is of one puzzle, which wider vectors would only slow down.
    engines.isa = common.table.isa == GRADOKU_ISA_AUTO ? GRADOKU_ISA_PORTABLE : common.table.isa;
    engines.variant = common.table.variant;
    read_lists();
    style.out = out = output_open(common.output, formats[format]);
    if (output_is_terminal(out)) {
        style.colour = wants_colour(STDOUT_FILENO);
        style.width = screen_width(STDOUT_FILENO);
        common.quiet = true; // A progress bar would run into the text.
    }
    common.quiet |= style.delay_ms > 0;

    scan_result scanned =
        scan_records((scan_plan){begin, &chosen.query, work_ahead, out, .finish = write_rest});
    if (format == AS_HTML)
        write_page_part(span_of(strstr(replay_html, data_slot) + strlen(data_slot)));
    output_close(out);
    return strict_status(&scanned);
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
