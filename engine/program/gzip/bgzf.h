// Blocked gzip (BGZF, section 4.1 of the SAM specification): a series of small gzip members, each
// of which states its own size. Threads can work on them apart, and any gzip reads the whole.
#pragma once

#include "base/buffer.h"
#include "gzip/codec.h"

enum { BGZF_HEADER_SIZE = 18, BGZF_LARGEST_MEMBER = 1 << 16 };

// Leaves room in a member for text that does not compress.
enum { BGZF_TEXT_PER_MEMBER = 0xff00 };

// The empty member that ends a file.
extern const span bgzf_end_mark;

// How much of the gzip member at the start of `input` it takes to tell whether it is a block.
size_t bgzf_telling_size(span input);

// The size that the gzip member at the start of `input` states, or zero if it is not a block.
size_t bgzf_member_size(span input);

// Appends members, whose bytes depend on this text alone.
void bgzf_compress(deflater *state, span text, buffer *members);
