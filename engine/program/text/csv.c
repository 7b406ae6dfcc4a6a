#include "text/csv.h"

#include "base/utf8.h"

typedef enum { QUOTE_CLOSED, QUOTE_STRAY, QUOTE_OPEN } quote_state;

static const char *skip_spaces(const char *at, const char *end) {
    while (at < end && *at == ' ')
        at++;
    return at;
}

static quote_state find_closing_quote(span text, char delimiter, const char **quote) {
    const char *end = span_end(text);
    const char *limit = text.size > LONGEST_LINE ? text.data + LONGEST_LINE : end;
    for (const char *at = text.data; at < limit; at = *quote + 2) {
        *quote = memchr(at, '"', (size_t)(limit - at));
        if (!*quote)
            break;
        if (*quote + 1 < end && (*quote)[1] == '"')
            continue;
        const char *after = delimiter == ' ' ? *quote + 1 : skip_spaces(*quote + 1, end);
        return after == end || *after == delimiter || is_line_end(*after) ? QUOTE_CLOSED
                                                                          : QUOTE_STRAY;
    }
    return limit < end ? QUOTE_STRAY : QUOTE_OPEN;
}

// Returns where the field ends, or null.
static const char *split_field(span text, char delimiter, bool final, csv_row *row) {
    const char *end = span_end(text), *start = skip_spaces(text.data, end), *quote = NULL;
    if (row->count == row->capacity)
        row->fields = grow_array(row->fields, &row->capacity, row->count + 1, sizeof(csv_field));
    csv_field *field = &row->fields[row->count++];
    bool is_last = row->count == MAX_FIELDS;
    quote_state state = start < end && *start == '"' && !is_last
                            ? find_closing_quote(span_between(start + 1, end), delimiter, &quote)
                            : QUOTE_STRAY;
    if (state == QUOTE_OPEN && !final)
        return NULL;
    if (state == QUOTE_CLOSED) {
        *field = (csv_field){span_between(start + 1, quote), true};
        row->spans_lines |= find_in_line_or_end(start, quote, '\n') < quote;
        return delimiter == ' ' ? quote + 1 : skip_spaces(quote + 1, end);
    }
    const char *stop = find_in_line_or_end(text.data, end, is_last ? '\n' : delimiter);
    *field = (csv_field){span_between(text.data, stop), false};
    return stop;
}

// Tallies and cells come as long runs of fields with one digit each. This leaves the last field.
static const char *split_digits(const char *at, const char *end, char delimiter, csv_row *row) {
    size_t count = row->count, room = row->capacity < MAX_FIELDS ? row->capacity : MAX_FIELDS - 1;
    for (; end - at > 1 && at[1] == delimiter && is_digit(*at) && count < room; at += 2)
        row->fields[count++] = (csv_field){{at, 1}, false};
    row->count = count;
    return at;
}

const char *csv_split(span text, char delimiter, bool final, csv_row *row) {
    const char *end = span_end(text);
    row->count = 0;
    row->spans_lines = false;
    for (const char *at = text.data;; at++) {
        if (delimiter == ' ') {
            at = skip_spaces(at, end);
            if (row->count > 0 && (at == end || is_line_end(*at)))
                return at;
        } else {
            at = split_digits(at, end, delimiter, row);
        }
        at = split_field(span_between(at, end), delimiter, final, row);
        if (!at || at == end || *at != delimiter)
            return at;
    }
}

span csv_unquote(csv_field field, buffer *scratch) {
    if (!field.quoted || !memchr(field.text.data, '"', field.text.size))
        return field.text;
    char *start = buffer_reserve(scratch, field.text.size), *out = start;
    for (const char *at = field.text.data; at < span_end(field.text); at += 1 + (*at == '"'))
        *out++ = *at;
    buffer_commit(scratch, out);
    return span_between(start, out);
}

static bool starts_formula(span field) {
    span trimmed = span_trim(field);
    if (field.size > 0 && (*field.data == '\t' || *field.data == '\r'))
        return true;
    return trimmed.size > 0 && is_among(*trimmed.data, "=+-@") &&
           !span_equals(trimmed, span_of("-")) && !span_to_number(trimmed, NULL);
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
                                      : put_bytes(out, piece.data, piece.size);
        if (quote)
            *out++ = '"';
        field = span_between(span_end(piece), span_end(field));
    }
    if (quoted)
        *out++ = '"';
    buffer_commit(row, out);
}
