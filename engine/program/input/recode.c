#include "input/stream.h"

#include <errno.h>
#include <iconv.h>

enum { READ_SIZE = 1 << 16 };

typedef struct {
    stream base;
    const char *encoding;
    iconv_t converter;
} recoder;

static ptrdiff_t read_recoded(stream *base, char *out, size_t room) {
    recoder *self = (recoder *)base;
    for (;;) {
        span input = stream_ahead(base->below);
        char *from = (char *)input.data, *to = out;
        bool is_invalid =
            iconv(self->converter, &from, &input.size, &to, &room) == SIZE_MAX && errno == EILSEQ;
        stream_use(base->below, from);
        if (to > out)
            return to - out;
        if (is_invalid)
            return stream_fail(base, "the %.6s text is not valid", self->encoding);
        ptrdiff_t more = stream_more(base->below, READ_SIZE);
        if (more == STREAM_END && input.size > 0)
            return stream_fail(base, "the %.6s text is cut short", self->encoding);
        if (more <= 0)
            return more;
    }
}

static void release(stream *base) {
    iconv_close(((recoder *)base)->converter);
}

stream *recode_stream(stream *below, const char *encoding) {
    recoder *self = stream_new(sizeof *self, below, read_recoded, release);
    self->encoding = encoding;
    self->converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)self->converter == -1) {
        self->base.release = NULL;
        stream_fail(below, "this system's iconv cannot read %s", encoding);
    }
    return &self->base;
}
