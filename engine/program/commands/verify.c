// A record holds a grid, or else a puzzle with the grid as its partner.
#include "jobs/closing.h"
#include "jobs/selection.h"
#include "options/command.h"
#include "tables/kinds.h"

#include <stdio.h>
#include <stdlib.h>

enum { VERDICT_COUNT = GRADOKU_VERDICT_MALFORMED + 1 };

// It holds a gradoku_verdict. The table's other columns read it, so it must be filled first.
#define COLUMN_VERDICT GRADOKU_COLUMN_COUNT

// Null if the record has none.
static const gradoku_grid *puzzle_of_row(const rows *block, size_t row) {
    return record_of(block, row)->has_partner ? &block->puzzles[row] : NULL;
}

static const gradoku_grid *grid_of_row(const rows *block, size_t row) {
    return puzzle_of_row(block, row) ? &((const record_block *)block->source)->partners[row]
                                     : &block->puzzles[row];
}

static void *verdicts(rows *block, void *room, worker *self) {
    block->engine = engine_for(block->plan->engines, self);
    for (size_t row = 0; row < block->count; row++) {
        uint8_t verdict = GRADOKU_VERDICT_MALFORMED;
        if (record_of(block, row)->fault.kind == FAULT_NONE)
            gradoku_verify(block->engine, puzzle_of_row(block, row), grid_of_row(block, row), 1,
                           &verdict);
        ((int64_t *)room)[row] = verdict;
    }
    return room;
}

// Without a partner, a record's one grid is not a puzzle.
static void *puzzles(rows *block, void *room, worker *self) {
    (void)self;
    size_t row = 0;
    while (row < block->count && puzzle_of_row(block, row))
        row++;
    if (row == block->count)
        return block->puzzles;
    for (row = 0; row < block->count; row++)
        ((gradoku_grid *)room)[row] =
            puzzle_of_row(block, row) ? block->puzzles[row] : (gradoku_grid){0};
    return room;
}

static void *grids(rows *block, void *room, worker *self) {
    (void)self;
    for (size_t row = 0; row < block->count; row++)
        ((gradoku_grid *)room)[row] = record_of(block, row)->fault.kind == FAULT_NONE
                                          ? *grid_of_row(block, row)
                                          : (gradoku_grid){0};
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
    if (verdict != GRADOKU_VERDICT_MALFORMED && looks_rounded(grid_of_row(block, row)))
        return span_of("a spreadsheet has rounded the cells to a number of 15 digits and zeros");
    if (verdict == GRADOKU_VERDICT_MALFORMED) {
        scoped_buffer cause = {0};
        describe_fault(record_of(block, row)->fault, &cause);
        snprintf(scratch, WIDEST_VALUE, "%s", buffer_string(&cause));
    } else {
        gradoku_verdict_detail(block->engine, puzzle_of_row(block, row), grid_of_row(block, row),
                               scratch, WIDEST_VALUE);
    }
    return span_of(scratch);
}

static const table_kind verified_table = {
    "puzzle,grid,verdict,detail",
    .own = {&(const own_column){{"verdict",
                                 .names = (const char *const[]){"correct", "incomplete", "wrong",
                                                                "malformed", NULL},
                                 sizeof(int64_t), GRADOKU_TYPE_NAME},
                                .values = verdicts},
            &(const own_column){{"puzzle", .size = sizeof(gradoku_grid), GRADOKU_TYPE_GRID},
                                .values = puzzles},
            &(const own_column){{"grid", .size = sizeof(gradoku_grid), GRADOKU_TYPE_GRID},
                                .values = grids},
            &(const own_column){{"detail", .type = TYPE_TEXT}, .text = detail_text}, &file_column,
            &line_column}};

typedef struct {
    settings common;
    const char *grid_column;
    char *column_found; // Its name, or "".
    selection chosen;
    uint64_t counts[VERDICT_COUNT];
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
    selection_begin(&job->chosen, input);
    selection_write_header(&job->chosen);
}

static void verify_block(void *context, batch *block, worker *self) {
    verifier *job = context;
    rows_adopt_records(&block->rows, &job->chosen.query.plan, &block->input);
    rows_fill(&block->rows, only_column(COLUMN_VERDICT), self);
    uint64_t counts[VERDICT_COUNT] = {0};
    for (size_t row = 0; row < block->rows.count; row++)
        counts[row_value(&block->rows, row, COLUMN_VERDICT)]++;
    for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
#pragma omp atomic
        job->counts[verdict] += counts[verdict];
    query_match(&job->chosen.query, &block->rows, self);
    format_rows(job->chosen.format, &block->rows, &block->text, self);
}

static void print_summary(const verifier *job, scan_result scanned) {
    fprintf(stderr, "Verified %s in %s", so_many(scanned.records, "grid").text,
            duration(scanned.seconds).text);
    print_counts(job->counts, verified_table.own[0]->info.names);
    // A column of answers with no grid in it looks like any other text, and the key then passes.
    if (!job->grid_column && *job->column_found && strcasecmp(job->column_found, "grid") != 0)
        say("the grids are those of '%s'; --grid-column chooses another field", job->column_found);
    print_skipped_lines(scanned.skipped_lines, "grid");
}

static int run(const command *self, int argc, char **argv) {
    static verifier job;
    settings *common = parse_options(self, argc, argv, &job.common);
    common->input.want_partners = true;
    common->input.partner_column = job.grid_column;
    selection_open_to_write(&job.chosen, common, &verified_table);
    scan_result scanned =
        scan_records(&(scan_plan){common, job.chosen.out, &job, begin, .work = verify_block});
    output_close(job.chosen.out);
    if (!common->quiet)
        print_summary(&job, scanned);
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
