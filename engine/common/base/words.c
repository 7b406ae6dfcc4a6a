#include "base/words.h"

#include "idioms.h"

#include <ctype.h>

// The first entry that a character's bytes start with is the one that counts.
static const struct {
    char bytes[4], letter;
} lookalikes[] = {
    {"…", '\xe2'}, {"\xe2\x80", ' '}, // Typographers' spaces, dashes and quotes.
    {"│", '|'},    {"┃", '|'},        {"║", '|'},    {"\xe2\x94", '='}, {"\xe2\x95", '='},
    {"·", '.'},    {"□", '.'},        {"\xb7", '.'}, {"\xc2\xa0", ' '}, {"\xa0", ' '},
    {"．", '.'},   {"\ufeff", ' '},   {"，", ','},   {"\u3000", ' '},
};

char take_letter(const char **at, const char *end) {
    const char *start = (*at)++;
    if ((unsigned char)*start < 0x80)
        return *start;
    while ((unsigned char)*start >= 0xc0 && *at < end && *at - start < 4 && (**at & 0xc0) == 0x80)
        ++*at;
    span bytes = span_between(start, *at);
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (*start == *lookalikes[i].bytes && span_starts_with(bytes, lookalikes[i].bytes))
            return lookalikes[i].letter;
    bool is_wide_digit =
        bytes.size == 3 && span_starts_with(bytes, "\xef\xbc") && is_digit(start[2] ^ '\xa0');
    return is_wide_digit ? start[2] ^ '\xa0' : *start;
}

span narrow(span text, char *copy, size_t room) {
    unsigned char all = 0;
    for (size_t i = 0; text.size <= room && i < text.size; i++)
        all |= (unsigned char)text.data[i];
    if (all < 0x80)
        return text;
    char *out = copy;
    for (const char *at = text.data; at < span_end(text);)
        *out++ = take_letter(&at, span_end(text));
    return span_between(copy, out);
}

// Moves past one character if it is part of a word, or else if it is not, as `in_word` says.
static inline bool pass_letter(const char **at, const char *end, bool in_word) {
    const char *next = *at + 1;
    char letter = **at;
    if ((unsigned char)letter >= 0x80) {
        next = *at;
        letter = take_letter(&next, end);
    }
    bool belongs = (unsigned char)letter >= 0x80 || isalnum((unsigned char)letter) ||
                   letter == '.' || letter == '_' || letter == '-' || letter == '*' ||
                   letter == '?' || letter == '+';
    if (belongs == in_word) // The "n" of an escape such as \n starts no word.
        *at = next + (letter == '\\' && next < end && is_among(*next, "nrt"));
    return belongs == in_word;
}

static bool is_all_digits_and_dots(byte_vector bytes) {
    return !any_byte((byte_vector)((byte_vector)(bytes - '0') > 9) & (bytes ^ '.'));
}

span next_word(span *rest) {
    const char *at = rest->data, *end = span_end(*rest);
    while (at < end && pass_letter(&at, end, false))
        continue;
    const char *begin = at;
    while (end - at >= (ptrdiff_t)sizeof(byte_vector) && is_all_digits_and_dots(load_bytes(at)))
        at += sizeof(byte_vector);
    while (at < end && pass_letter(&at, end, true))
        continue;
    *rest = span_between(at, end);
    return span_between(begin, at);
}

span trim_wide(span text) {
    static const char *const spaces[] = {"\xc2\xa0", "\u200b", "\ufeff", "\x1a"};
    for (size_t before = SIZE_MAX; text.size < before;) {
        text = span_trim(text);
        before = text.size;
        if (text.size == 0 ||
            ((signed char)*text.data >= ' ' && (signed char)span_end(text)[-1] >= ' '))
            break;
        for (size_t i = 0; i < COUNT_OF(spaces); i++) {
            size_t size = strlen(spaces[i]);
            if (span_starts_with(text, spaces[i]))
                text = (span){text.data + size, text.size - size};
            if (text.size >= size && memcmp(span_end(text) - size, spaces[i], size) == 0)
                text.size -= size;
        }
    }
    return text;
}

bool has_digit(span text) {
    for (size_t i = 0; i < text.size; i++)
        if (is_digit(text.data[i]))
            return true;
    return false;
}

const char *find_comment(span text) {
    const char *at = text.data;
    while (at < span_end(text) && !starts_comment(at, span_end(text)))
        at++;
    return at;
}

// In a line such as "#78##6###", which has only digits and signs, the marks are data.
bool is_comment_line(span line) {
    line = trim_wide(line);
    if (!starts_comment(line.data, span_end(line)))
        return false;
    for (const char *at = line.data; at < span_end(line); at++)
        if (isalpha((unsigned char)*at) || *at == '.' || *at == '0')
            return true;
    return *line.data == '/' || !has_digit(line) ||
           !memchr(line.data + 1, *line.data, line.size - 1);
}
