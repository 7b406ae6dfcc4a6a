#include "text/json_syntax.h"

#include "base/words.h"

#include <ctype.h>

const char *json_skip_any_space(const char *at, const char *end) {
    for (; at < end; at++) {
        if (starts_comment(at, end) || is_fence(span_between(at, end)))
            at = span_end(line_starting(at, end)) - 1;
        else if (span_starts_with(span_between(at, end), "\ufeff"))
            at += 2;
        else if (!is_space(*at) && !is_line_end(*at))
            break;
    }
    return at;
}

static json_state scan_string(const char **at, const char *end) {
    for (const char *start = ++*at;; ++*at) {
        *at = find_in_line_or_end(*at, end, '"');
        if (*at == end || **at != '"')
            return *at == end ? JSON_UNFINISHED : JSON_INVALID;
        const char *slashes = *at;
        while (slashes > start && slashes[-1] == '\\')
            slashes--;
        if ((*at - slashes) % 2 == 0) {
            ++*at;
            return JSON_WHOLE;
        }
    }
}

static json_state scan_scalar(const char **at, const char *end) {
    if (**at == '"')
        return scan_string(at, end);
    const char *start = *at;
    while (*at < end && (isalnum((unsigned char)**at) || **at == '-' || **at == '+' || **at == '.'))
        ++*at;
    return *at == end ? JSON_UNFINISHED : *at > start ? JSON_WHOLE : JSON_INVALID;
}

json_state json_scan_name(const char **at, const char *end, span *name) {
    const char *start = *at;
    json_state state = **at == '"' ? scan_string(at, end) : JSON_INVALID;
    if (state != JSON_WHOLE)
        return state;
    *name = span_between(start, *at);
    *at = json_skip_space(*at, end);
    if (*at < end && **at != ':')
        return JSON_INVALID;
    *at = json_skip_space(*at + (*at < end), end);
    return *at == end ? JSON_UNFINISHED : JSON_WHOLE;
}

// Arrays often have long runs of one digit and a comma. This leaves the last item.
static const char *skip_digit_items(const char *at, const char *end) {
    while (end - at > 3 && at[1] == ',' && is_digit(*at)) {
        const char *next = at + 2 + (at[2] == ' ');
        if (!is_digit(*next))
            break;
        at = next;
    }
    return at;
}

static json_state scan_members(const char **at, const char *end, unsigned depth,
                               json_members *listing) {
    if (depth > DEEPEST_NESTING)
        return JSON_TOO_DEEP;
    char closer = *(*at)++ == '[' ? ']' : '}';
    for (; (*at = json_skip_space(*at, end)) < end && **at != closer; ++*at) {
        span name = span_of("");
        json_state state = closer == '}' ? json_scan_name(at, end, &name) : JSON_WHOLE;
        if (state != JSON_WHOLE)
            return state;
        if (closer == ']' && !listing)
            *at = skip_digit_items(*at, end);
        const char *start = *at;
        state = *start == '[' || *start == '{' ? scan_members(at, end, depth + 1, NULL)
                                               : scan_scalar(at, end);
        if (listing)
            *LIST_ADD(*listing) = (json_member){name, span_between(start, state ? start : *at)};
        if (state != JSON_WHOLE)
            return state;
        *at = json_skip_space(*at, end);
        if (*at == end || **at != ',')
            break;
    }
    if (*at == end || **at != closer)
        return *at == end ? JSON_UNFINISHED : JSON_INVALID;
    ++*at;
    return JSON_WHOLE;
}

json_state json_scan(const char **at, const char *end, unsigned depth, json_members *listing) {
    *at = json_skip_space(*at, end);
    if (*at == end)
        return JSON_UNFINISHED;
    return **at == '[' || **at == '{' ? scan_members(at, end, depth + 1, listing)
                                      : scan_scalar(at, end);
}

static bool read_code_unit(const char *at, const char *end, uint32_t *unit) {
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u')
        return false;
    *unit = 0;
    for (int i = 2; i < 6; i++) {
        int digit = tolower((unsigned char)at[i]);
        if (!isxdigit(digit))
            return false;
        *unit = 16 * *unit + (uint32_t)(isdigit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    return true;
}

span json_text(span value, buffer *scratch) {
    if (value.size < 2 || *value.data != '"')
        return span_equals(value, span_of("null")) ? span_of("") : value;
    if (!memchr(value.data, '\\', value.size))
        return (span){value.data + 1, value.size - 2};
    static const char escapes[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    char *start = buffer_reserve(scratch, value.size), *out = start;
    for (const char *at = value.data + 1, *end = span_end(value) - 1; at < end;) {
        uint32_t code, second;
        if (*at != '\\') {
            *out++ = *at++;
        } else if (!read_code_unit(at, end, &code)) {
            const char *known = memchr(escapes, at[1], sizeof escapes - 1);
            *out++ = known ? meanings[known - escapes] : at[1];
            at += 2;
        } else {
            bool paired = read_code_unit(at + 6, end, &second) && is_surrogate_pair(code, second);
            out = put_utf8(out, paired ? join_surrogates(code, second) : code);
            at += paired ? 12 : 6;
        }
    }
    buffer_commit(scratch, out);
    return span_between(start, out);
}
