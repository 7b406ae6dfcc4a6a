#include "base/buffer.h"
#include "gzip/codec.h"
#include "process/exit.h"

#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

enum { RAW_DEFLATE = -MAX_WBITS, GZIP_MEMBER = MAX_WBITS + 16, DEFAULT_MEMORY_LEVEL = 8 };

const char codec_name[] = "zlib";

struct inflater {
    z_stream stream;
};

struct deflater {
    z_stream stream;
};

static void aim(z_stream *stream, span input, char *out, size_t room) {
    stream->next_in = (const Bytef *)input.data;
    stream->avail_in = (uInt)input.size;
    stream->next_out = (Bytef *)out;
    stream->avail_out = (uInt)room;
}

inflater *inflater_new(void) {
    inflater *state = allocate_zeroed(1, sizeof *state);
    if (inflateInit2(&state->stream, GZIP_MEMBER) != Z_OK)
        fail("out of memory");
    return state;
}

void inflater_free(inflater *state) {
    if (state)
        inflateEnd(&state->stream);
    free(state);
}

inflate_result inflater_run(inflater *state, span *input, char *out, size_t *size) {
    aim(&state->stream, *input, out, *size);
    int status = inflate(&state->stream, Z_NO_FLUSH);
    *input = (span){(const char *)state->stream.next_in, state->stream.avail_in};
    *size -= state->stream.avail_out;
    if (status == Z_MEM_ERROR)
        fail("out of memory");
    if (status != Z_DATA_ERROR)
        return status == Z_STREAM_END ? INFLATE_END : INFLATE_MORE;
    const char *cause = state->stream.msg; // Only these words tell the faults apart.
    return strstr(cause, "header") ? BAD_HEADER : strstr(cause, "check") ? BAD_CHECKSUM : BAD_DATA;
}

deflater *deflater_new(void) {
    deflater *state = allocate_zeroed(1, sizeof *state);
    if (deflateInit2(&state->stream, Z_BEST_SPEED, Z_DEFLATED, RAW_DEFLATE, DEFAULT_MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        fail("out of memory");
    return state;
}

void deflater_free(deflater *state) {
    if (state)
        deflateEnd(&state->stream);
    free(state);
}

size_t deflater_run(deflater *state, span input, bool is_sequel, char *out, size_t room) {
    (void)is_sequel;
    deflateReset(&state->stream);
    aim(&state->stream, input, out, room);
    return deflate(&state->stream, Z_FINISH) == Z_STREAM_END ? state->stream.total_out : 0;
}

uint32_t update_crc(uint32_t crc, span bytes) {
    return (uint32_t)crc32_z(crc, (const Bytef *)bytes.data, bytes.size);
}
