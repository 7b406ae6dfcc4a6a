// Reads back the header and the rows that `rate` writes, also after a spreadsheet has saved them.
#pragma once

#include "statistics/statistics.h"
#include "text/csv.h"

#define NO_FIELD SIZE_MAX

// Which field of a row holds what. A column is known by its name alone.
typedef struct {
    size_t field_count;
    size_t names;               // How many of the fields name a column of ours.
    bool has_positions;         // Its grids are then no puzzles to show.
    bool is_row;                // It is no header, since it names a variant and a status.
    column_set named, repeated; // With or without a table; and those named twice.
    counted_fields counted;
    size_t of_column[GRADOKU_COLUMN_COUNT], of_puzzle, of_variant;
    size_t of_tally[GRADOKU_PASS_COUNT]; // By position in the order.
    gradoku_order order;                 // The fields that are named after passes.
    uint8_t sure_tallies;                // So many of those cannot be a user's own.
    bool has_every_tally;
} rated_layout;

typedef struct {
    int64_t variant;                       // Or GRADOKU_EMPTY.
    int64_t numbers[GRADOKU_COLUMN_COUNT]; // Without a column for it, the status is `ok` or empty.
    gradoku_tallies tallies;
    bool is_unsure;       // Nothing shows whether it is `ok`, so it is taken to be.
    gradoku_column wrong; // The column whose value could not be read, if that is the fault.
} rated_row;

rated_layout read_rated_header(const csv_row *fields);

// Appends the reason to `error` if it returns false.
bool read_rated_row(const csv_row *fields, const rated_layout *layout, rated_row *row,
                    buffer *error);

// Only examples need the puzzle, so it may be absent or spoilt.
bool read_rated_puzzle(const csv_row *fields, const rated_layout *layout, gradoku_grid *puzzle);
