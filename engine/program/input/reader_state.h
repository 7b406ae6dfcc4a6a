// The reader's two ordered stages may run at the same time, so each has state of its own.
#pragma once

#include "input/forms/parser.h"
#include "input/source.h"

enum { MOST_WARNINGS = 24 };

typedef struct {
    size_t next_input;
    source *source;
    LIST_OF(parser *) files;
    parser *file;   // The last of them, or null once it has ended.
    bool is_busy;   // Text has come since the writer last paused.
    buffer carried; // The start of a line that the last block did not finish.
    uint64_t next_line, bytes_done, bytes_in_all;
} fill_state;

typedef struct {
    uint64_t records, records_in_input, skipped_lines;
    bool has_other_text;          // In the latest input.
    const parser *first, *latest; // Of the files with records.
    size_t kept_count;
    remark told[MOST_WARNINGS]; // About the latest file.
    size_t told_count;
    buffer error;
} settle_state;

struct reader {
    reader_options options;
    fill_state fill;
    settle_state settle;
    atomic_size_t lines_per_record;
    bool finished;
};
