// A deflater (RFC 1951) for rows of grids, on which it is faster than ISA-L's and packs tighter.
#ifndef GRADOKU_GZIP_CODEC_GRIDS_H
#define GRADOKU_GZIP_CODEC_GRIDS_H

#include "base/span.h"

typedef struct grid_deflater grid_deflater;

// The caller frees it with `free`.
grid_deflater *grid_deflater_new(void);

// As deflater_run, but it also gives zero for 64 KiB or more, and for text with few grids in it.
size_t grid_deflater_run(grid_deflater *state, span input, char *out, size_t room);
void grid_deflater_forget(grid_deflater *state);

#endif
