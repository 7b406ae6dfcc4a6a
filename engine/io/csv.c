#include "io/csv.h"

static bool starts_formula(span field) {
    span trimmed = span_trim(field);
    if (field.size > 0 && (*field.data == '\t' || *field.data == '\r'))
        return true;
    return trimmed.size > 0 && *trimmed.data && strchr("=+-@", *trimmed.data) &&
           !span_to_number(trimmed, NULL);
}

static bool needs_quotes(span field) {
    bool needed = false;
    for (size_t i = 0; i < field.size; i++)
        needed |= (field.data[i] == ',') | (field.data[i] == '"') | is_line_end(field.data[i]);
    return needed;
}

void csv_append_field(buffer *row, span field, unsigned guards) {
    char *out = buffer_reserve(row, ESCAPE_GROWTH * field.size + 3);
    bool quoted = needs_quotes(field);
    if (quoted)
        *out++ = '"';
    if (guards & GUARD_FORMULAS && starts_formula(field))
        *out++ = '\'';
    while (field.size > 0) {
        const char *quote = quoted ? memchr(field.data, '"', field.size) : NULL;
        span piece = quote ? span_between(field.data, quote + 1) : field;
        out = guards & GUARD_CONTROLS ? escape_controls(out, piece)
                                      : mempcpy(out, piece.data, piece.size);
        if (quote)
            *out++ = '"';
        field = span_between(span_end(piece), span_end(field));
    }
    if (quoted)
        *out++ = '"';
    buffer_commit(row, out);
}
