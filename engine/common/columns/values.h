// Values that have names, such as grades and passes. Each has an ordinal: its place in rising
// order.
#pragma once

#include "base/buffer.h"
#include "idioms.h"

// Null for a column that is not the library's. Both an int and a gradoku_column fit the argument.
static inline const gradoku_column_info *info_of(int64_t column) {
    return gradoku_describe_column((gradoku_column)column);
}

#define GRADES info_of(GRADOKU_COLUMN_GRADE)
#define PASSES info_of(GRADOKU_COLUMN_HARDEST) // From `none` to `search`.

static inline bool has_names(const gradoku_column_info *info) {
    return info->type == GRADOKU_TYPE_NAME || info->type == GRADOKU_TYPE_PASS;
}

// Whether a field's values compare as numbers or ordinals. `info` is null for a user's own field.
static inline bool is_ordered(const gradoku_column_info *info) {
    return info && (has_names(info) || info->type == GRADOKU_TYPE_NUMBER ||
                    info->type == GRADOKU_TYPE_TALLIES);
}

// A number is its own ordinal.
static inline int64_t ordinal_of(const gradoku_column_info *info, int64_t value) {
    return info->type == GRADOKU_TYPE_PASS ? gradoku_pass_rank((gradoku_pass)value) + 1 : value;
}

static inline int64_t value_at(const gradoku_column_info *info, int ordinal) {
    return info->type == GRADOKU_TYPE_PASS ? gradoku_pass_at_rank(ordinal - 1) : ordinal;
}

// Counting up from 0 gives every name, and then null.
const char *ordinal_name(const gradoku_column_info *info, int ordinal);

// For a column that has names. -1 if there is no such name.
int ordinal_named(const gradoku_column_info *info, span name);

// The text as a number, or NaN. With `allows_comma`, 3,5 is 3.5.
double decimal_of(span text, bool allows_comma);

// The text as a value of that kind, which is null for a user's own field. NaN if it is none.
double number_of(const gradoku_column_info *info, span text, bool allows_comma);

// The text by which rows are grouped: trimmed, and with no-break spaces as plain ones, so that
// labels that look alike are alike. It lies past the end of `scratch`.
span label_of(span text, buffer *scratch);

// Byte by byte, with a result like that of strcmp.
int compare_texts(span one, span other);

// GRADOKU_NONE unless it is the name that we write for a pass, however that is spelt.
gradoku_pass pass_named(span name);

// The name that we write for a pass, however the user has called it; otherwise the same text.
span without_alias(span name);

static inline bool is_standard_pass(gradoku_pass pass) {
    return gradoku_order_position(NULL, pass) >= 0;
}

// The first named order that has the pass.
const char *order_with(gradoku_pass pass);

static inline bool spells(span text, const char *name) {
    return spells_name(text.data, text.size, name);
}

// Writes a number that stands for so many decimals, and returns the end.
char *put_number(char *out, int64_t number, int decimals);
