#include "text/recoding.h"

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
