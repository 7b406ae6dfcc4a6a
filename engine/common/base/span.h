// Pieces of text that are not terminated, and tests on sixteen bytes at a time.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *data;
    size_t size;
} span;

// For "%.*s".
#define SPAN_ARGUMENTS(text) (int)(text).size, (text).data

static inline span span_of(const char *text) {
    return (span){text, strlen(text)};
}

static inline span span_between(const char *begin, const char *end) {
    return (span){begin, (size_t)(end - begin)};
}

static inline const char *span_end(span text) {
    return text.data + text.size;
}

static inline bool span_equals(span text, span other) {
    return text.size == other.size && (!text.size || !memcmp(text.data, other.data, text.size));
}

static inline bool span_starts_with(span text, const char *prefix) {
    return text.size >= strlen(prefix) && memcmp(text.data, prefix, strlen(prefix)) == 0;
}

// Copies bytes, and returns their end.
static inline char *put_bytes(char *out, const char *bytes, size_t size) {
    return (char *)memcpy(out, bytes, size) + size;
}

static inline bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static inline bool is_space(char letter) {
    return letter == ' ' || letter == '\t';
}

static inline bool is_among(char letter, const char *letters) {
    return letter && strchr(letters, letter);
}

static inline bool is_line_end(char letter) {
    return letter == '\n' || letter == '\r';
}

// Without the spaces and tabs at either end.
span span_trim(span text);

// Takes the first item off a list with commas, and trims it. After the last, the list's data is
// null.
span span_take_item(span *list);

// Whether the text is this word, in either case.
bool span_is_word(span text, const char *word);

// Reads a decimal number such as -1.5 or 2E+7 that fills the text. `value` may be null.
bool span_to_number(span text, double *value);

// Writes a code point as UTF-8, four bytes at most, and returns the end. What is no character
// becomes U+FFFD.
char *put_utf8(char *out, uint32_t code);

static inline bool is_surrogate_pair(uint32_t first, uint32_t second) {
    return first >> 10 == 0xd800 >> 10 && second >> 10 == 0xdc00 >> 10;
}

static inline uint32_t join_surrogates(uint32_t first, uint32_t second) {
    return 0x10000 + ((first & 0x3ff) << 10 | (second & 0x3ff));
}

// Counts LF, CRLF and CR. A CR at the very end is not counted, since an LF may yet follow.
size_t count_line_ends(span text);

// The first byte from `at` on that is `wanted` or ends a line; `end` if there is none.
const char *find_in_line_or_end(const char *at, const char *end, char wanted);

// The line that starts here, without its end.
static inline span line_starting(const char *at, const char *end) {
    return span_between(at, find_in_line_or_end(at, end, '\n'));
}

// Steps over the LF, CRLF or CR at `at`, unless the text ends there.
static inline const char *after_line_end(const char *at, const char *end) {
    return at + (at < end) + (end - at > 1 && at[0] == '\r' && at[1] == '\n');
}

// A comparison sets each byte of its result to all ones or to zero.
typedef unsigned char byte_vector __attribute__((vector_size(16)));

static inline byte_vector load_bytes(const char *text) {
    byte_vector bytes;
    memcpy(&bytes, text, sizeof bytes);
    return bytes;
}

static inline bool any_byte(byte_vector bytes) {
    uint64_t halves[2];
    memcpy(halves, &bytes, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}
