#include "jobs/variation.h"

#include "process/exit.h"

#include <inttypes.h>

// A piece has enough items to fill the lanes, and gives few enough rows to stay in the cache. It
// also ends once the kept fields of its items come to this much.
enum { PIECE_BYTES = 1 << 19, MINIMALS_AT_ONCE = 1024, MOST_STEPS = 128 };
static const size_t most_items[] = {[DISGUISED] = 2048, [MINIMISED] = 2048, [WITH_CLUES] = 2048,
                                    [EASED] = 256,      [NEIGHBOURS] = 16,  [ALL_MINIMALS] = 1};

const table_kind varied_table = {
    "puzzle,variant,solution,origin",
    ~ONLY_COLUMN(SOLUTIONS),
    {&puzzle_column, &variant_column, &origin_column, &file_column, &line_column}};

typedef struct {
    const char *name;
    bool is_constant; // It says the same of every disguise, though it is a grid.
    // The first record in which it has cells that could not be disguised, from 1; or zero.
    int64_t origin;
    buffer place;
} kept_field;

static variation how;
static LIST_OF(kept_field) kept;
static size_t name_bytes; // Each row of JSON repeats the names.

void begin_variation(variation wanted) {
    how = wanted;
    for (size_t i = chosen.layout->first_kept; i < chosen.layout->schema.fields.count; i++) {
        const char *name = chosen.layout->schema.fields.at[i].name;
        bool is_canonical = strcasestr(name, info_of(GRADOKU_COLUMN_CANONICAL)->name);
        *LIST_ADD(kept) = (kept_field){name, .is_constant = is_canonical};
        name_bytes += strlen(name);
    }
}

static size_t kept_bytes(const record_block *input, size_t row) {
    size_t bytes = name_bytes;
    for (size_t i = 0; i < kept.count; i++)
        bytes += record_field(input, &input->records[row], i).size;
    return bytes;
}

bool plan_piece(variant_piece *piece, const batch *block) {
    size_t most =
        MIN(block->rows_done + most_items[how.change.kind], block->rows.count * how.copies);
    gradoku_minimals_free(piece->rest);
    piece->rest = NULL;
    piece->block = block;
    piece->begin = block->rows_done;
    piece->end = kept.count > 0 ? piece->begin : most;
    for (size_t bytes = 0; piece->end < most && bytes < PIECE_BYTES; piece->end++)
        bytes += kept_bytes(&block->input, piece->end / how.copies);
    return piece->begin < most;
}

// `origin` is a row of the batch.
static void add_row(variant_piece *piece, size_t origin, const gradoku_grid *puzzle,
                    const gradoku_grid *solution) {
    record_block *made = &piece->made;
    if (made->count == made->capacity) {
        block_reserve(made, 1);
        piece->origins = reallocate(piece->origins, made->capacity, sizeof(int64_t));
    }
    made->records[made->count] = piece->block->input.records[origin];
    made->puzzles[made->count] = *puzzle;
    made->partners[made->count] = *solution;
    piece->origins[made->count++] = (int64_t)(piece->block->first + origin + 1);
}

static void add_neighbour(void *piece, size_t item, const gradoku_grid *puzzle,
                          const gradoku_grid *solution) {
    add_row(piece, ((variant_piece *)piece)->begin + item, puzzle, solution);
}

static void find_grids(variant_piece *piece, size_t row, int64_t origin) {
    const batch *block = piece->block;
    const record *entry = &block->input.records[row];
    kept_grids *found = &piece->found;
    piece->found_origin = origin;
    found->puzzle = &block->rows.puzzles[row];
    found->solution = row_grid(&block->rows, row, GRADOKU_COLUMN_SOLUTION);
    found->grids.count = found->cells.count = 0;
    for (size_t i = 0; row_status(&block->rows, row) == GRADOKU_OK && i < kept.count; i++) {
        kept_field *field = &kept.at[i];
        if (field->is_constant || find_kept_grids(found, i, record_field(&block->input, entry, i)))
            continue;
#pragma omp critical(stale_fields)
        if (field->origin == 0 || origin < field->origin) {
            field->origin = origin;
            field->place.size = 0;
            buffer_printf(&field->place, "%s:%" PRIu64,
                          display_name(record_file(&block->input, entry->file)), entry->line);
        }
    }
}

// Gives the latest row, which is of that item, fields of its own.
static void disguise_fields(variant_piece *piece, size_t item, const gradoku_engine *engine) {
    const batch *block = piece->block;
    record_block *made = &piece->made;
    size_t row = item / how.copies, latest = made->count - 1;
    if (piece->found_origin != piece->origins[latest])
        find_grids(piece, row, piece->origins[latest]);
    disguise moves = {0};
    if (piece->found.grids.count > 0)
        moves = disguise_of(engine, how.change.seed, block->first * how.copies + item);
    made->records[latest].first_field = (uint32_t)made->field_ends.count;
    made->records[latest].field_count = 0;
    for (size_t i = 0; i < kept.count; i++) {
        span field = record_field(&block->input, &block->input.records[row], i);
        block_add_field(made, field, ',');
        char *copy = made->field_text.data + made->field_text.size - 1 - field.size;
        put_disguised(copy, &piece->found, i, field, &moves);
    }
}

