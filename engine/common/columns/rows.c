#include "columns/rows.h"

#include "grids/marks.h"

#define STATUS ONLY_COLUMN(STATUS)

static void *puzzles(rows *block, void *room, worker *self) {
    (void)room, (void)self;
    return block->puzzles;
}

static void *variants(rows *block, void *room, worker *self) {
    (void)self;
    for (size_t row = 0; row < block->count; row++)
        ((int64_t *)room)[row] = block->plan->table->variant;
    return room;
}

static void *origins(rows *block, void *room, worker *self) {
    (void)room, (void)self;
    return block->origins;
}

static span marks_text(const rows *block, size_t row, size_t index, char scratch[WIDEST_VALUE]) {
    (void)index;
    return span_between(scratch, is_empty_grid(&block->puzzles[row])
                                     ? scratch
                                     : put_marks(scratch, &block->ruled_out[row]));
}

const own_column marks_column = {
    {"marks", "A position's candidates, nine letters to a cell", .type = TYPE_PLAIN_TEXT},
    .text = marks_text,
    .only_positions = true};
const own_column puzzle_column = {
    {"puzzle", "The puzzle, with '.' for a blank", .type = GRADOKU_TYPE_GRID}, .values = puzzles};
const own_column variant_column = {{"variant", "The rules",
                                    (const char *const[]){"classic", "diagonal", NULL},
                                    sizeof(int64_t), .type = GRADOKU_TYPE_NAME},
                                   .values = variants};
const own_column origin_column = {{"origin",
                                   "Which of the given puzzles the row comes from, counted from 1",
                                   .type = GRADOKU_TYPE_NUMBER},
                                  .values = origins};

void rows_free(rows *block) {
    free(block->kept);
    free(block->selected);
    free(block->likenesses);
    for (int column = 0; column < COLUMN_SLOTS; column++)
        free(block->room[column]);
    *block = (rows){0};
}

void rows_adopt(rows *block, const fill_plan *plan, gradoku_grid *puzzles, size_t count) {
    if (block->plan != plan || count >= block->capacity) {
        rows_free(block);
        block->kept = grow_array(NULL, &block->capacity, count + 1, 1);
        block->selected = allocate_zeroed(block->capacity, 1);
    }
    block->plan = plan;
    block->puzzles = puzzles;
    block->ruled_out = NULL;
    block->has_malformed = false;
    block->count = block->kept_count = count;
    block->filled = 0;
    memset(block->kept, 1, count);
}

static void *room_for(rows *block, gradoku_column column, size_t size) {
    if (!block->room[column])
        block->room[column] = allocate_zeroed(block->capacity, size);
    return block->room[column];
}

void *rows_supply(rows *block, gradoku_column column) {
    block->filled |= only_column(column);
    return block->values[column] = room_for(block, column, info_of(column)->size);
}

// Under a limit, only the columns that stop there too. The others would have to be found in full.
static column_set yield_of(const fill_plan *plan, int column) {
    column_set yields = info_of(column)->yields;
    FOR_EACH_BIT(other, info_of(column)->takes_limit && plan->limits[column] ? yields : 0)
        if (info_of(column)->bound != other && info_of(other)->bound != column)
            yields &= ~only_column((gradoku_column)other);
    return yields;
}

// Adds the columns that will be needed later, and cost next to nothing together with these.
static column_set with_companions(const rows *block, column_set columns) {
    column_set later = block->plan->used & LIBRARY_COLUMNS & ~block->filled;
    FOR_EACH_BIT(column, columns)
        columns |= later & yield_of(block->plan, column);
    if (most_work(columns) >= GRADOKU_WORK_SEARCH) {
        columns |= STATUS | (later & ONLY_COLUMN(CLUES));
        // With the solution at hand, later work need not search again.
        if (most_work(later & ~columns) >= GRADOKU_WORK_SEARCH)
            columns |= ONLY_COLUMN(SOLUTION);
    }
    return columns & ~block->filled;
}

