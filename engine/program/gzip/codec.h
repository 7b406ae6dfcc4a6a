// What gzip needs from a compression library. The build picks ISA-L's version or zlib's.
#pragma once

#include "base/span.h"

extern const char codec_name[];

typedef struct inflater inflater;
typedef enum { INFLATE_MORE, INFLATE_END, BAD_HEADER, BAD_DATA, BAD_CHECKSUM } inflate_result;

// Inflates one gzip member, from its header to its trailer.
inflater *inflater_new(void);
void inflater_free(inflater *state);

// Advances `input` past what it used, and lowers `size` from the room at `out` to what it wrote.
inflate_result inflater_run(inflater *state, span *input, char *out, size_t *size);

typedef struct deflater deflater;

deflater *deflater_new(void);
void deflater_free(deflater *state);

// Writes one whole raw deflate stream, quickly, and returns its size. Zero if the input is 64 KiB
// or more, or the room is not a little larger. A sequel may use what was learnt of the last input.
size_t deflater_run(deflater *state, span input, bool is_sequel, char *out, size_t room);

// gzip's CRC-32, continued from `crc`, which starts at zero.
uint32_t update_crc(uint32_t crc, span bytes);
