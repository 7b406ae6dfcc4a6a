// Finds the records in the text of a file, whatever its form. The work is in layers:
//
// - base/words, text/csv and text/json_syntax cut text into pieces. They know no Sudoku.
// - common/grids/ gathers cells from pieces, and judge.h says whether they are a grid, or nearly
// one.
// - forms/ has a reader for each form. They all leave it to choice.h which field is the puzzle. Any
//   text that they do not claim for a record goes to ledger.h, so that a layout which nobody
//   foresaw costs a message, and never a row in silence.
//
// The head of a file settles its shape. After that, a block of text that starts between records
// needs nothing from the blocks before it, so any worker can parse it on that guess. Only where
// the guess was wrong, as when a grid straddles two blocks, is it parsed again in sequence.
#pragma once

#include "input/forms/parse.h"

#include <stdatomic.h>

typedef struct parser {
    const reader_options *options;
    char *name; // Of the file. Blocks point to it, so the reader keeps each parser to the end.
    file_shape shape;
    atomic_bool worth_trying; // The shape is fixed, and the last block left nothing to the next.
    carry state;
    buffer held; // Text that the last block left unfinished.
    uint64_t held_line;
    size_t tried_size; // Of `held`, when it was last parsed.
    buffer head;       // All the text so far, until the shape is settled.
    bool gave_grid;
} parser;

// One for each file. The options must outlive it.
parser *parser_new(const reader_options *options);
void parser_free(parser *file);

// May run on many blocks at once.
void parser_try_ahead(parser *file, record_block *block);

// Takes every block in sequence. A fault that ends the file goes into its `parse_error`.
void parser_settle(parser *file, record_block *block);
