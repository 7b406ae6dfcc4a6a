// The text of one input, whatever its compression. That is told by content, never by name.
#ifndef GRADOKU_IO_SOURCE_H
#define GRADOKU_IO_SOURCE_H

#include "io/stream.h"

typedef struct source source;

// "-" is standard input. Never null: a file that cannot be opened fails at its first read.
source *source_open(const char *path);

// Reads `bytes`, which must outlive the source, as if they were a file.
source *source_of_bytes(const char *name, span bytes);

void source_close(source *input);

// Returns the number of bytes read, or STREAM_END, STREAM_IDLE or STREAM_FAILED.
ptrdiff_t source_read(source *input, char *out, size_t room);

// Appends all the text. False if reading failed, or there are more than `limit` bytes.
bool source_read_all(source *input, buffer *text, size_t limit);

const char *source_name(const source *input);

// Why reading failed, without the name.
const char *source_error(source *input);

// The bytes of the file itself that have been used, to set against its size.
uint64_t source_position(const source *input);

#endif
