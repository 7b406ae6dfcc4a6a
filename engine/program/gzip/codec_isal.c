// The deflater that goes with this is in codec_grids.c.
#include "base/buffer.h"
#include "gzip/codec.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <stdlib.h>

const char codec_name[] = "ISA-L";

struct inflater {
    struct inflate_state stream;
};

inflater *inflater_new(void) {
    inflater *state = allocate_zeroed(1, sizeof *state);
    isal_inflate_init(&state->stream);
    return state;
}

void inflater_reset(inflater *state) {
    isal_inflate_reset(&state->stream);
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
    int status = isal_inflate(stream);
    *input = (span){(const char *)stream->next_in, stream->avail_in};
    *size -= stream->avail_out;
    if (status != ISAL_DECOMP_OK)
        return INFLATE_DAMAGED;
    if (stream->block_state != ISAL_BLOCK_FINISH)
        return INFLATE_MORE;
    // Whole bytes left in the bit buffer belong to whatever follows the stream.
    *input = span_between(input->data - stream->read_in_length / 8, span_end(*input));
    return INFLATE_END;
}

uint32_t update_crc(uint32_t crc, span bytes) {
    return crc32_gzip_refl(crc, (const unsigned char *)bytes.data, bytes.size);
}
