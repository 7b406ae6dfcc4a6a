// The text of one input, as UTF-8, whatever its compression. That is told by content, never by
// name.
#pragma once

#include "input/stream.h"

typedef struct source source;

// "-" is standard input. The path must outlive the source. A file that cannot be opened fails at
// its first read.
source *source_open(const char *path);

// For a file of ours that is known to be gzip. Its text is given as it is, whatever it looks like.
source *source_open_gzip(const char *path);

// Reads `bytes`, which must outlive the source, as if they were a file.
source *source_of_bytes(const char *name, span bytes);

void source_close(source *input);

// Returns the number of bytes read, or STREAM_END, STREAM_IDLE or STREAM_FAILED. There must be room
// for any one character. Just after some text, a much shorter silence gives STREAM_IDLE.
ptrdiff_t source_read(source *input, char *out, size_t room);

// A zip or tar archive holds several files, each of which ends in STREAM_END. This moves on to the
// next; false if there is none. A failure to do so shows at the next read.
bool source_next_file(source *input);

// Whether the file in an archive is only a link to another, and so has given no text.
bool source_is_link(const source *input);

// Appends all the text. False if reading failed, or there are more than `limit` bytes.
bool source_read_all(source *input, buffer *text, size_t limit);

// The path; and after it, once a read has reached a file in an archive, a '/' and its name.
const char *source_name(source *input);

// Why reading failed, without the name.
const char *source_error(source *input);

// The bytes of the file itself that have been used, to set against its size.
uint64_t source_position(const source *input);
