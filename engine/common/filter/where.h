// The expressions that filter rows, such as: grade>=expert and not (x_wing=0 or clues>24).
#pragma once

#include "columns/rows.h"

// A relation is the set of outcomes that satisfy it.
enum { IS_LESS = 1, IS_EQUAL = 2, IS_GREATER = 4, HAS_WORD = 8 };

typedef enum { STEP_OR, STEP_AND, STEP_NOT, STEP_COMPARE } step_kind;

// The steps are a tree in postfix order: an operator comes just after its operands. So its last
// operand is one step back, and the size of each leads to the one before.
typedef struct {
    step_kind kind;
    size_t size; // In steps, with its operands.
    unsigned relation;
    span name, value;
    bool value_quoted;

    // Set by where_bind.
    table_field left, right;
    bool right_is_field;
    double number;      // The value as a number or an ordinal; NaN if it is neither.
    column_set columns; // All that it and its operands read.
} where_step;

typedef struct {
    char *text; // The spans point into it.
    where_step *steps;
    size_t count, capacity;
    // Set by where_bind: the steps that must all hold, the cheapest first.
    const where_step **conditions;
    size_t condition_count;
    column_set columns;       // All that it reads.
    gradoku_pass absent_pass; // One that it names, and only a longer order has; or GRADOKU_NONE.
} where;

// Null, with the reason in `error`, if the text is not an expression.
where *where_parse(const char *text, buffer *error);
void where_free(where *filter);

// Finds the columns that the expression names, and checks the values against them. The rest of this
// file takes only an expression that is bound.
bool where_bind(where *filter, const schema *table, buffer *error);

// The least limit for a column that changes no row, given the user's own and the columns that are
// needed in full. Zero is no limit. The filter may be null.
int64_t where_limit(const where *filter, gradoku_column column, int64_t limit, column_set needed);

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
// be. The filter may be null.
typedef struct {
    double least, most;
} where_range;

where_range where_range_of(const where *filter, gradoku_column column);
