#include "columns/rows.h"

#include <stdlib.h>

#define STATUS only_column(GRADOKU_COLUMN_STATUS)

static const gk_column_set library_columns = ((gk_column_set)1 << GRADOKU_COLUMN_COUNT) - 1;

void rows_free(rows *block) {
    free(block->kept);
    free(block->selected);
    for (int column = 0; column < COLUMN_SLOTS; column++)
        free(block->room[column]);
    *block = (rows){0};
}

void rows_adopt(rows *block, table *layout, gradoku_grid *puzzles, size_t count) {
    if (block->table != layout || count >= block->capacity) {
        rows_free(block);
        block->kept = grow_array(NULL, &block->capacity, count + 1, 1);
        block->selected = allocate_zeroed(block->capacity, 1);
    }
    block->table = layout;
    block->puzzles = puzzles;
    block->source = NULL;
    block->count = block->kept_count = count;
    block->filled = 0;
    memset(block->kept, 1, count);
}

static bool has_malformed(const rows *block) {
    return block->source && block->source->has_malformed;
}

void rows_adopt_records(rows *block, table *layout, record_block *source) {
    rows_adopt(block, layout, source->puzzles, source->count);
    block->source = source;
    // A record with a partner has a puzzle, even if the partner is what makes it malformed.
    for (size_t row = 0; has_malformed(block) && row < block->count; row++)
        if (source->records[row].fault.kind != FAULT_NONE && !source->records[row].has_partner)
            block->puzzles[row] = (gradoku_grid){0};
}

static void *room_for(rows *block, gradoku_column column, size_t size) {
    if (!block->room[column])
        block->room[column] = allocate_zeroed(block->capacity, size);
    return block->room[column];
}

void *rows_supply(rows *block, gradoku_column column) {
    block->filled |= only_column(column);
    return block->values[column] = room_for(block, column, gk_columns[column].info.size);
}

// Adds the columns that will be needed later, and cost next to nothing together with these.
static gk_column_set with_companions(const rows *block, gk_column_set columns) {
    gk_column_set later = table_uses(block->table) & library_columns & ~block->filled;
    bool solves = false, will_solve = false;
    FOR_EACH_BIT(column, columns) {
        solves |= gk_columns[column].cost >= COST_OF_SOLVING;
        // What it yields would keep a column from stopping at its limit.
        if (!table_limit(block->table, (gradoku_column)column))
            columns |= later & gk_columns[column].yields;
        FOR_EACH_BIT(other, later)
            if (gk_columns[other].cost == gk_columns[column].cost)
                columns |= only_column((gradoku_column)other);
    }
    FOR_EACH_BIT(column, later & ~columns)
        will_solve |= gk_columns[column].cost >= COST_OF_SOLVING && column != GRADOKU_COLUMN_STATUS;
    if (solves)
        columns |= STATUS | (later & only_column(GRADOKU_COLUMN_CLUES));
    if (solves && will_solve)
        columns |= only_column(GRADOKU_COLUMN_SOLUTION);
    return columns & ~block->filled;
}

// Has the library fill the columns, for the rows that are kept or else for those that are not.
static gradoku_error ask_library(rows *block, gk_column_set columns, bool kept, worker *self) {
    gradoku_array arrays[GRADOKU_COLUMN_COUNT];
    size_t count = 0;
    gk_column_set known = kept ? block->filled & library_columns & ~columns : 0;
    FOR_EACH_BIT(column, columns | known)
        arrays[count++] = (gradoku_array){column, has_column(known, (gradoku_column)column),
                                          rows_supply(block, (gradoku_column)column),
                                          table_limit(block->table, (gradoku_column)column)};
    bool is_every_row = kept && block->kept_count == block->count && !has_malformed(block);
    for (size_t row = 0; !is_every_row && row < block->count; row++)
        block->selected[row] = block->kept[row] == kept && !is_empty_grid(&block->puzzles[row]);
    return gradoku_fill(engine_for(&block->table->engines, self), block->table->order_text,
                        block->puzzles, is_every_row ? NULL : block->selected, block->count, arrays,
                        count);
}

static void fill_from_library(rows *block, gk_column_set columns, worker *self) {
    gradoku_error error = ask_library(block, columns, true, self);
    if (!error && (columns & STATUS) && block->kept_count < block->count)
        error = ask_library(block, STATUS, false, self);
    if (error == GRADOKU_ERROR_STOPPED) {
        memset(block->kept, 0, block->count);
        block->kept_count = 0;
    } else {
        check_library(error);
    }
    for (size_t row = 0; has_malformed(block) && row < block->count; row++) {
        if (!is_empty_grid(&block->puzzles[row]))
            continue;
        FOR_EACH_BIT(column, columns)
            gk_empty_value((gradoku_column)column, block->values[column], row);
        if (columns & STATUS)
            ((int64_t *)block->values[GRADOKU_COLUMN_STATUS])[row] = GRADOKU_MALFORMED;
    }
}

void rows_fill(rows *block, gk_column_set columns, worker *self) {
    columns &= ~block->filled;
    if (columns & library_columns)
        fill_from_library(block, with_companions(block, columns & library_columns), self);
    FOR_EACH_BIT(column, columns & ~library_columns) {
        const own_column *own = block->table->options.kind->own[column - GRADOKU_COLUMN_COUNT];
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

span row_text(const rows *block, size_t row, const table_field *field, char scratch[WIDEST_VALUE]) {
    const gradoku_column_info *info = field->info;
    if (!info)
        return record_field(block->source, &block->source->records[row], field->index);
    if (field->own && field->own->text)
        return field->own->text(block, row, scratch);
    if (info->type == GRADOKU_TYPE_GRID) {
        const gradoku_grid *grid = row_grid(block, row, field->column);
        return (span){grid->cells, is_empty_grid(grid) ? 0 : GRADOKU_CELLS};
    }
    int64_t value = row_number(block, row, field);
    if (value == GRADOKU_EMPTY)
        return span_of("");
    if (has_names(info))
        return span_of(ordinal_name(info, (int)ordinal_of(info, value)));
    return span_between(scratch, info->type == GRADOKU_TYPE_PASSES
                                     ? put_passes(scratch, value)
                                     : put_number(scratch, value, info->decimals));
}
