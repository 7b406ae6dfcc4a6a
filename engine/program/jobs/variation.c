#include "jobs/variation.h"

#include "tables/kinds.h"

#include <stdlib.h>

// An item is one copy of one record. A piece has enough of them to fill the lanes, and gives few
// enough rows to stay in the cache.
static const size_t items_in_piece[] = {
    [VARY_DISGUISE] = 2048, [VARY_MINIMISE] = 2048, [VARY_NEIGHBOURS] = 16};

const table_kind varied_table = {
    "puzzle,variant,solution,origin",
    ~ONLY_COLUMN(SOLUTIONS),
    {&puzzle_column, &variant_column, &origin_column, &file_column, &line_column}};

size_t count_pieces(const variation *how, const batch *block) {
    size_t each = items_in_piece[how->kind];
    return (block->rows.count * how->copies + each - 1) / each;
}

// Rows are added for the batch's records from `first` on.
typedef struct {
    variant_piece *piece;
    const batch *block;
    size_t first;
} row_adder;

static void add_row(void *context, size_t origin, const gradoku_grid *puzzle,
                    const gradoku_grid *solution) {
    const row_adder *adder = context;
    variant_piece *piece = adder->piece;
    if (piece->count == piece->capacity) {
        piece->records =
            grow_array(piece->records, &piece->capacity, piece->count + 1, sizeof(record));
        piece->puzzles = reallocate(piece->puzzles, piece->capacity, sizeof(gradoku_grid));
        piece->solutions = reallocate(piece->solutions, piece->capacity, sizeof(gradoku_grid));
        piece->origins = reallocate(piece->origins, piece->capacity, sizeof(int64_t));
    }
    piece->records[piece->count] = adder->block->input.records[adder->first + origin];
    piece->puzzles[piece->count] = *puzzle;
    piece->solutions[piece->count] = *solution;
    piece->origins[piece->count++] = (int64_t)(adder->block->first + adder->first + origin + 1);
}

// Each item is numbered by its place in the whole input, so that neither blocks nor pieces can
// change what a seed gives.
static gradoku_error vary_items(variant_piece *piece, const variation *how, const batch *block,
                                size_t begin, size_t end, gradoku_engine *engine) {
    const rows *read = &block->rows;
    row_adder adder = {piece, block, begin / how->copies};
    size_t count = end - begin;
    if (how->kind == VARY_NEIGHBOURS)
        return gradoku_neighbours(engine, read->puzzles + begin, count, add_row, &adder);
    for (size_t item = begin; item < end; item++) {
        size_t row = item / how->copies;
        add_row(&adder, row - adder.first, &read->puzzles[row],
                row_grid(read, row, GRADOKU_COLUMN_SOLUTION));
    }
    uint64_t first = block->first * how->copies + begin;
    gradoku_grid *puzzles = piece->puzzles, *solutions = piece->solutions;
    if (how->kind == VARY_MINIMISE)
        return gradoku_minimise(engine, how->seed, first, puzzles, count, puzzles, NULL);
    gradoku_error error = gradoku_disguise(engine, how->seed, first, puzzles, count, puzzles);
    return error ? error : gradoku_disguise(engine, how->seed, first, solutions, count, solutions);
}

void make_piece(variant_piece *piece, const variation *how, const batch *block, size_t index,
                worker *self) {
    const rows *read = &block->rows;
    size_t begin = index * items_in_piece[how->kind], end = begin + items_in_piece[how->kind];
    end = end < read->count * how->copies ? end : read->count * how->copies;
    piece->count = 0;
    check_library(vary_items(piece, how, block, begin, end, engine_for(read->plan->engines, self)));

    piece->source = block->input;
    piece->source.records = piece->records;
    piece->source.puzzles = piece->puzzles;
    piece->source.count = piece->count;
    piece->source.has_malformed = false;
    rows_adopt_records(&piece->rows, read->plan, &piece->source);
    piece->rows.origins = piece->origins;
    int64_t *statuses = rows_supply(&piece->rows, GRADOKU_COLUMN_STATUS);
    gradoku_grid *solutions = rows_supply(&piece->rows, GRADOKU_COLUMN_SOLUTION);
    for (size_t row = 0; row < piece->count; row++) {
        statuses[row] = GRADOKU_OK;
        solutions[row] = piece->solutions[row];
        if (solutions[row].cells[0] < '1') // Its origin was not `ok`.
            rows_drop(&piece->rows, row);
    }
}

void free_piece(variant_piece *piece) {
    rows_free(&piece->rows);
    free(piece->records);
    free(piece->puzzles);
    free(piece->solutions);
    free(piece->origins);
}
