// Text as characters, words and comments.
#pragma once

#include "base/span.h"

// Moves past one character, and returns the ASCII one that it looks like: a space for a no-break
// space, say, or '|' for a line of a drawn box. If there is none, it returns the first byte.
char take_letter(const char **at, const char *end);

// The text with one byte for each character, as take_letter gives them. That is written to `copy`,
// unless the text is all ASCII or has more bytes than `room`: then it is returned as it is.
span narrow(span text, char *copy, size_t room);

// Takes the next run of letters, digits and the signs . _ - * ? + off `rest`. Empty at the end.
span next_word(span *rest);

// Without spaces of any kind, or a byte-order mark, at either end.
span trim_wide(span text);

bool has_digit(span text);

static inline size_t count_letter(span text, char letter) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.data[i] == letter;
    return count;
}

static inline bool starts_comment(const char *at, const char *end) {
    return at < end && (*at == '#' || *at == '%' || (*at == '/' && at + 1 < end && at[1] == '/'));
}

// Where the text's comment begins, or else its end.
const char *find_comment(span text);

bool is_comment_line(span line);

// Whether the text starts with the mark that Markdown puts above and below code.
static inline bool is_fence(span text) {
    return span_starts_with(text, "```");
}
