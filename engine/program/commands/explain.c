#include "explanations/log.h"
#include "jobs/selection.h"
#include "options/command.h"
#include "options/order_options.h"
#include "pages/html.h"
#include "process/exit.h"
#include "tasks/explanation_json.h"

#include <unistd.h>

// The page that replays explanations has their lines of JSON in its slot.
extern const char grades_css[], replay_html[], replay_css[], replay_js[], techniques_html[];
static const char data_slot[] = "{{explanations}}";

enum { LONGEST_DELAY_MS = 60000, MOST_BYTES_HELD = 16 << 20 };

static const char *const formats[] = {"text", "json", "html", NULL};
static enum { AS_TEXT, AS_JSON, AS_HTML } format;
static bool is_short, no_text;
static logger style;
static gradoku_pass at = GRADOKU_NONE;
static _Atomic uint64_t positions_written;

static engine_pool engines; // For the explanations. The filters see the columns of `rate`.
static output *out;

static const option_row options[] = {
    {"format", 0, "FORMAT", "text (the default), json, or html for a page that replays the steps",
     set_choice, .into = &format, .choices = formats},
    {"short", 0, NULL, "One step at a time, and only the steps that the solution needs", set_flag,
     .into = &is_short},
    {"at", 0, "PASS",
     "Write only the position where that pass is first needed, for --marks to read", set_pass,
     .into = &at, .choice_at = pass_at},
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
                         (html_slot[]){{"grades", span_of(grades_css)},
                                       {"style", span_of(replay_css)},
                                       {"script", span_of(replay_js)},
                                       {"techniques", span_of(techniques_html)},
                                       {0}});
    output_write(out, buffer_span(&page));
}

static void begin(const reader *input) {
    column_set needed = at != GRADOKU_NONE ? ONLY_COLUMN(STATUS) | ONLY_COLUMN(TALLIES) : 0;
    complete_selection(input, needed | (common.strict ? ONLY_COLUMN(STATUS) : 0));
    if (format == AS_HTML)
        write_page_part(span_between(replay_html, strstr(replay_html, data_slot)));
}

static explained_record explain_row(const batch *block, size_t row) {
    fault problem = block->input.records[row].fault;
    if (problem.kind != FAULT_NONE)
        return explain_fault(problem);
    return explain_puzzle(engine_for(&engines, block->worker), is_short, &block->input.puzzles[row],
                          block->rows.ruled_out ? &block->rows.ruled_out[row] : NULL);
}

// Null if the pass has no round before the order ends. A short solution may do without one that
// has.
static const gradoku_turn *first_turn_at(explained_record *explained) {
    const gradoku_turn *turn;
    while ((turn = next_turn(explained)) && turn->round && turn->pass != at)
        continue;
    positions_written += turn && turn->round;
    return turn && turn->round ? turn : NULL;
}

static void write_json_position(const explained_record *explained, const gradoku_turn *turn,
                                batch *block, size_t row) {
    buffer *json = &block->text;
    json_open(json, (json_subject){common.table.variant, &explained->puzzle, NULL}, GRADOKU_OK);
    format_origin(json, chosen.layout, &block->rows, row);
    buffer_printf(json, ",\"pass\":\"%s\",\"round\":%u", gradoku_pass_name(at), turn->round);
    json_add_position(json, &turn->before);
    buffer_append(json, span_of("}\n"));
}

// Only the puzzles whose rating has the pass are explained.
static void write_positions(batch *block) {
    table_field tally = tally_field(at);
    FOR_EACH_KEPT_ROW(row, &block->rows) {
        if (row_number(&block->rows, row, &tally) <= 0)
            continue;
        explained_record explained = explain_row(block, row);
        const gradoku_turn *turn = first_turn_at(&explained);
        if (turn && format == AS_TEXT)
            write_position(&style, &explained, turn);
        else if (turn)
            write_json_position(&explained, turn, block, row);
        explained_record_free(&explained);
    }
}

// Appends a row's line to the block's text. A search can be too long to hold, so the text so far
// goes to `stream` as it proceeds. If that is null, it gives up at the limit, and returns false.
static bool write_json(explained_record *explained, batch *block, size_t row, output *stream) {
    buffer *json = &block->text;
    size_t size_before = json->size;
    explanation_json object = json_begin(
        json, (json_style){style.boards, no_text},
        (json_subject){common.table.variant, &explained->puzzle, ruled_out_of(explained)},
        &explained->summary);
    format_origin(json, chosen.layout, &block->rows, row);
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
    if (at != GRADOKU_NONE && (format == AS_HTML || style.delay_ms))
        fail_usage("--at writes positions, as text or JSON, and no steps");
    if (at != GRADOKU_NONE && gradoku_order_position(&common.table.order, at) < 0)
        fail_usage("--at: the order has no %s; --order %s has it", gradoku_pass_name(at),
                   order_with(at));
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
    engines = explaining_engines();
    read_lists();
    bool is_quiet = common.quiet;
    style.out = out = output_open(common.output, formats[format]);
    if (output_is_terminal(out)) {
        style.colour = wants_colour(STDOUT_FILENO);
        style.width = screen_width(STDOUT_FILENO);
        common.quiet = true; // A progress bar would run into the text.
    }
    common.quiet |= style.delay_ms > 0;

    scan_plan plan = {begin, &chosen.query, work_ahead, out, .finish = write_rest};
    if (at != GRADOKU_NONE) {
        plan.work = format == AS_TEXT ? NULL : write_positions;
        plan.finish = format == AS_TEXT ? write_positions : NULL;
    }
    scan_result scanned = scan_records(plan);
    if (at != GRADOKU_NONE && !is_quiet && positions_written < scanned.counts.kept)
        say("left out %s where %s is not needed",
            so_many(scanned.counts.kept - positions_written, "record").text, gradoku_pass_name(at));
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
              OPTIONS_IN | OPTIONS_KEEP | OPTIONS_MARKS,
    .options = options,
    .run = run,
};
