// Reading test data: whole files, plain or gzip, cut into lines and fields.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char **at; // Without line ends. Empty lines are left out.
    size_t count;
    char *text;
} text_lines;

// A file of tests/expected/.
text_lines read_expected_lines(const char *name);

// Other people's corpora are no part of the project. They are looked for in $GRADOKU_CORPORA, or
// else in ../shared/corpora. If they are absent, this says so on standard output.
bool have_corpora(void);
text_lines read_corpus_lines(const char *name);

void free_lines(text_lines *lines);

// Cuts a line in place, and returns the number of fields. Those past the last are empty.
size_t split_fields(char *line, char separator, char **fields, size_t room);

// A field that holds a whole number, or 0 for an empty one.
int number_in(const char *field);

// 72 for "7.2".
int tenths_in(const char *field);
