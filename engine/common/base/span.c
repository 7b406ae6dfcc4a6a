#include "base/span.h"

#include <locale.h>
#include <stddef.h>
#include <stdlib.h>
#include <strings.h>

#ifdef __APPLE__
#include <xlocale.h> // For strtod_l.
#endif

span span_trim(span text) {
    while (text.size > 0 && is_space(text.data[text.size - 1]))
        text.size--;
    while (text.size > 0 && is_space(*text.data))
        text = (span){text.data + 1, text.size - 1};
    return text;
}

span span_take_item(span *list) {
    const char *comma = memchr(list->data, ',', list->size), *end = span_end(*list);
    span item = span_trim(span_between(list->data, comma ? comma : end));
    *list = comma ? span_between(comma + 1, end) : (span){0};
    return item;
}

bool span_is_word(span text, const char *word) {
    return text.size == strlen(word) && strncasecmp(text.data, word, text.size) == 0;
}

static size_t skip_digits(span text, size_t *at) {
    size_t begin = *at;
    while (*at < text.size && is_digit(text.data[*at]))
        ++*at;
    return *at - begin;
}

static bool skip_either(span text, size_t *at, char one, char other) {
    bool found = *at < text.size && (text.data[*at] == one || text.data[*at] == other);
    *at += found;
    return found;
}

bool span_to_number(span text, double *value) {
    size_t at = 0;
    skip_either(text, &at, '+', '-');
    size_t digits = skip_digits(text, &at);
    if (skip_either(text, &at, '.', '.'))
        digits += skip_digits(text, &at);
    if (digits > 0 && skip_either(text, &at, 'e', 'E')) {
        skip_either(text, &at, '+', '-');
        digits = skip_digits(text, &at);
    }
    char copy[128];
    if (digits == 0 || at < text.size || text.size >= sizeof copy)
        return false;
    if (value) {
        memcpy(copy, text.data, text.size);
        copy[text.size] = '\0';
        locale_t plain = newlocale(LC_ALL_MASK, "C", NULL); // Python's may have a decimal comma.
        *value = strtod_l(copy, NULL, plain);
        freelocale(plain);
    }
    return true;
}

char *put_utf8(char *out, uint32_t code) {
    static const uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    if (code > 0x10ffff || code >> 11 == 0xd800 >> 11)
        code = 0xfffd;
    int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(leads[tail] | code >> (6 * tail));
    while (tail-- > 0)
        *out++ = (char)(0x80 | (code >> (6 * tail) & 0x3f));
    return out;
}

const char *find_in_line_or_end(const char *at, const char *end, char wanted) {
    for (; end - at >= (ptrdiff_t)sizeof(byte_vector); at += sizeof(byte_vector)) {
        byte_vector bytes = load_bytes(at);
        byte_vector hits =
            (byte_vector)((bytes == (unsigned char)wanted) | (bytes == '\n') | (bytes == '\r'));
        uint64_t halves[2];
        memcpy(halves, &hits, sizeof halves);
        if (halves[0])
            return at + __builtin_ctzll(halves[0]) / 8;
        if (halves[1])
            return at + 8 + __builtin_ctzll(halves[1]) / 8;
    }
    while (at < end && *at != wanted && !is_line_end(*at))
        at++;
    return at;
}

// Counts LFs, and tells whether there is a CR.
static size_t count_line_feeds(span text, bool *has_return) {
    enum { WIDTH = sizeof(byte_vector), MOST_STEPS = UINT8_MAX };
    byte_vector returns = {0};
    size_t count = 0;
    while (text.size >= WIDTH) {
        size_t steps = text.size / WIDTH < MOST_STEPS ? text.size / WIDTH : MOST_STEPS;
        byte_vector counts = {0};
#pragma GCC unroll 4
        for (size_t step = 0; step < steps; step++) {
            byte_vector bytes = load_bytes(text.data + step * WIDTH);
            counts -= (byte_vector)(bytes == '\n');
            returns |= (byte_vector)(bytes == '\r');
        }
        for (int i = 0; i < WIDTH; i++)
            count += counts[i];
        text = span_between(text.data + steps * WIDTH, span_end(text));
    }
    *has_return = any_byte(returns);
    for (size_t i = 0; i < text.size; i++) {
        count += text.data[i] == '\n';
        *has_return |= text.data[i] == '\r';
    }
    return count;
}

size_t count_line_ends(span text) {
    bool has_return;
    size_t count = count_line_feeds(text, &has_return);
    const char *at = text.data, *end = span_end(text);
    while (has_return && (at = memchr(at, '\r', (size_t)(end - at))) && ++at < end)
        count += *at != '\n';
    return count;
}
