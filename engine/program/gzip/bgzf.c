#include "gzip/bgzf.h"

#include "process/exit.h"

enum { FLAGS_FIELD = 3, HAS_EXTRA = 4, EXTRA_FIELD = 12, SIZE_FIELD = 16, TRAILER_SIZE = 8 };

static const char empty_member[] = "\x1f\x8b\x08\x04\0\0\0\0\0\xff\x06\0BC\x02\0\x1b\0"
                                   "\x03\0\0\0\0\0\0\0\0\0";

const span bgzf_end_mark = {empty_member, sizeof empty_member - 1};

static size_t two_bytes_at(const char *at) {
    return (uint8_t)at[0] + 256U * (uint8_t)at[1];
}

size_t bgzf_telling_size(span input) {
    bool has_extra = input.size >= EXTRA_FIELD && input.data[FLAGS_FIELD] & HAS_EXTRA;
    return EXTRA_FIELD + (has_extra ? two_bytes_at(input.data + EXTRA_FIELD - 2) : 0);
}

// The size is in a subfield called BC, which may come after others. Each has a name and a length.
size_t bgzf_member_size(span input) {
    size_t end = bgzf_telling_size(input);
    if (end > input.size || memcmp(input.data, empty_member, FLAGS_FIELD) != 0)
        return 0;
    for (size_t at = EXTRA_FIELD; at + 6 <= end; at += 4 + two_bytes_at(input.data + at + 2))
        if (memcmp(input.data + at, empty_member + EXTRA_FIELD, 4) == 0)
            return 1 + two_bytes_at(input.data + at + 4);
    return 0;
}

static char *put_little_endian(char *out, size_t value, int bytes) {
    for (int i = 0; i < bytes; i++)
        *out++ = (char)(value >> (8 * i));
    return out;
}

void bgzf_compress(deflater *state, span text, buffer *members) {
    for (size_t at = 0; at < text.size; at += BGZF_TEXT_PER_MEMBER) {
        span part = {text.data + at, MIN(text.size - at, BGZF_TEXT_PER_MEMBER)};
        char *member = buffer_reserve(members, BGZF_LARGEST_MEMBER);
        size_t size = deflater_run(state, part, at > 0, member + BGZF_HEADER_SIZE,
                                   BGZF_LARGEST_MEMBER - BGZF_HEADER_SIZE - TRAILER_SIZE);
        if (size == 0)
            fail("%s could not compress the output", codec_name);
        memcpy(member, empty_member, SIZE_FIELD);
        put_little_endian(member + SIZE_FIELD, BGZF_HEADER_SIZE + size + TRAILER_SIZE - 1, 2);
        char *end = put_little_endian(member + BGZF_HEADER_SIZE + size, update_crc(0, part), 4);
        buffer_commit(members, put_little_endian(end, part.size, 4));
    }
}
