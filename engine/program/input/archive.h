// zip, tar, xz, zstd and bzip2, through libarchive. Never gzip, whose checksum it does not check.
#ifndef GRADOKU_INPUT_ARCHIVE_H
#define GRADOKU_INPUT_ARCHIVE_H

#include "input/stream.h"

// A layer that gives the bytes of an archive's first file, whose name goes to `member`; or else
// decompressed bytes; or, if libarchive knows nothing of them, the same bytes. A zip file is read
// from its end, so `descriptor` should be the plain file that `below` reads, or negative for none.
stream *archive_stream(stream *below, int descriptor, const char **member);

bool archive_holds_files(const stream *layer);
bool archive_is_compressed(const stream *layer);
bool archive_is_at_link(const stream *layer);

// Moves to the next file, and gives its name. Null at the end, and after a failure.
const char *archive_next_member(stream *layer);

#endif
