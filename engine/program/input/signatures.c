#include "input/signatures.h"

#include "idioms.h"

#define BYTES(literal)                                                                             \
    { literal, sizeof(literal) - 1 }

enum { SHORTEST_HEAD = 8 };

static const struct {
    span magic;
    content_type type;
} signatures[] = {
    {BYTES("\x1f\x8b"), {CONTENT_GZIP, NULL}},
    {BYTES("\xff\xfe\0\0"), {CONTENT_WIDE_TEXT, "UTF-32LE"}},
    {BYTES("\0\0\xfe\xff"), {CONTENT_WIDE_TEXT, "UTF-32BE"}},
    {BYTES("\xff\xfe"), {CONTENT_WIDE_TEXT, "UTF-16LE"}},
    {BYTES("\xfe\xff"), {CONTENT_WIDE_TEXT, "UTF-16BE"}},
    {BYTES("\xd0\xcf\x11\xe0"), {CONTENT_FOREIGN, OFFICE_DOCUMENT}},
    {BYTES("7z\xbc\xaf"), {CONTENT_FOREIGN, "a 7z archive; unpack it first"}},
    {BYTES("Rar!\x1a"), {CONTENT_FOREIGN, "a RAR archive; unpack it first"}},
    {BYTES("%PDF-"), {CONTENT_FOREIGN, "a PDF document, not text"}},
    {BYTES("\x89PNG"), {CONTENT_FOREIGN, "a PNG image, not text"}},
    {BYTES("\xff\xd8\xff"), {CONTENT_FOREIGN, "a JPEG image, not text"}},
    {BYTES("GIF8"), {CONTENT_FOREIGN, "a GIF image, not text"}},
    {BYTES("\177ELF"), {CONTENT_FOREIGN, "a binary program, not text"}},
    {BYTES("SQLite f"), {CONTENT_FOREIGN, "an SQLite database; export it as CSV"}},
    {BYTES("PAR1\x15"), {CONTENT_FOREIGN, "a Parquet table; export it as CSV"}},
    {BYTES("\x93NUMPY"), {CONTENT_FOREIGN, "a NumPy array; export it as CSV"}},
};

// Without a byte-order mark, UTF-16 shows by a zero in every other byte.
static bool alternates(span head, size_t zero_at) {
    for (size_t i = 0; i < SHORTEST_HEAD; i++)
        if (i >= head.size || (head.data[i] == 0) != (i % 2 == zero_at))
            return false;
    return true;
}

// Text may have colour codes, which start with ESC, and may end in Ctrl-Z.
static bool has_controls(span head) {
    unsigned char found = 0; // Not a bool, so that the loop is vectorised.
    for (size_t i = 0; i < head.size; i++) {
        unsigned char byte = (unsigned char)head.data[i];
        found |= (byte < '\t') | ((byte > '\r') & (byte < ' ') & (byte != 0x1a) & (byte != 0x1b));
    }
    return found;
}

bool is_enough_to_identify(span head) {
    return head.size >= SIGNATURE_SIZE ||
           (head.size >= SHORTEST_HEAD &&
            (line_starting(head.data, span_end(head)).size < head.size || has_controls(head)));
}

content_type identify_content(span head) {
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        span magic = signatures[i].magic;
        if (head.size >= magic.size && memcmp(head.data, magic.data, magic.size) == 0)
            return signatures[i].type;
    }
    if (alternates(head, 0) || alternates(head, 1))
        return (content_type){CONTENT_WIDE_TEXT, *head.data ? "UTF-16LE" : "UTF-16BE"};
    return (content_type){has_controls(head) ? CONTENT_BINARY : CONTENT_TEXT, NULL};
}
