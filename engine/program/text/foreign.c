#include "text/foreign.h"

#include "process/exit.h"

#include <iconv.h>

static void append_recoded(buffer *text, char byte) {
    static _Thread_local iconv_t converter;
    converter = converter ? converter : iconv_open("UTF-8", "CP1252");
    if ((intptr_t)converter == -1)
        fail("this system's iconv cannot read Windows-1252");
    size_t size = 1, room = 4;
    char *in = &byte, *out = buffer_reserve(text, room);
    bool is_defined = iconv(converter, &in, &size, &out, &room) != SIZE_MAX;
    buffer_commit(text, is_defined ? out : put_utf8(out, 0xfffd));
}

span as_utf8(span text, buffer *scratch) {
    const char *at = text.data, *end = span_end(text), *stray = end_of_utf8(at, end);
    if (stray == end)
        return text;
    scratch->size = 0;
    for (; stray < end; at = stray + 1, stray = end_of_utf8(at, end)) {
        buffer_append(scratch, span_between(at, stray));
        append_recoded(scratch, *stray);
    }
    buffer_append(scratch, span_between(at, end));
    return buffer_span(scratch);
}

enum { ESCAPED = 1, BEYOND_ASCII = 2 };

// What each byte may call for. 0xc2 starts the control characters that lie beyond ASCII.
static const uint8_t needs[256] = {
    [0 ... 0x1f] = ESCAPED,
    ['"'] = ESCAPED,
    ['<'] = ESCAPED,
    ['\\'] = ESCAPED,
    [0x7f] = ESCAPED,
    [0x80 ... 0xc1] = BEYOND_ASCII,
    [0xc2] = BEYOND_ASCII | ESCAPED,
    [0xc3 ... 0xff] = BEYOND_ASCII,
};

static void append_escaped(buffer *json, span text) {
    const char *copied = text.data, *end = span_end(text);
    for (const char *at = copied; at < end; at++) {
        size_t length = needs[(unsigned char)*at] == ESCAPED ? 1 : control_length(at);
        if (length == 0)
            continue;
        buffer_append(json, span_between(copied, at));
        copied = at + length;
        at = copied - 1;
        buffer_printf(json, "\\u%04x", (unsigned char)*at);
    }
    buffer_append(json, span_between(copied, end));
}

void json_append_string(buffer *json, span text) {
    unsigned needed = 0;
    for (size_t i = 0; i < text.size; i++)
        needed |= needs[(unsigned char)text.data[i]];
    buffer scratch = {0};
    if (needed & BEYOND_ASCII)
        text = as_utf8(text, &scratch);
    buffer_put(json, '"');
    (needed & ESCAPED ? append_escaped : buffer_append)(json, text);
    buffer_put(json, '"');
    if (scratch.data)
        buffer_free(&scratch);
}
