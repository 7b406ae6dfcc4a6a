// Fields of RFC 4180 text, with any one-byte delimiter.
#ifndef GRADOKU_IO_CSV_H
#define GRADOKU_IO_CSV_H

#include "io/buffer.h"

// Ways of keeping other people's text from being run.
enum {
    GUARD_FORMULAS = 1, // An apostrophe before what a spreadsheet would take for a formula.
    GUARD_CONTROLS = 2, // Control characters spelt out, for a terminal.
};

// Appends one field of a comma-separated row, quoted if it needs to be.
void csv_append_field(buffer *row, span field, unsigned guards);

#endif
