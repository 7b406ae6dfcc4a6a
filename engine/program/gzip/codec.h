// What gzip needs from a compression library. The build picks ISA-L's version or zlib's.
#pragma once

#include "base/span.h"

extern const char codec_name[];

typedef struct inflater inflater;
typedef enum { INFLATE_MORE, INFLATE_END, INFLATE_DAMAGED } inflate_result;

// Inflates one raw deflate stream, and another after each reset.
inflater *inflater_new(void);
void inflater_reset(inflater *state);
void inflater_free(inflater *state);

// Advances `input` past what it used, and lowers `size` from the room at `out` to what it wrote.
// INFLATE_END may hand back up to INFLATER_LOOKAHEAD bytes of earlier input, so those must still
// lie before `input`.
enum { INFLATER_LOOKAHEAD = 8 };
inflate_result inflater_run(inflater *state, span *input, char *out, size_t *size);

typedef struct deflater deflater;

deflater *deflater_new(void);
void deflater_free(deflater *state);

// Writes one whole raw deflate stream, quickly, and returns its size. Zero if the input is 64 KiB
// or more, or the room is not a little larger.
size_t deflater_run(deflater *state, span input, char *out, size_t room);

// A run may use what earlier ones learnt of the text, back to the last call of this.
void deflater_forget(deflater *state);

// gzip's CRC-32, continued from `crc`, which starts at zero.
uint32_t update_crc(uint32_t crc, span bytes);
