// The quick way through a table. A row is "plain" if it has no quote inside a field, a good puzzle,
// a full partner if any, and nothing to be told of. Nearly all are; tables.c deals with the others.
#ifndef GRADOKU_INPUT_FORMS_PLAIN_ROWS_H
#define GRADOKU_INPUT_FORMS_PLAIN_ROWS_H

#include "input/forms/parse.h"

// Takes the rows from `next` on for as long as they are plain.
void take_plain_rows(parse *text);

// Whether a line that starts so is surely no comment.
static inline bool starts_data(char first) {
    return is_digit(first) || first == '.' || first == '"' || (first >= 'A' && first <= 'z');
}

#endif
