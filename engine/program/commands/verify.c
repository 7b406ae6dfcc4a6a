// A record holds a grid, or else a puzzle with the grid as its partner.
#include "jobs/selection.h"
#include "options/command.h"
#include "tasks/credit.h"

#include <stdio.h>
#include <stdlib.h>

// It holds a gradoku_verdict. The table's other columns read it, so it must be filled first.
#define COLUMN_VERDICT GRADOKU_COLUMN_COUNT

// Leaves each record's grid as its partner. A puzzle or a grid that it lacks is then empty.
static void set_grids_apart(record_block *input) {
    for (size_t row = 0; row < input->count; row++) {
        if (!input->records[row].has_partner) {
            input->partners[row] = input->puzzles[row];
            input->puzzles[row] = (gradoku_grid){0};
        } else if (input->records[row].fault.kind != FAULT_NONE) {
            input->partners[row] = (gradoku_grid){0};
        }
    }
}

static const gradoku_grid *puzzle_of_row(const rows *block, size_t row) {
    return is_empty_grid(&block->puzzles[row]) ? NULL : &block->puzzles[row];
}

static gradoku_grid *grids_of(const rows *block) {
    return ((const record_block *)block->source)->partners;
}

static void *grids(rows *block, void *room, worker *self) {
    (void)room, (void)self;
    return grids_of(block);
}

static void *verdicts(rows *block, void *room, worker *self) {
    block->engine = engine_for(block->plan->engines, self);
    for (size_t row = 0; row < block->count; row++) {
        uint8_t verdict = GRADOKU_VERDICT_MALFORMED;
        if (record_of(block, row)->fault.kind == FAULT_NONE)
            gradoku_verify(block->engine, puzzle_of_row(block, row), &grids_of(block)[row], 1,
                           &verdict);
        ((int64_t *)room)[row] = verdict;
    }
    return room;
}

// A spreadsheet keeps the first fifteen digits of a number, and may write zeros for the rest.
static bool looks_rounded(const gradoku_grid *grid) {
    enum { DIGITS_KEPT = 15 };
    for (int cell = DIGITS_KEPT; cell < GRADOKU_CELLS; cell++)
        if (grid->cells[cell] != '.')
            return false;
    return !memchr(grid->cells, '.', DIGITS_KEPT - 1); // The last may have been rounded up to 0.
}

// Few grids have one, so it is worked out again and not kept.
static span detail_text(const rows *block, size_t row, size_t index, char scratch[WIDEST_VALUE]) {
    (void)index;
    int64_t verdict = row_value(block, row, COLUMN_VERDICT);
    if (verdict == GRADOKU_VERDICT_CORRECT)
        return span_of("");
    if (verdict != GRADOKU_VERDICT_MALFORMED && looks_rounded(&grids_of(block)[row]))
        return span_of("a spreadsheet has rounded the cells to a number of 15 digits and zeros");
    if (verdict == GRADOKU_VERDICT_MALFORMED) {
        scoped_buffer cause = {0};
        describe_fault(record_of(block, row)->fault, &cause);
        snprintf(scratch, WIDEST_VALUE, "%s", buffer_string(&cause));
    } else {
        gradoku_verdict_detail(block->engine, puzzle_of_row(block, row), &grids_of(block)[row],
                               scratch, WIDEST_VALUE);
    }
    return span_of(scratch);
}

static void *credits(rows *block, int kind, int64_t *room, worker *self) {
    block->has_malformed = true; // Some grids may have no puzzle.
    rows_fill(block, ONLY_COLUMN(SOLUTION), self);
    FOR_EACH_KEPT_ROW(row, block)
        room[row] = credit_of(kind, &block->puzzles[row],
                              row_grid(block, row, GRADOKU_COLUMN_SOLUTION), &grids_of(block)[row]);
    return room;
}

#define CREDIT_COLUMN(name, kind)                                                                  \
    static void *name(rows *block, void *room, worker *self) {                                     \
        return credits(block, kind, room, self);                                                   \
    }                                                                                              \
    static const own_column name##_column = {{#name, .size = sizeof(int64_t)}, .values = name}

CREDIT_COLUMN(cells_right, CELLS_RIGHT);
CREDIT_COLUMN(cells_wrong, CELLS_WRONG);
CREDIT_COLUMN(cells_blank, CELLS_BLANK);

static const table_kind verified_table = {
    "puzzle,grid,verdict,detail",
    .own = {&(const own_column){{"verdict",
                                 .names = (const char *const[]){"correct", "incomplete", "wrong",
                                                                "malformed", NULL},
                                 sizeof(int64_t), GRADOKU_TYPE_NAME},
                                .values = verdicts},
            &puzzle_column,
            &(const own_column){{"grid", .size = sizeof(gradoku_grid), GRADOKU_TYPE_GRID},
                                .values = grids},
            &(const own_column){{"detail", .type = TYPE_TEXT}, .text = detail_text}, &file_column,
            &line_column, &cells_right_column, &cells_wrong_column, &cells_blank_column}};

static char *column_found; // The name of the grids' column, or "".

static const option_row options[] = {
    {"grid-column", 0, "NAME|N", "The input column that holds the filled grid", set_column,
     .into = &common.input.partner_column},
    {"format", 0, "FORMAT", "csv (the default), or jsonl for JSON Lines", set_small_choice,
     .into = &common.table.jsonl, CHOICES("csv", "jsonl")},
    {0},
};

static void begin(const reader *input) {
    column_found = copy_string(span_of(reader_partner_name(input)));
    complete_selection(input, 0);
}

// Verdicts are counted in place of statuses.
static void verify_block(batch *block) {
    rows_adopt_records(&block->rows, &chosen.query.plan, &block->input);
    set_grids_apart(&block->input);
    rows_fill(&block->rows, only_column(COLUMN_VERDICT), block->worker);
    for (size_t row = 0; row < block->rows.count; row++)
        block->counts.statuses[row_value(&block->rows, row, COLUMN_VERDICT)]++;
    query_match(&chosen.query, &block->rows, block->worker);
    format_rows(chosen.format, &block->rows, &block->text, block->worker);
}

static void print_summary(scan_result scanned) {
    fprintf(stderr, "Verified %s in %s", so_many(scanned.counts.rows, "grid").text,
            duration(scanned.seconds).text);
    print_counts(scanned.counts.statuses, verified_table.own[0]->info.names);
    // A column of answers with no grid in it looks like any other text, and the key then passes.
    if (!common.input.partner_column && *column_found && strcasecmp(column_found, "grid") != 0)
        say("the grids are those of '%s'; --grid-column chooses another field", column_found);
    print_skipped_lines(scanned.skipped_lines, "grid");
}

static int run(void) {
    common.input.want_partners = true;
    open_selection_to_write(&verified_table);
    scan_result scanned = scan_records((scan_plan){begin, .work = verify_block, chosen.out});
    output_close(chosen.out);
    if (!common.quiet)
        print_summary(scanned);
    bool are_correct = scanned.counts.statuses[GRADOKU_VERDICT_CORRECT] == scanned.counts.rows;
    return are_correct ? strict_status(&scanned) : EXIT_FAILURE;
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
