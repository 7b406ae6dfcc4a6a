// The expressions of --where, such as: grade>=expert and not (x_wing=0 or clues>24).
#ifndef GRADOKU_FILTER_WHERE_H
#define GRADOKU_FILTER_WHERE_H

#include "filter/where_parse.h"

// Finds the columns that the expression names, tells the table how much of them it needs, and
// checks the values against them. The rest of this file takes only an expression that is bound.
bool where_bind(where *filter, table *layout, buffer *error);

// The columns that it names must be filled.
bool where_holds(const where *filter, const rows *block, size_t row);

typedef struct {
    size_t rows;
    size_t bounded; // Of those, the rows whose lower bound could not decide a comparison.
} where_losses;

// An expression is a list of conditions joined by `and`. This drops the rows that fail those which
// cost from `least` to `most`. The cheapest go first, and spare the others the rows that they drop.
where_losses where_apply(const where *filter, int least, int most, rows *block, worker *self);

// No row matches unless a column's number or ordinal lies in this range. It may be wider than need
// be.
typedef struct {
    double least, most;
} where_range;

where_range where_range_of(const where *filter, gradoku_column column);

#endif
