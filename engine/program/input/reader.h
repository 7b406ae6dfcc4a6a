// Reads every record of a list of inputs, a block at a time.
#pragma once

#include "input/reader_options.h"
#include "input/records.h"

typedef struct reader reader;

reader *reader_open(const reader_options *options);
void reader_close(reader *input);

// Gives the next block, which may be empty. False after the last one, or after a failure.
bool reader_next(reader *input, record_block *block);

// The same as three stages of a pipeline, of which only the second is parallel. False marks the
// last block. `records` is roughly how many the block should hold.
bool reader_fill(reader *input, record_block *block, size_t records);
void reader_parse(record_block *block);
bool reader_settle(reader *input, record_block *block);

// Why reading stopped early, with the file's name; null if nothing failed.
const char *reader_error(reader *input);

// The headers of the kept fields, fixed by the first record. A field with none has "".
size_t reader_field_count(const reader *input);
const char *reader_field_name(const reader *input, size_t index);

// Likewise that of the grid beside the puzzle, if it has one; otherwise "".
const char *reader_partner_name(const reader *input);

// Lines that held no record: titles, comments and the like.
uint64_t reader_skipped_lines(const reader *input);

bool reads_standard_input(const reader_options *options);

// Whether a command-line argument is a puzzle, and not the name of a file.
bool is_puzzle_argument(const char *argument);
