#include "columns/values.h"

#include <math.h>

// Longer numbers, such as ids and grids, do not fit a double, and compare as text.
enum { LONGEST_EXACT_NUMBER = 15 };

const char *ordinal_name(const gradoku_column_info *info, int ordinal) {
    return info->names ? info->names[ordinal] : NULL;
}

// `stats` calls this several times a row, so it tries the quickest tests first.
int ordinal_named(const gradoku_column_info *info, span name) {
    const char *const *names = info->names;
    char initial = name.size > 0 ? as_in_our_names(*name.data) : '\0';
    for (int ordinal = 0; names[ordinal]; ordinal++)
        if (*names[ordinal] == initial && strlen(names[ordinal]) == name.size &&
            (memcmp(name.data, names[ordinal], name.size) == 0 || spells(name, names[ordinal])))
            return ordinal;
    return -1;
}

double decimal_of(span text, bool allows_comma) {
    char copy[64];
    text = span_trim(text);
    const char *comma = allows_comma ? memchr(text.data, ',', text.size) : NULL;
    if (comma && text.size <= sizeof copy) {
        memcpy(copy, text.data, text.size);
        copy[comma - text.data] = '.';
        text.data = copy;
    }
    double number;
    if (text.size > LONGEST_EXACT_NUMBER && !memchr(text.data, '.', text.size))
        return NAN;
    // An id such as 1234e567 would be infinite, and so equal to others.
    return span_to_number(text, &number) && isfinite(number) ? number : (double)NAN;
}

double number_of(const gradoku_column_info *info, span text, bool allows_comma) {
    if (!info || !has_names(info))
        return !info || is_ordered(info) ? decimal_of(text, allows_comma) : (double)NAN;
    int ordinal = ordinal_named(info, text);
    return ordinal < 0 ? (double)NAN : ordinal;
}

span label_of(span text, buffer *scratch) {
    char *start = buffer_reserve(scratch, text.size), *out = start;
    for (const char *at = text.data; at < span_end(text); at++) {
        bool is_no_break = span_starts_with(span_between(at, span_end(text)), "\xc2\xa0");
        *out++ = is_no_break ? ' ' : *at;
        at += is_no_break;
    }
    return span_trim(span_between(start, out));
}

int compare_texts(span one, span other) {
    int order = memcmp(one.data, other.data, one.size < other.size ? one.size : other.size);
    return order ? order : (one.size > other.size) - (one.size < other.size);
}

gradoku_pass pass_named(span name) {
    gradoku_pass pass = (gradoku_pass)value_at(PASSES, ordinal_named(PASSES, name));
    return pass == GRADOKU_SEARCH ? GRADOKU_NONE : pass;
}

const char *order_with(gradoku_pass pass) {
    for (size_t index = 0;; index++) {
        gradoku_order order;
        gradoku_order_parse(gradoku_order_name(index), &order, NULL);
        if (gradoku_order_position(&order, pass) >= 0 || !gradoku_order_name(index + 1))
            return gradoku_order_name(index);
    }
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
    return put_bytes(out, first, (size_t)(digits + sizeof digits - first));
}
