#include "text/figures.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

short_text short_printf(const char *format, ...) {
    short_text result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

buffer formatted(const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&text, format, arguments);
    va_end(arguments);
    return text;
}

short_text grouped(uint64_t number) {
    short_text result = {0};
    char digits[24], *out = result.text;
    int length = snprintf(digits, sizeof digits, "%" PRIu64, number);
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *out++ = ',';
        *out++ = digits[i];
    }
    return result;
}

short_text so_many(uint64_t count, const char *noun) {
    return short_printf("%s %s%s", grouped(count).text, noun, plural(count));
}

short_text rounded(double number) {
    if (number >= 1e6)
        return short_printf("%.2f M", number / 1e6);
    return number >= 10 ? grouped((uint64_t)(number + 0.5)) : short_printf("%.2g", number);
}

short_text duration(double seconds) {
    unsigned whole = (unsigned)fmin(seconds + 0.5, 1e9);
    if (whole >= 3600)
        return short_printf("%u h %u min", whole / 3600, whole / 60 % 60);
    if (whole >= 60)
        return short_printf("%u min %u s", whole / 60, whole % 60);
    if (seconds >= 1)
        return short_printf("%.1f s", seconds);
    return short_printf("%.0f ms", ceil(seconds * 1e3));
}

short_text percentage(uint64_t part, uint64_t whole) {
    double percent = whole ? 100 * (double)part / (double)whole : 0;
    if (part > 0 && percent < 0.05)
        return short_printf("<0.1%%");
    if (part < whole && percent >= 99.95)
        return short_printf(">99.9%%");
    return short_printf("%.1f%%", percent);
}

size_t line_length(span text, size_t width) {
    const char *line_end = memchr(text.data, '\n', text.size);
    size_t length = line_end ? (size_t)(line_end - text.data) : text.size;
    if (length <= width)
        return length;
    for (size_t end = width + 1; end-- > 0;)
        if (text.data[end] == ' ')
            return end;
    const char *space = memchr(text.data, ' ', length);
    return space ? (size_t)(space - text.data) : length;
}