// Has the library fill the columns, for the rows that are kept or else for those that are not.
static gradoku_error ask_library(rows *block, column_set columns, bool kept, worker *self) {
    gradoku_array arrays[GRADOKU_COLUMN_COUNT];
    size_t count = 0;
    column_set known = kept ? block->filled & LIBRARY_COLUMNS & ~columns : 0;
    FOR_EACH_BIT(column, columns | known)
        arrays[count++] = (gradoku_array){column, has_column(known, (gradoku_column)column),
                                          rows_supply(block, (gradoku_column)column),
                                          block->plan->limits[column]};
    bool is_every_row = kept && block->kept_count == block->count && !block->has_malformed;
    for (size_t row = 0; !is_every_row && row < block->count; row++)
        block->selected[row] = block->kept[row] == kept && !is_empty_grid(&block->puzzles[row]);
    gradoku_batch batch = {block->puzzles, block->count, is_every_row ? NULL : block->selected,
                           .order = &block->plan->table->order, .ruled_out = block->ruled_out};
    return gradoku_fill_batch(engine_for(block->plan->engines, self), &batch, arrays, count);
}

void rows_check(rows *block, gradoku_error error) {
    if (error == GRADOKU_ERROR_STOPPED) {
        memset(block->kept, 0, block->count);
        block->kept_count = 0;
    } else {
        check_library(error);
    }
}

static void fill_from_library(rows *block, column_set columns, worker *self) {
    gradoku_error error = ask_library(block, columns, true, self);
    if (!error && (columns & STATUS) && block->kept_count < block->count)
        error = ask_library(block, STATUS, false, self);
    rows_check(block, error);
    for (size_t row = 0; block->has_malformed && row < block->count; row++) {
        if (!is_empty_grid(&block->puzzles[row]))
            continue;
        FOR_EACH_BIT(column, columns)
            empty_value(info_of(column), block->values[column], row);
        if (columns & STATUS)
            ((int64_t *)block->values[GRADOKU_COLUMN_STATUS])[row] = GRADOKU_MALFORMED;
    }
}

void rows_fill(rows *block, column_set columns, worker *self) {
    columns &= ~block->filled;
    if (columns & LIBRARY_COLUMNS)
        fill_from_library(block, with_companions(block, columns & LIBRARY_COLUMNS), self);
    FOR_EACH_BIT(column, columns & ~LIBRARY_COLUMNS) {
        const own_column *own = block->plan->table->kind->own[column - GRADOKU_COLUMN_COUNT];
        if (own->values)
            block->values[column] = own->values(
                block, room_for(block, (gradoku_column)column, own->info.size + 1), self);
    }
    block->filled |= columns;
}

static char *put_passes(char *out, int64_t passes) {
    const char *start = out;
    for (int rank = 0; passes; rank++) {
        gradoku_pass pass = gradoku_pass_at_rank(rank);
        if (!((passes >> pass) & 1))
            continue;
        passes &= ~(INT64_C(1) << pass);
        if (out > start)
            *out++ = ' ';
        out = stpcpy(out, gradoku_pass_name(pass));
    }
    return out;
}

static char *put_cell_numbers(char *out, const rows *block, size_t row, const table_field *field) {
    for (size_t cell = 0; cell < GRADOKU_CELLS; cell++) {
        size_t index = row * GRADOKU_CELLS + cell;
        const void *values = block->values[field->column];
        out = put_number(out,
                         field->info->type == GRADOKU_TYPE_CELL_WORDS
                             ? ((const uint16_t *)values)[index]
                             : ((const uint8_t *)values)[index],
                         0);
        *out++ = ' ';
    }
    return out - 1;
}

span row_text(const rows *block, size_t row, const table_field *field, char scratch[WIDEST_VALUE]) {
    const gradoku_column_info *info = field->info;
    if (field->own && field->own->text)
        return field->own->text(block, row, field->index, scratch);
    if (info->type == GRADOKU_TYPE_GRID) {
        const gradoku_grid *grid = row_grid(block, row, field->column);
        return (span){grid->cells, is_empty_grid(grid) ? 0 : GRADOKU_CELLS};
    }
    if (info->type == GRADOKU_TYPE_LETTERS)
        return span_of((const char *)block->values[field->column] + row * info->size);
    if (is_by_cell(info))
        return row_status(block, row) == GRADOKU_OK
                   ? span_between(scratch, put_cell_numbers(scratch, block, row, field))
                   : span_of("");
    int64_t value = row_number(block, row, field);
    if (value == GRADOKU_EMPTY)
        return span_of("");
    if (has_names(info))
        return span_of(ordinal_name(info, (int)ordinal_of(info, value)));
    return span_between(scratch, info->type == GRADOKU_TYPE_PASSES
                                     ? put_passes(scratch, value)
                                     : put_number(scratch, value, info->decimals));
}
