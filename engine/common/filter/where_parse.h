// A parsed expression: steps for a stack of truth values, in postfix order.
#ifndef GRADOKU_FILTER_WHERE_PARSE_H
#define GRADOKU_FILTER_WHERE_PARSE_H

#include "columns/rows.h"

enum { DEEPEST_WHERE = 100 };

// A relation is the set of outcomes that satisfy it.
enum { IS_LESS = 1, IS_EQUAL = 2, IS_GREATER = 4, HAS_WORD = 8 };

// The operators come in rising precedence.
typedef enum { STEP_OPEN, STEP_OR, STEP_AND, STEP_NOT, STEP_COMPARE } step_kind;

typedef struct {
    step_kind kind;
    unsigned relation;
    span name, value;
    bool value_quoted;

    // Set by where_bind.
    table_field left, right;
    bool right_is_field;
    double number; // The value as a number or an ordinal; NaN if it is neither.
} where_step;

// Steps that make up a condition of their own, which the whole expression needs to be true.
typedef struct {
    const where_step *first, *end;
    column_set columns;
} where_condition;

typedef struct {
    char *text; // The spans point into it.
    where_step *steps;
    size_t count, capacity;
    where_condition *conditions; // Set by where_bind, the cheapest first.
    size_t condition_count;
    column_set columns; // All that it reads.
    gradoku_pass
        absent_pass; // One that it names, and that only a longer order has; or GRADOKU_NONE.
} where;

// Null, with the reason in `error`, if the text is not an expression.
where *where_parse(const char *text, buffer *error);
void where_free(where *filter);

#endif
