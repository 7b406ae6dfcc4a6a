// zip, tar, xz, zstd and bzip2, through libarchive. Never gzip, whose checksum it does not check.
#pragma once

#include "input/stream.h"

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
