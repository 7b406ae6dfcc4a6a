#include "base/utf8.h"

#include <iconv.h>

enum { BYTES_AT_ONCE = 1024 };

// The target is UTF-32, since others admit codes beyond Unicode. A converter serves one thread at a
// time, and is slow to open.
const char *end_of_utf8(const char *at, const char *end) {
    static _Thread_local iconv_t converter;
    for (const char *before = NULL; at != before;) {
        while (at < end && (unsigned char)*at < 0x80)
            at++;
        if (at == end)
            break;
        before = at;
        converter = converter ? converter : iconv_open("UTF-32LE", "UTF-8");
        char codes[BYTES_AT_ONCE * sizeof(uint32_t)], *out = codes;
        size_t size = end - at < BYTES_AT_ONCE ? (size_t)(end - at) : BYTES_AT_ONCE;
        if ((intptr_t)converter != -1)
            iconv(converter, (char **)&at, &size, &out, &(size_t){sizeof codes});
    }
    return at;
}

char *escape_controls(char *out, span text) {
    static const char hex[] = "0123456789abcdef";
    for (const char *at = text.data, *valid = at, *end = span_end(text); at < end;) {
        valid = at < valid ? valid : end_of_utf8(at, end);
        size_t unsafe = at < valid ? control_length(at) : 1;
        if (unsafe == 0)
            *out++ = *at++;
        for (; unsafe > 0; unsafe--, at++, out += ESCAPE_GROWTH)
            memcpy(out, (char[]){'\\', 'x', hex[*at >> 4 & 15], hex[*at & 15]}, ESCAPE_GROWTH);
    }
    return out;
}
