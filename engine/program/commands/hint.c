#include "explanations/explained.h"
#include "jobs/selection.h"
#include "options/command.h"
#include "process/exit.h"
#include "tasks/explanation_json.h"
#include "text/csv.h"

static const char *const formats[] = {"text", "json", NULL};
static bool as_json;
static engine_pool engines;

static const option_row options[] = {
    {"format", 0, "FORMAT", "text (the default), or json for an object a line", set_small_choice,
     .into = &as_json, .choices = formats},
    {0},
};

static void begin(const reader *input) {
    complete_selection(input, common.strict ? ONLY_COLUMN(STATUS) : 0);
}

// A proof is indented, so that each hint has just one line that is not.
static void write_text(buffer *text, const gradoku_advice *hint) {
    for (const char *letter = hint->text; *letter; letter++)
        buffer_append(text, *letter == '\n' ? span_of("\n    ") : (span){letter, 1});
    buffer_put(text, '\n');
}

static void write_hint(batch *block, size_t row, const gradoku_game *game,
                       const gradoku_advice *hint) {
    if (!as_json) {
        write_text(&block->text, hint);
        return;
    }
    json_open(&block->text, (json_subject){common.table.variant, game->puzzle, NULL}, hint->status);
    format_origin(&block->text, chosen.layout, &block->rows, row);
    json_add_hint(&block->text, hint);
    buffer_append(&block->text, span_of("}\n"));
}

static void give_hints(batch *block) {
    const record_block *input = &block->input;
    for (size_t row = 0; row < input->count; row++) {
        const record *entry = &input->records[row];
        gradoku_game game = {&input->puzzles[row],
                             entry->has_partner ? &input->partners[row] : NULL, &input->notes[row],
                             .ruled_out = &input->ruled_out[row]};
        if (entry->fault.kind) {
            explained_record bad = explain_fault(entry->fault);
            write_hint(block, row, &game,
                       &(gradoku_advice){bad.summary.detail, .kind = GRADOKU_HINT_STUCK,
                                         GRADOKU_MALFORMED});
            explained_record_free(&bad);
            continue;
        }
        gradoku_advice *hint;
        check_library(
            gradoku_hint(engine_for(&engines, block->worker), &common.table.order, &game, &hint));
        write_hint(block, row, &game, hint);
        gradoku_advice_free(hint);
    }
}

// The operands of one game become a table of one row.
static void read_operands_as_game(reader_options *input) {
    static const char *const names[] = {"puzzle", "grid", "marks"};
    static char *const name[] = {"argument"};
    static buffer table;
    if (input->input_count > COUNT_OF(names))
        fail_usage("a game is PUZZLE GRID MARKS; put quotes around marks that have spaces");
    scoped_buffer row = {0};
    for (size_t i = 0; i < COUNT_OF(names) && i < input->input_count; i++) {
        buffer_printf(&table, "%s%s", i ? "," : "", names[i]);
        buffer_put(&row, i ? ',' : '\n');
        csv_append_field(&row, span_of(input->inputs[i]), 0);
    }
    buffer_append(&table, buffer_span(&row));
    buffer_put(&table, '\n');
    input->inputs = name;
    input->input_count = 1;
    input->bytes = buffer_span(&table);
    input->form = FORM_TABLE;
    input->column = names[0];
    input->partner_column = names[1];
}

static int run(void) {
    if (!as_json && (common.table.keep || common.table.source))
        fail_usage("--keep and --source are for --format json");
    reader_options *input = &common.input;
    input->want_partners = input->only_named_partners = input->want_notes = true;
    if (input->input_count > 1 && is_puzzle_argument(input->inputs[0]))
        read_operands_as_game(input);
    open_selection(&rated_table);
    engines = explaining_engines();
    output *out = output_open(common.output, formats[as_json]);
    common.quiet |= output_is_terminal(out); // A progress bar would run into the text.
    scan_result scanned = scan_records((scan_plan){begin, &chosen.query, give_hints, .out = out});
    output_close(out);
    return strict_status(&scanned);
}

const command hint_command = {
    .name = "hint",
    .operands = "[PUZZLE [GRID [MARKS]] or FILE...]",
    .summary = "Give one hint for a game in progress",
    .details =
        "Names a wrong digit, or else a true candidate that the player's marks lack, or else\n"
        "the next step. A file has the columns puzzle, and if you like grid and marks.\n",
    .common = OPTIONS_BATCH | OPTIONS_ORDER | OPTIONS_INPUT | OPTIONS_STRICT | OPTIONS_KEEP |
              OPTIONS_MARKS,
    .options = options,
    .run = run,
};
