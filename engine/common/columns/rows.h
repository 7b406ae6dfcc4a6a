// A block of a table's rows. Columns are filled when first needed, and only for the rows that no
// filter has dropped by then.
#pragma once

#include "columns/schema.h"
#include "pipeline/engines.h"

// How one job fills its blocks.
typedef struct {
    const schema *table;
    engine_pool *engines;
    column_set needed;                    // In full, for the rows that are kept.
    column_set used;                      // Those, and the ones that a filter reads.
    int64_t limits[GRADOKU_COLUMN_COUNT]; // The least for each gradoku_array that changes no row.
} fill_plan;

// A zeroed block is empty, and a used one keeps its memory.
struct rows {
    const fill_plan *plan;
    size_t count;
    gradoku_grid *puzzles; // Borrowed, with blanks as '.'. That of a malformed record is empty.
    const gradoku_marks *ruled_out; // Borrowed, if the rows are positions. See rule_out_others.
    bool has_malformed;
    const void *source; // What the front end made the rows from, for its own columns.
    int64_t *origins;   // For origin_column. Borrowed.
    uint8_t *kept;      // Zero for a row that has been dropped.
    size_t kept_count;

    column_set filled;
    void *values[COLUMN_SLOTS]; // Of the filled columns. Every row has a status, even if dropped.

    const gradoku_engine *engine; // For columns whose text needs one. Only its rules are read.

    void *room[COLUMN_SLOTS];
    uint8_t *selected;
    gradoku_grid *likenesses; // For a query. Null until one needs them.
    size_t capacity;
};

extern const own_column puzzle_column, variant_column, origin_column, marks_column;

// Starts afresh, with every row kept, and none malformed.
void rows_adopt(rows *block, const fill_plan *plan, gradoku_grid *puzzles, size_t count);
void rows_free(rows *block);

// For a caller that has a column's values already: counts it as filled, and returns where they go.
void *rows_supply(rows *block, gradoku_column column);

// Takes the outcome of a call on the rows. If the engine was told to stop, every row is dropped.
void rows_check(rows *block, gradoku_error error);

// Fills the columns that are not filled yet. A stop is as above.
void rows_fill(rows *block, column_set columns, worker *self);

// The unquoted text of a filled field, which may be written to `scratch`.
span row_text(const rows *block, size_t row, const table_field *field, char scratch[WIDEST_VALUE]);

static inline int64_t row_value(const rows *block, size_t row, gradoku_column column) {
    return ((const int64_t *)block->values[column])[row];
}

static inline const gradoku_grid *row_grid(const rows *block, size_t row, gradoku_column column) {
    return (const gradoku_grid *)block->values[column] + row;
}

static inline gradoku_status row_status(const rows *block, size_t row) {
    return (gradoku_status)row_value(block, row, GRADOKU_COLUMN_STATUS);
}

// The value of a filled field that holds a number, a name or a tally; or GRADOKU_EMPTY.
static inline int64_t row_number(const rows *block, size_t row, const table_field *field) {
    if (field->column != GRADOKU_COLUMN_TALLIES)
        return row_value(block, row, field->column);
    gradoku_tallies *tallies = block->values[GRADOKU_COLUMN_TALLIES];
    return row_status(block, row) == GRADOKU_OK ? tallies[row][field->index] : GRADOKU_EMPTY;
}

static inline bool row_allows_decimal_comma(const rows *block, size_t row,
                                            const table_field *field) {
    return !field->info && field->own && field->own->allows_decimal_comma(block, row);
}

static inline bool is_empty_grid(const gradoku_grid *grid) {
    return grid->cells[0] == '\0';
}

static inline void rows_drop(rows *block, size_t row) {
    block->kept[row] = 0;
    block->kept_count--;
}

#define FOR_EACH_KEPT_ROW(row, block)                                                              \
    for (size_t row = 0; row < (block)->count; row++)                                              \
        if (!(block)->kept[row]) {                                                                 \
        } else
