// Numbers and short texts for people to read.
#pragma once

#include "process/message.h"

typedef struct {
    char text[32];
} short_text;

short_text short_printf(const char *format, ...) PRINTF_LIKE(1);

// The same for text of any length, which is terminated too.
buffer formatted(const char *format, ...) PRINTF_LIKE(1);

// 1,234,567; 1.23 M; 2.5 s or 3 min 20 s.
short_text grouped(uint64_t number);
short_text rounded(double number);
short_text duration(double seconds);

// 12.5%, but never rounded to none or to all.
short_text percentage(uint64_t part, uint64_t whole);

// "1 puzzle" or "2,000 puzzles".
short_text so_many(uint64_t count, const char *noun);

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

// The length of the first line of the text, wrapped to this width. The line ends before a line
// feed, or else before the last space that fits; the caller skips that one character.
size_t line_length(span text, size_t width);
