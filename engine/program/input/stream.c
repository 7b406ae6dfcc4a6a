#include "input/stream.h"

void *stream_new(size_t size, stream *below,
                 ptrdiff_t (*read)(stream *self, char *out, size_t room),
                 void (*release)(stream *self)) {
    stream *self = allocate_zeroed(1, size);
    *self = (stream){read, release, below, below->error, .depth = below->depth + 1};
    return self;
}

stream *stream_close(stream *self) {
    stream *below = self->below;
    if (self->release)
        self->release(self);
    buffer_free(&self->ahead);
    free(self);
    return below;
}

static ptrdiff_t read_layer(stream *self, char *out, size_t room) {
    if (self->error->size > 0)
        return STREAM_FAILED;
    ptrdiff_t result = self->ended ? STREAM_END : self->read(self, out, room);
    self->ended = result == STREAM_END;
    return result;
}

span stream_ahead(const stream *self) {
    span all = buffer_span(&self->ahead);
    return span_between(all.data + self->ahead_used, span_end(all));
}

void stream_use(stream *self, const char *end) {
    self->ahead_used = (size_t)(end - buffer_span(&self->ahead).data);
}

ptrdiff_t stream_read(stream *self, char *out, size_t room) {
    span ahead = stream_ahead(self);
    if (ahead.size == 0)
        return read_layer(self, out, room);
    size_t size = MIN(ahead.size, room);
    memcpy(out, ahead.data, size);
    self->ahead_used += size;
    return (ptrdiff_t)size;
}

ptrdiff_t stream_more(stream *self, size_t room) {
    buffer_keep(&self->ahead, stream_ahead(self));
    self->ahead_used = 0;
    ptrdiff_t result = read_layer(self, buffer_reserve(&self->ahead, room), room);
    self->ahead.size += result > 0 ? (size_t)result : 0;
    return result;
}

ptrdiff_t stream_fail(stream *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (self->error->size == 0)
        buffer_print_list(self->error, format, arguments);
    va_end(arguments);
    return STREAM_FAILED;
}
