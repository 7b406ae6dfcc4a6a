#include "tables/kinds.h"

#include "process/exit.h"

static void *puzzles(rows *block, void *room, worker *self) {
    (void)room, (void)self;
    return block->puzzles;
}

static void *variants(rows *block, void *room, worker *self) {
    (void)self;
    for (size_t row = 0; row < block->count; row++)
        ((int64_t *)room)[row] = block->table->options.variant;
    return room;
}

static void *lines(rows *block, void *room, worker *self) {
    (void)self;
    for (size_t row = 0; row < block->count; row++) {
        const record *entry = &block->source->records[row];
        double line = (double)entry->line;
        if (block->table->options.sourced_shard &&
            !span_to_number(record_field(block->source, entry, SHARD_LINE), &line))
            fail("the shard does not say which line each record came from");
        ((int64_t *)room)[row] = (int64_t)line;
    }
    return room;
}

static span file_name(const rows *block, size_t row, char scratch[WIDEST_VALUE]) {
    (void)scratch;
    const record *entry = &block->source->records[row];
    return block->table->options.sourced_shard ? record_field(block->source, entry, SHARD_FILE)
                                               : span_of(record_file(block->source, entry->file));
}

const own_column puzzle_column = {{"puzzle", .type = GRADOKU_TYPE_GRID}, .values = puzzles};
const own_column variant_column = {
    {"variant", .names = gk_variant_names, sizeof(int64_t), GRADOKU_TYPE_NAME}, .values = variants};
const own_column line_column = {{"line", .size = sizeof(int64_t)}, .values = lines};
const own_column file_column = {{"file", .type = TYPE_TEXT}, .text = file_name};

#define COLUMN(number) ((gk_column_set)1 << GRADOKU_COLUMN_##number)
#define USUAL_RATING "puzzle,variant,status,clues,grade,hardest,rounds,left,tallies"
#define OF_RECORDS &puzzle_column, &variant_column, &file_column, &line_column

const table_kind rated_table = {USUAL_RATING, ~COLUMN(SOLUTIONS), {OF_RECORDS}};
const table_kind generated_table = {
    USUAL_RATING ",solution", ~COLUMN(SOLUTIONS), {&puzzle_column, &variant_column}};
const table_kind solved_table = {
    "puzzle,variant,status,solution", COLUMN(STATUS) | COLUMN(SOLUTION), {OF_RECORDS}};
const table_kind counted_table = {"puzzle,variant,status,solution,solutions",
                                  COLUMN(STATUS) | COLUMN(SOLUTION) | COLUMN(SOLUTIONS),
                                  {OF_RECORDS}};
