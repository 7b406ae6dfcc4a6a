#include "tables/kinds.h"

#include "process/exit.h"
#include "tasks/levels.h"

void rows_adopt_records(rows *block, const fill_plan *plan, record_block *source) {
    rows_adopt(block, plan, source->puzzles, source->count);
    block->source = source;
    block->ruled_out = plan->table->has_positions ? source->ruled_out : NULL;
    block->has_malformed = source->has_malformed;
    // A record with a partner has a puzzle, even if the partner is what makes it malformed.
    for (size_t row = 0; source->has_malformed && row < block->count; row++)
        if (source->records[row].fault.kind != FAULT_NONE && !source->records[row].has_partner)
            block->puzzles[row] = (gradoku_grid){0};
}

static void *lines(rows *block, void *room, worker *self) {
    (void)self;
    for (size_t row = 0; row < block->count; row++)
        ((int64_t *)room)[row] = (int64_t)record_of(block, row)->line;
    return room;
}

static span file_name(const rows *block, size_t row, size_t index, char scratch[WIDEST_VALUE]) {
    (void)index, (void)scratch;
    return span_of(record_file(block->source, record_of(block, row)->file));
}

static span kept_text(const rows *block, size_t row, size_t index, char scratch[WIDEST_VALUE]) {
    (void)scratch;
    return record_field(block->source, record_of(block, row), index);
}

static bool allows_decimal_comma(const rows *block, size_t row) {
    return record_allows_decimal_comma(block->source, record_of(block, row));
}

static bool has_decimal_comma_mark(const rows *block, size_t row) {
    const record_block *shard = block->source;
    return record_field(shard, record_of(block, row), shard->kept_count - 1).size > 0;
}

static span shard_file(const rows *block, size_t row, size_t index, char scratch[WIDEST_VALUE]) {
    (void)index;
    return kept_text(block, row, SHARD_FILE, scratch);
}

static void *shard_lines(rows *block, void *room, worker *self) {
    (void)self;
    for (size_t row = 0; row < block->count; row++) {
        double line;
        if (!span_to_number(record_field(block->source, record_of(block, row), SHARD_LINE), &line))
            fail("the shard does not say which line each record came from");
        ((int64_t *)room)[row] = (int64_t)line;
    }
    return room;
}

const own_column kept_column = {.text = kept_text, .allows_decimal_comma = allows_decimal_comma};
const own_column marked_kept_column = {.text = kept_text,
                                       .allows_decimal_comma = has_decimal_comma_mark};
const own_column line_column = {{"line", .size = sizeof(int64_t)}, .values = lines};
const own_column file_column = {{"file", .type = TYPE_TEXT}, .text = file_name};

#define USUAL_RATING "puzzle,variant,status,clues,grade,hardest,rounds,left,tallies"
#define OF_RECORDS &puzzle_column, &variant_column, &file_column, &line_column, &marks_column

const table_kind rated_table = {USUAL_RATING, ~ONLY_COLUMN(SOLUTIONS), {OF_RECORDS}};
const table_kind shard_table = {
    USUAL_RATING,
    ~ONLY_COLUMN(SOLUTIONS),
    {&puzzle_column, &variant_column, &marks_column,
     &(const own_column){{"file", .type = TYPE_TEXT}, .text = shard_file},
     &(const own_column){{"line", .size = sizeof(int64_t)}, .values = shard_lines}}};
const table_kind generated_table = {USUAL_RATING ",solution",
                                    ~ONLY_COLUMN(SOLUTIONS),
                                    {&puzzle_column, &variant_column, &level_column}};
const table_kind solved_table = {
    "puzzle,variant,status,solution", ONLY_COLUMN(STATUS) | ONLY_COLUMN(SOLUTION), {OF_RECORDS}};
const table_kind counted_table = {"puzzle,variant,status,solution,solutions",
                                  ONLY_COLUMN(STATUS) | ONLY_COLUMN(SOLUTION) |
                                      ONLY_COLUMN(SOLUTIONS),
                                  {OF_RECORDS}};
