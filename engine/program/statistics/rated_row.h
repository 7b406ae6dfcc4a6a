// Reads back the header and the rows that `rate` writes, also after a spreadsheet has saved them.
#ifndef GRADOKU_STATISTICS_RATED_ROW_H
#define GRADOKU_STATISTICS_RATED_ROW_H

#include "statistics/statistics.h"
#include "text/csv.h"

#define NO_FIELD SIZE_MAX

// Which field of a row holds what.
typedef struct {
    size_t field_count;
    counted_fields counted;
    // Those of them that may be a user's own fields, kept under the name of a column of ours.
    column_set doubtful;
    size_t of_column[GRADOKU_COLUMN_COUNT], of_puzzle, of_variant;
    gradoku_order order;                 // The passes that have tallies.
    size_t of_tally[GRADOKU_PASS_COUNT]; // By position in the order.
    int doubtful_tallies; // So many more follow the order's in both, and may be a user's fields.
    bool is_usual;        // It has the usual columns, and so every tally.
} rated_layout;

typedef struct {
    int64_t variant;                       // Or GRADOKU_EMPTY.
    int64_t numbers[GRADOKU_COLUMN_COUNT]; // Without a column for it, the status is `ok` or not.
    gradoku_tallies tallies;
} rated_row;

// How many of the fields name a column of ours, if any names one that is counted.
size_t count_our_names(const csv_row *fields);

// Whether the fields name a variant and a status, as every usual row does.
bool is_rated_row(const csv_row *fields);

rated_layout read_rated_header(const csv_row *fields);

// Only examples and doubtful columns need the puzzle, so it may be absent or spoilt.
bool read_rated_puzzle(const csv_row *fields, const rated_layout *layout, gradoku_grid *puzzle);

// Appends the reason to `error` if it returns false. A doubtful column with a value that we would
// not write is no error: it is taken out of the layout.
bool read_rated_row(const csv_row *fields, rated_layout *layout, rated_row *row, buffer *error);

#endif
