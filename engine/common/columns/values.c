#include "columns/values.h"

#include <math.h>

// Longer numbers, such as ids and grids, do not fit a double, and compare as text.
enum { LONGEST_EXACT_NUMBER = 15 };

static const char *const *names_of(const gradoku_column_info *info) {
    static const char *const none[] = {NULL};
    return info->names ? info->names : none;
}

const char *ordinal_name(const gradoku_column_info *info, int ordinal) {
    return names_of(info)[ordinal];
}

static inline char as_in_our_names(char letter) {
    return letter == '-'                    ? '_'
           : letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a')
                                            : letter;
}

bool spells(span text, const char *name) {
    for (size_t i = 0; i < text.size; i++, name++)
        if (!*name || (text.data[i] != *name && as_in_our_names(text.data[i]) != *name))
            return false;
    return !*name;
}

// `stats` calls this several times a row, so it tries the quickest tests first.
int ordinal_named(const gradoku_column_info *info, span name) {
    const char *const *names = names_of(info);
    char initial = name.size > 0 ? as_in_our_names(*name.data) : '\0';
    for (int ordinal = 0; names[ordinal]; ordinal++)
        if (*names[ordinal] == initial && strlen(names[ordinal]) == name.size &&
            (memcmp(name.data, names[ordinal], name.size) == 0 || spells(name, names[ordinal])))
            return ordinal;
    return -1;
}

static bool is_long_integer(span text) {
    return text.size > LONGEST_EXACT_NUMBER && !memchr(text.data, '.', text.size);
}

double number_of(const gradoku_column_info *info, span text) {
    if (info && has_names(info)) {
        int ordinal = ordinal_named(info, text);
        return ordinal < 0 ? (double)NAN : ordinal;
    }
    double number;
    text = span_trim(text);
    if (info ? !is_ordered(info) : is_long_integer(text))
        return NAN;
    return span_to_number(text, &number) ? number : (double)NAN;
}

gradoku_pass pass_named(span name) {
    gradoku_pass pass = (gradoku_pass)value_at(PASSES, ordinal_named(PASSES, name));
    return pass == GRADOKU_SEARCH ? GRADOKU_NONE : pass;
}

span without_alias(span name) {
    gradoku_pass pass = gradoku_find_pass(name.data, name.size);
    return pass == GRADOKU_NONE ? name : span_of(gradoku_pass_name(pass));
}

char *put_number(char *out, int64_t number, int decimals) {
    char digits[24], *first = digits + sizeof digits;
    for (int place = 0; number > 0 || place <= decimals; place++, number /= 10) {
        if (place == decimals && place > 0)
            *--first = '.';
        *--first = (char)('0' + number % 10);
    }
    return mempcpy(out, first, (size_t)(digits + sizeof digits - first));
}
