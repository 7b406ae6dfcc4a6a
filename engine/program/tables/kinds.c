#include "tables/kinds.h"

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
    for (size_t row = 0; row < block->count; row++)
        ((int64_t *)room)[row] = (int64_t)block->source->records[row].line;
    return room;
}

static span file_name(const rows *block, size_t row, char scratch[WIDEST_VALUE]) {
    (void)scratch;
    return span_of(record_file(block->source, block->source->records[row].file));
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
