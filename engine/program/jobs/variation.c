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
    }
    uint64_t first = block->first * how->copies + begin;
    gradoku_grid *puzzles = piece->puzzles, *solutions = piece->solutions;
    if (how->kind == VARY_MINIMISE)
        return gradoku_minimise(engine, how->seed, first, puzzles, count, puzzles, NULL);
    gradoku_error error = gradoku_disguise(engine, how->seed, first, puzzles, count, puzzles);
    return error ? error : gradoku_disguise(engine, how->seed, first, solutions, count, solutions);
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

static void disguise_fields(variant_piece *piece, variation *how, const batch *block,
                            const gradoku_engine *engine) {
    record_block *own = &piece->disguised;
    disguise change = {0};
    scoped_buffer text = {0};
    block_clear_records(own);
    for (size_t item = piece->begin; item < piece->end; item++) {
        if (piece->found_origin != piece->origins[item - piece->begin])
            find_grids(&piece->found, how, block, item / how->copies);
        piece->found_origin = piece->origins[item - piece->begin];
        if (piece->found.grid_count > 0)
            change = disguise_of(engine, how->seed, block->first * how->copies + item);
        record *entry = &piece->records[item - piece->begin];
        size_t added = block_add_record(own, entry->line);
        for (size_t i = 0; i < how->kept_count; i++) {
            text.size = 0;
            append_disguised(&text, &piece->found, i, record_field(&block->input, entry, i),
                             &change);
            block_add_field(own, buffer_span(&text), ',');
        }
        entry->first_field = own->records[added].first_field;
        entry->field_count = own->records[added].field_count;
    }
    piece->source.field_text = own->field_text;
    piece->source.field_ends = own->field_ends;
}

void make_piece(variant_piece *piece, variation *how, const batch *block, worker *self) {
    const rows *read = &block->rows;
    gradoku_engine *engine = engine_for(read->plan->engines, self);
    piece->count = piece->kept_bytes = 0;
    check_library(vary_items(piece, how, block, engine));

    piece->source = block->input;
    piece->source.records = piece->records;
    piece->source.puzzles = piece->puzzles;
    piece->source.count = piece->count;
    piece->source.has_malformed = false;
    if (how->kind == VARY_DISGUISE && how->kept_count > 0)
        disguise_fields(piece, how, block, engine);
    rows_adopt_records(&piece->rows, read->plan, &piece->source);
    piece->rows.origins = piece->origins;
    int64_t *statuses = rows_supply(&piece->rows, GRADOKU_COLUMN_STATUS);
    gradoku_grid *solutions = rows_supply(&piece->rows, GRADOKU_COLUMN_SOLUTION);
    for (size_t row = 0; row < piece->count; row++) {
        piece->kept_bytes += kept_bytes(how, &piece->source, &piece->records[row]);
        statuses[row] = GRADOKU_OK;
        solutions[row] = piece->solutions[row];
        if (solutions[row].cells[0] < '1') // Its origin was not `ok`.
            rows_drop(&piece->rows, row);
    }
}
