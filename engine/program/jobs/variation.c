#include "jobs/variation.h"

#include "tables/kinds.h"

#include <stdlib.h>

// A piece has enough items to fill the lanes, and gives few enough rows to stay in the cache.
static const size_t items_in_piece[] = {
    [VARY_DISGUISE] = 2048, [VARY_MINIMISE] = 2048, [VARY_NEIGHBOURS] = 16};

const table_kind varied_table = {
    "puzzle,variant,solution,origin",
    ~ONLY_COLUMN(SOLUTIONS),
    {&puzzle_column, &variant_column, &origin_column, &file_column, &line_column}};

static size_t kept_bytes(const variation *how, const record_block *input, const record *entry) {
    size_t bytes = how->name_bytes;
    for (size_t i = 0; i < how->kept_count; i++)
        bytes += record_field(input, entry, i).size;
    return bytes;
}

bool plan_piece(variant_piece *piece, const variation *how, const batch *block, size_t begin) {
    size_t most = begin + items_in_piece[how->kind], all = block->rows.count * how->copies;
    most = most < all ? most : all;
    piece->begin = begin;
    piece->end = how->kept_count > 0 ? begin : most;
    for (size_t bytes = 0; piece->end < most && bytes < PIECE_BYTES; piece->end++)
        bytes += kept_bytes(how, &block->input, &block->input.records[piece->end / how->copies]);
    return begin < all;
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
    record_block *made = &adder->piece->made;
    if (made->count == made->capacity) {
        block_reserve(made, 1);
        adder->piece->origins = reallocate(adder->piece->origins, made->capacity, sizeof(int64_t));
    }
    size_t row = made->count++;
    made->records[row] = adder->block->input.records[adder->first + origin];
    made->puzzles[row] = *puzzle;
    made->partners[row] = *solution;
    adder->piece->origins[row] = (int64_t)(adder->block->first + adder->first + origin + 1);
}

static void note_stale(kept_field *field, const batch *block, size_t row) {
    const record *entry = &block->input.records[row];
#pragma omp critical(stale_fields)
    if (field->origin == 0 || block->first + row + 1 < field->origin) {
        free(field->file);
        field->file = copy_string(span_of(record_file(&block->input, entry->file)));
        field->origin = block->first + row + 1;
        field->line = entry->line;
    }
}

static void find_grids(kept_grids *found, variation *how, const batch *block, size_t row) {
    found->puzzle = &block->rows.puzzles[row];
    found->solution = row_grid(&block->rows, row, GRADOKU_COLUMN_SOLUTION);
    found->grid_count = 0;
    for (size_t i = 0; row_status(&block->rows, row) == GRADOKU_OK && i < how->kept_count; i++)
        if (!how->kept[i].is_constant &&
            !find_kept_grids(found, i, record_field(&block->input, &block->input.records[row], i)))
            note_stale(&how->kept[i], block, row);
}

// Gives the latest row, which is of that item, fields of its own.
static void disguise_fields(variant_piece *piece, variation *how, const batch *block, size_t item,
                            const gradoku_engine *engine) {
    record_block *made = &piece->made;
    size_t row = item / how->copies, latest = made->count - 1;
    if (piece->found_origin != piece->origins[latest])
        find_grids(&piece->found, how, block, row);
    piece->found_origin = piece->origins[latest];
    disguise change = {0};
    if (piece->found.grid_count > 0)
        change = disguise_of(engine, how->seed, block->first * how->copies + item);
    made->records[latest].first_field = (uint32_t)made->field_ends.count;
    made->records[latest].field_count = 0;
    for (size_t i = 0; i < how->kept_count; i++) {
        span field = record_field(&block->input, &block->input.records[row], i);
        block_add_field(made, field, ',');
        char *copy = made->field_text.data + made->field_text.size - 1 - field.size;
        put_disguised(copy, &piece->found, i, field, &change);
    }
}

// Each item is numbered by its place in the whole input, so that neither blocks nor pieces can
// change what a seed gives.
static gradoku_error vary_items(variant_piece *piece, variation *how, const batch *block,
                                gradoku_engine *engine) {
    size_t begin = piece->begin, end = piece->end;
    const rows *read = &block->rows;
    row_adder adder = {piece, block, begin / how->copies};
    size_t count = end - begin;
    if (how->kind == VARY_NEIGHBOURS)
        return gradoku_neighbours(engine, read->puzzles + begin, count, add_row, &adder);
    for (size_t item = begin; item < end; item++) {
        size_t row = item / how->copies;
        add_row(&adder, row - adder.first, &read->puzzles[row],
                row_grid(read, row, GRADOKU_COLUMN_SOLUTION));
        if (how->kind == VARY_DISGUISE && how->kept_count > 0)
            disguise_fields(piece, how, block, item, engine);
    }
    uint64_t first = block->first * how->copies + begin;
    gradoku_grid *puzzles = piece->made.puzzles, *solutions = piece->made.partners;
    if (how->kind == VARY_MINIMISE)
        return gradoku_minimise(engine, how->seed, first, puzzles, count, puzzles, NULL);
    gradoku_error error = gradoku_disguise(engine, how->seed, first, puzzles, count, puzzles);
    return error ? error : gradoku_disguise(engine, how->seed, first, solutions, count, solutions);
}

void make_piece(variant_piece *piece, variation *how, const batch *block, worker *self) {
    record_block *made = &piece->made;
    block_clear_records(made);
    check_library(vary_items(piece, how, block, engine_for(block->rows.plan->engines, self)));

    piece->source = block->input;
    piece->source.records = made->records;
    piece->source.puzzles = made->puzzles;
    piece->source.count = made->count;
    piece->source.has_malformed = false;
    if (made->field_ends.count > 0) {
        piece->source.field_text = made->field_text;
        piece->source.field_ends = made->field_ends;
    }
    rows_adopt_records(&piece->rows, block->rows.plan, &piece->source);
    piece->rows.origins = piece->origins;
    int64_t *statuses = rows_supply(&piece->rows, GRADOKU_COLUMN_STATUS);
    gradoku_grid *solutions = rows_supply(&piece->rows, GRADOKU_COLUMN_SOLUTION);
    piece->kept_bytes = 0;
    for (size_t row = 0; row < made->count; row++) {
        piece->kept_bytes += kept_bytes(how, &piece->source, &made->records[row]);
        statuses[row] = GRADOKU_OK;
        solutions[row] = made->partners[row];
        if (solutions[row].cells[0] < '1') // Its origin was not `ok`.
            rows_drop(&piece->rows, row);
    }
}