static gradoku_error add_minimals(variant_piece *piece, gradoku_engine *engine) {
    const rows *read = &piece->block->rows;
    gradoku_error error =
        piece->rest ? GRADOKU_SUCCESS
                    : gradoku_minimals_new(engine, &read->puzzles[piece->begin], &piece->rest);
    const gradoku_grid *found;
    size_t count;
    for (int step = 0; step < MOST_STEPS && piece->made.count < MINIMALS_AT_ONCE; step++) {
        if (error || (error = gradoku_next_minimals(engine, piece->rest, &found, &count)) ||
            !found) {
            gradoku_minimals_free(piece->rest);
            piece->rest = NULL;
            break;
        }
        for (size_t i = 0; i < count; i++)
            add_row(piece, piece->begin, &found[i],
                    row_grid(read, piece->begin, GRADOKU_COLUMN_SOLUTION));
    }
    return error;
}

// Each item is numbered by its place in the whole input, so that neither blocks nor pieces can
// change what a seed gives.
static gradoku_error vary_items(variant_piece *piece, gradoku_engine *engine) {
    const rows *read = &piece->block->rows;
    size_t count = piece->end - piece->begin;
    if (how.change.kind == ALL_MINIMALS)
        return add_minimals(piece, engine);
    if (how.change.kind == NEIGHBOURS)
        return gradoku_neighbours(engine, read->puzzles + piece->begin, count, add_neighbour,
                                  piece);
    for (size_t item = piece->begin; item < piece->end; item++) {
        size_t row = item / how.copies;
        add_row(piece, row, &read->puzzles[row], row_grid(read, row, GRADOKU_COLUMN_SOLUTION));
        if (how.change.kind == DISGUISED && kept.count > 0)
            disguise_fields(piece, item, engine);
    }
    uint64_t first = piece->block->first * how.copies + piece->begin;
    if (how.change.kind == DISGUISED)
        check_library(change_in_place(&how.change, engine, first, piece->made.partners, count));
    return change_in_place(&how.change, engine, first, piece->made.puzzles, count);
}

void make_piece(variant_piece *piece, worker *self) {
    record_block *made = &piece->made, *source = &piece->source;
    block_clear_records(made);
    gradoku_engine *engine = engine_for(&chosen.engines, self);
    gradoku_engine_stop_when(engine, is_interrupted, NULL);
    gradoku_error error = vary_items(piece, engine);

    *source = piece->block->input;
    source->records = made->records;
    source->puzzles = made->puzzles;
    source->count = made->count;
    source->has_malformed = false;
    if (made->field_ends.count > 0) {
        source->field_text = made->field_text;
        source->field_ends = made->field_ends;
    }
    rows_adopt_records(&piece->rows, &chosen.query.plan, source);
    piece->rows.origins = piece->origins;
    int64_t *statuses = rows_supply(&piece->rows, GRADOKU_COLUMN_STATUS);
    gradoku_grid *solutions = rows_supply(&piece->rows, GRADOKU_COLUMN_SOLUTION);
    piece->kept_bytes = 0;
    for (size_t row = 0; row < made->count; row++) {
        piece->kept_bytes += kept_bytes(source, row);
        statuses[row] = GRADOKU_OK;
        solutions[row] = made->partners[row];
        // Its origin was not `ok`, or had no result.
        if (solutions[row].cells[0] < '1' || is_empty_grid(&made->puzzles[row]))
            rows_drop(&piece->rows, row);
    }
    rows_check(&piece->rows, error);
}

void account_for(const variant_piece *piece, batch *block) {
    fault problem = {how.change.kind == EASED ? FAULT_NOT_EASED : FAULT_FEW_BLANKS,
                     (uint32_t)how.change.amount};
    block->counts.kept += piece->rows.kept_count;
    for (size_t row = 0; row < piece->made.count; row++) {
        const record *origin = &piece->made.records[row];
        if (is_empty_grid(&piece->made.puzzles[row])) {
            block_add_remark(&block->input, origin->line, problem)->file = origin->file;
            block->counts.unmet++;
        }
    }
}

bool tell_of_stale_fields(void) {
    bool any = false;
    for (size_t i = 0; i < kept.count && !common.table.bare; i++) {
        if (kept.at[i].origin == 0 || !find_field(&chosen.layout->listed, span_of(kept.at[i].name)))
            continue;
        say("warning: %s: '%s' has cells that make no grid in a known notation. They are not "
            "disguised, so here and in any record like it they no longer match the puzzle",
            kept.at[i].place.data, kept.at[i].name);
        any = true;
    }
    return any;
}
