// What to read, and which of its records and fields are wanted.
#pragma once

#include "base/span.h"
#include "gradoku.h"

typedef enum { FORM_ANY, FORM_LINES, FORM_TABLE, FORM_GRIDS, FORM_JSON, FORM_XML } input_form;

// Zero is the default for each.
typedef struct {
    char *const *inputs; // Paths, "-" or puzzles. None means standard input.
    size_t input_count;
    span bytes; // If set, the content of the only input, in place of a file.
    input_form form;
    const char *column; // The puzzle's, by name or number.
    uint64_t skip, limit;
    bool has_limit;
    bool keep_fields;           // Fills in each record's other fields.
    bool want_partners;         // Fills in `partners`: the second grid of a record.
    bool only_named_partners;   // Without `partner_column`, it must be called "grid".
    const char *partner_column; // Its column, by name or number.
    bool marks;                 // Each record is a position, and fills in `ruled_out`.
    bool offers_marks;          // The command has that option, so unused marks are told of.
    bool want_notes;            // Fills in `notes`.
    const char *filters;        // In words, for reports: what is done to the records after reading.
    const char
        *side_option; // The option, such as --in, that named the input as a list. It may be empty.
    gradoku_variant variant; // To check against a `variant` column.
} reader_options;

static inline bool takes_marks(const reader_options *options) {
    return options->marks || options->want_notes;
}
