// The rows of a table whose delimiter and columns are known.
#ifndef GRADOKU_INPUT_FORMS_TABLES_H
#define GRADOKU_INPUT_FORMS_TABLES_H

#include "input/forms/parse.h"

void parse_table(parse *text);

// Splits the row at the start of `rows` into the parse's `row`, as csv_split does. Each of the
// shape's runs of cells becomes one field.
const char *split_row(parse *text, span rows, bool final);

#endif
