// Other people's bytes as text. iconv says what is UTF-8, and needs no locale for that.
#pragma once

#include "base/span.h"

// Where the text stops being UTF-8.
const char *end_of_utf8(const char *at, const char *end);

// The length of the control character at this place in some UTF-8, or zero. Its code is its last
// byte.
static inline size_t control_length(const char *at) {
    const unsigned char *bytes = (const unsigned char *)at;
    return *bytes < ' ' || *bytes == 0x7f ? 1 : *bytes == 0xc2 && bytes[1] < 0xa0 ? 2 : 0;
}

// Copies text with its control characters, and bytes that are not UTF-8, spelt as \xNN. Writes at
// most ESCAPE_GROWTH bytes for each one read, and returns the end.
enum { ESCAPE_GROWTH = 4 };
char *escape_controls(char *out, span text);
