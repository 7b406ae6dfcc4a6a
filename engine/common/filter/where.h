// The expressions that filter rows, such as: grade>=expert and not (x_wing=0 or clues>24).
#ifndef GRADOKU_FILTER_WHERE_H
#define GRADOKU_FILTER_WHERE_H

#include "filter/where_parse.h"

// Finds the columns that the expression names, and checks the values against them. The rest of this
// file takes only an expression that is bound.
bool where_bind(where *filter, const schema *table, buffer *error);

// For a column that takes a limit: the value from which the expression tells none apart, and that
// from which it drops every row. Each is zero if there is none.
int64_t where_is_alike_from(const where *filter, gradoku_column column);
int64_t where_drops_from(const where *filter, gradoku_column column);

// The columns that it names must be filled.
bool where_holds(const where *filter, const rows *block, size_t row);

typedef struct {
    size_t rows;
    size_t bounded; // Of those, the rows whose lower bound could not decide a comparison.
} where_losses;

// An expression is a list of conditions joined by `and`. This drops the rows that fail those which
// take just this `work`. The cheapest go first, and spare the others the rows that they drop.
where_losses where_apply(const where *filter, gradoku_work work, rows *block, worker *self);

// No row matches unless a column's number or ordinal lies in this range. It may be wider than need
// be.
typedef struct {
    double least, most;
} where_range;

where_range where_range_of(const where *filter, gradoku_column column);

#endif
