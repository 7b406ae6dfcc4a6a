// Rows as text.
#pragma once

#include "columns/rows.h"
#include "tables/table.h"

typedef struct row_format row_format;

// Works out once how the table's rows are written. Its kept fields must be known.
row_format *format_new(const table *layout, bool for_terminal);

// Empty if the table has none.
buffer format_header(const row_format *format);

// Fills whatever the table needs.
void format_prepare(const row_format *format, rows *block, worker *self);

// Does that, and appends the rows that are kept.
void format_rows(const row_format *format, rows *block, buffer *text, worker *self);

// Appends one row, whose columns are filled.
void format_row(const row_format *format, const rows *block, size_t row, buffer *text);

// Appends what --source and --keep add to an open JSON object that is no row of the table. The
// user's fields have an object to themselves, where no key of ours can ever clash with them.
void format_origin(buffer *json, const table *layout, const rows *block, size_t row);
