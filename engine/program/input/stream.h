// The layers between a file and its text. Each reads from the one below.
#pragma once

#include "base/buffer.h"

#include <stddef.h>

// What a read returns when it has no bytes. STREAM_IDLE: a pipe or terminal has been silent for a
// moment, and may be read again.
enum { STREAM_END = 0, STREAM_IDLE = -1, STREAM_FAILED = -2 };

// The first member of each layer's own struct.
typedef struct stream {
    ptrdiff_t (*read)(struct stream *self, char *out, size_t room);
    void (*release)(struct stream *self); // Frees what the layer holds. May be null.
    struct stream *below;
    buffer *error; // One for all the layers.
    int depth;     // The layers below.
    bool ended;
    buffer ahead; // Read from this layer and not yet handed on, from `ahead_used`.
    size_t ahead_used;
} stream;

// A zeroed layer of `size` bytes, on top of `below`.
void *stream_new(size_t size, stream *below,
                 ptrdiff_t (*read)(stream *self, char *out, size_t room),
                 void (*release)(stream *self));

// Frees one layer, and returns the one below.
stream *stream_close(stream *self);

ptrdiff_t stream_read(stream *self, char *out, size_t room);

// For a layer that works on its input in place. `stream_more` adds to the bytes ahead, and returns
// as a read does; `stream_use` hands them on up to `end`.
ptrdiff_t stream_more(stream *self, size_t room);
span stream_ahead(const stream *self);
void stream_use(stream *self, const char *end);

// Records the first error, and returns STREAM_FAILED.
ptrdiff_t stream_fail(stream *self, const char *format, ...) PRINTF_LIKE(2);

// The text of gzip data.
stream *gunzip_stream(stream *below);

// Text in another encoding, as UTF-8. `encoding` is a name that iconv knows.
stream *recode_stream(stream *below, const char *encoding);

#define OFFICE_DOCUMENT "a workbook or other office document; save it as CSV"

// A layer that gives the bytes of an archive's files; or else decompressed bytes; or, if libarchive
// knows nothing of them, the same bytes.
typedef struct {
    stream base;
    bool holds_files, is_compressed, is_at_link;
    const char *member; // The name of the file. Null at the end, and after a failure.
} archive_layer;

// A zip file is read from its end, so `descriptor` should be the plain file that `below` reads, or
// negative for none.
archive_layer *archive_stream(stream *below, int descriptor);
void archive_next_member(archive_layer *layer);
