// The deflater that goes with this is in codec_grids.c.
#include "base/buffer.h"
#include "gzip/codec.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <stdlib.h>

const char codec_name[] = "ISA-L";

struct inflater {
    struct inflate_state stream;
    struct isal_gzip_header header;
    bool has_header;
};

// isal_inflate would read the header too, but version 2.30 forgets one that comes in pieces.
inflater *inflater_new(void) {
    inflater *state = reallocate(NULL, 1, sizeof *state);
    isal_inflate_init(&state->stream);
    state->stream.crc_flag = ISAL_GZIP_NO_HDR_VER;
    state->header = (struct isal_gzip_header){0};
    state->has_header = false;
    return state;
}

void inflater_free(inflater *state) {
    free(state);
}

inflate_result inflater_run(inflater *state, span *input, char *out, size_t *size) {
    struct inflate_state *stream = &state->stream;
    stream->next_in = (uint8_t *)input->data;
    stream->avail_in = (uint32_t)input->size;
    stream->next_out = (uint8_t *)out;
    stream->avail_out = (uint32_t)*size;
    int status = state->has_header ? ISAL_DECOMP_OK : isal_read_gzip_header(stream, &state->header);
    state->has_header = status == ISAL_DECOMP_OK;
    if (state->has_header)
        status = isal_inflate(stream);
    *input = (span){(const char *)stream->next_in, stream->avail_in};
    *size -= stream->avail_out;
    if (status >= ISAL_DECOMP_OK)
        return stream->block_state == ISAL_BLOCK_FINISH ? INFLATE_END : INFLATE_MORE;
    return !state->has_header                  ? BAD_HEADER
           : status == ISAL_INCORRECT_CHECKSUM ? BAD_CHECKSUM
                                               : BAD_DATA;
}

uint32_t update_crc(uint32_t crc, span bytes) {
    return crc32_gzip_refl(crc, (const unsigned char *)bytes.data, bytes.size);
}
