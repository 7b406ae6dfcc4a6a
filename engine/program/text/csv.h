// Fields of RFC 4180 text, with any one-byte delimiter.
#pragma once

#include "base/buffer.h"

// Limits on a row. Past MAX_FIELDS the last field takes the rest of the line.
enum { LONGEST_LINE = 1 << 20, MAX_FIELDS = 4096 };

typedef struct {
    span text; // Inside the quotes, if it has them, with any quote in it still doubled.
    bool quoted;
} csv_field;

// Starts zeroed. Its owner frees `fields`.
typedef struct {
    csv_field *fields;
    size_t count, capacity;
    bool spans_lines;
} csv_row;

// Splits the row at the start of `text`, and returns where its line ends. Null if a quote is still
// open and the text is not `final`. A quote that never closes as it should is an ordinary letter,
// so that it cannot swallow other rows. With ' ' for a delimiter, any run of spaces is one.
const char *csv_split(span text, char delimiter, bool final, csv_row *row);

// A field's own text, which may be appended to `scratch`.
span csv_unquote(csv_field field, buffer *scratch);

// Ways of keeping other people's text from being run.
enum {
    GUARD_FORMULAS = 1, // An apostrophe before what a spreadsheet would take for a formula.
    GUARD_CONTROLS = 2, // Control characters spelt out, for a terminal.
};

// Appends one field of a comma-separated row, quoted if it needs to be.
void csv_append_field(buffer *row, span field, unsigned guards);
