// The options that commands have in common.
#pragma once

#include "filter/query.h"
#include "options/option.h"
#include "tables/table.h"

// The groups of common options.
enum {
    OPTIONS_OUTPUT = 1 << 0,   // --output
    OPTIONS_QUIET = 1 << 1,    // --quiet
    OPTIONS_THREADS = 1 << 2,  // --threads
    OPTIONS_ISA = 1 << 3,      // --isa
    OPTIONS_VARIANT = 1 << 4,  // --diagonal
    OPTIONS_ORDER = 1 << 5,    // --order, --up-to
    OPTIONS_INPUT = 1 << 6,    // --column, --skip, --limit
    OPTIONS_STRICT = 1 << 7,   // --strict
    OPTIONS_HEADER = 1 << 8,   // --no-header
    OPTIONS_FORMAT = 1 << 9,   // --format
    OPTIONS_WHERE = 1 << 10,   // --where
    OPTIONS_KEEP = 1 << 11,    // --keep, --keep-raw, --source
    OPTIONS_RATING = 1 << 12,  // --solution and the other optional columns of a rating
    OPTIONS_UNIQUE = 1 << 13,  // --unique, --not-in, --same-by
    OPTIONS_COLUMNS = 1 << 14, // --columns, --add
    OPTIONS_IN = 1 << 15,      // --in
    OPTIONS_SORT = 1 << 16,    // --sort
    OPTIONS_SAMPLE = 1 << 17,  // --sample, --per, --seed
    OPTIONS_SUMMARY = 1 << 18, // --summary, --report
    OPTIONS_MARKS = 1 << 19,   // --marks
    OPTIONS_ALL = (1 << 20) - 1,
    OPTIONS_FILTER = OPTIONS_WHERE | OPTIONS_UNIQUE,
    OPTIONS_HARMLESS = OPTIONS_QUIET | OPTIONS_THREADS | OPTIONS_ISA, // Never refused.
    OPTIONS_BATCH =
        OPTIONS_OUTPUT | OPTIONS_QUIET | OPTIONS_THREADS | OPTIONS_ISA | OPTIONS_VARIANT,
    OPTIONS_TABLE = OPTIONS_INPUT | OPTIONS_STRICT | OPTIONS_HEADER | OPTIONS_FORMAT |
                    OPTIONS_FILTER | OPTIONS_IN | OPTIONS_KEEP | OPTIONS_COLUMNS,
};

// What the common options and the operands say.
typedef struct {
    const char *output, *summary, *report;
    int threads;
    bool quiet, strict;
    reader_options input;   // Its `inputs` are the operands.
    table_options table;    // Has the variant, the ISA and the order, already cut by --up-to.
    bool has_default_order; // Neither --order nor --up-to was given.
    gradoku_pass up_to;     // GRADOKU_NONE if not given.
    const char *where;      // Each --where, joined by `and`. Null if there is none.
    bool unique;
    sameness same_by;
    text_list lists[LIST_COUNT];  // Each --in, and each --not-in.
    const char *sort, *per;       // Lists of columns, or null.
    uint64_t sample, sample_seed; // The first is zero unless a sample is wanted.
} settings;

extern settings common;
extern const option_row common_options[];

#define SORT_HELP                                                                                  \
    "By these columns, as in grade,-clues, where - is for descending; difficulty is "              \
    "grade,rounds. Each row waits in memory, and takes its own length and some 45 bytes."

option_setter add_condition; // const char *, as for --where

// After the command line is read.
void finish_settings(void);
