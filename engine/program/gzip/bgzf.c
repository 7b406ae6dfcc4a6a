#include "gzip/bgzf.h"

#include "process/exit.h"

enum { TIME_FIELD = 4, EXTRA_SIZE_FIELD = 10, EXTRA_FIELD = 12, SIZE_FIELD = 16 };

static const char empty_member[] = "\x1f\x8b\x08\x04\0\0\0\0\0\xff\x06\0BC\x02\0\x1b\0"
                                   "\x03\0\0\0\0\0\0\0\0\0";

const span bgzf_end_mark = {empty_member, sizeof empty_member - 1};

bool bgzf_is_header(span header) {
    return header.size >= BGZF_HEADER_SIZE &&
           memcmp(header.data + EXTRA_FIELD, empty_member + EXTRA_FIELD,
                  SIZE_FIELD - EXTRA_FIELD) == 0;
}

static char *put_little_endian(char *out, size_t value, int bytes) {
    for (int i = 0; i < bytes; i++)
        *out++ = (char)(value >> (8 * i));
    return out;
}

size_t bgzf_member_size(span input) {
    if (!bgzf_is_header(input) || memcmp(input.data, empty_member, TIME_FIELD) != 0 ||
        memcmp(input.data + EXTRA_SIZE_FIELD, empty_member + EXTRA_SIZE_FIELD, 2) != 0)
        return 0;
    const uint8_t *size = (const uint8_t *)input.data + SIZE_FIELD;
    return 1 + size[0] + 256U * size[1];
}

static char *put_trailer(char *out, span text) {
    return put_little_endian(put_little_endian(out, update_crc(0, text), 4), text.size, 4);
}

bool bgzf_inflate(inflater *state, span member, buffer *text) {
    span input = span_between(member.data + BGZF_HEADER_SIZE, span_end(member));
    size_t size = BGZF_LARGEST_MEMBER + 1; // With room to spare, one call reaches the end.
    text->size = 0;
    inflater_reset(state);
    if (inflater_run(state, &input, buffer_reserve(text, size), &size) != INFLATE_END)
        return false;
    text->size = size;
    char trailer[GZIP_TRAILER_SIZE];
    put_trailer(trailer, buffer_span(text));
    return span_equals(input, (span){trailer, sizeof trailer});
}

static void compress_member(deflater *state, span text, buffer *members) {
    char *member = buffer_reserve(members, BGZF_LARGEST_MEMBER);
    size_t size = deflater_run(state, text, member + BGZF_HEADER_SIZE,
                               BGZF_LARGEST_MEMBER - BGZF_HEADER_SIZE - GZIP_TRAILER_SIZE);
    if (size == 0)
        fail("%s could not compress the output", codec_name);
    char *end = put_trailer(member + BGZF_HEADER_SIZE + size, text);
    memcpy(member, empty_member, SIZE_FIELD);
    put_little_endian(member + SIZE_FIELD, (size_t)(end - member) - 1, 2);
    buffer_commit(members, end);
}

void bgzf_compress(deflater *state, span text, buffer *members) {
    deflater_forget(state);
    for (size_t at = 0, size = BGZF_TEXT_PER_MEMBER; at < text.size; at += size)
        compress_member(
            state, (span){text.data + at, text.size - at < size ? text.size - at : size}, members);
}
