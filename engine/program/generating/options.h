// What the command line of `generate` asks for, beyond the common options.
#ifndef GRADOKU_GENERATING_OPTIONS_H
#define GRADOKU_GENERATING_OPTIONS_H

#include "generating/collection.h"
#include "options/seeds.h"
#include "options/settings.h"
#include "text/figures.h"

// So many puzzles of each grade, which may be GRADOKU_ANY.
typedef struct {
    struct {
        int8_t grade;
        uint64_t count;
    } parts[GRADOKU_BEYOND + 1];
    int part_count;
} mixture;

typedef struct {
    gradoku_request request; // Its order and seed are filled in later.
    optional_number number, seed;
    mixture mix;
    bool minimal;
    const char *sort;
    collection_format format;
    double time_limit;
    short_text se_range; // As a condition for --where; empty if none was given.
} generate_options;

extern const option_row generate_option_rows[];

#endif
