#include "input/source.h"

#include "idioms.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum { IDLE_MILLISECONDS = 20, HURRIED_MILLISECONDS = 1 };
enum { MAX_LAYERS = 6, PIPE_SIZE = 1 << 20, FEWEST_PASTED = 40 };

// What a file is shows in its first line, or in so many bytes.
enum { SHORTEST_HEAD = 8, LONGEST_HEAD = 512 };

struct source {
    stream file;    // The lowest layer. Closing it frees the source.
    int descriptor; // Negative for `bytes` in memory.
    span bytes;
    bool may_idle;
    bool is_hurried; // The last read gave text, so the caller has work in hand.
    uint64_t position;
    const char *path;
    buffer name, error;
    stream *top;
    archive_layer *archive;
    bool is_unpacked; // libarchive has found nothing more to take off.
    bool identified;
};

static ptrdiff_t read_file(stream *base, char *out, size_t room) {
    source *self = (source *)base;
    struct pollfd wanted = {.fd = self->descriptor, .events = POLLIN};
    int patience = self->is_hurried ? HURRIED_MILLISECONDS : IDLE_MILLISECONDS;
    if (self->may_idle && poll(&wanted, 1, patience) <= 0)
        return STREAM_IDLE;
    ssize_t size = read(self->descriptor, out, room);
    if (size < 0 && (errno == EINTR || errno == EAGAIN))
        return STREAM_IDLE;
    if (size < 0)
        return stream_fail(base, "%s", strerror(errno));
    self->position += (size_t)size;
    return size;
}

static ptrdiff_t read_memory(stream *base, char *out, size_t room) {
    source *self = (source *)base;
    size_t size = MIN(self->bytes.size - (size_t)self->position, room);
    memcpy(out, self->bytes.data + self->position, size);
    self->position += size;
    return (ptrdiff_t)size;
}

source *source_of_bytes(const char *name, span bytes) {
    source *input = allocate_zeroed(1, sizeof *input);
    *input = (source){{read_memory, .error = &input->error}, -1, bytes, .path = name};
    input->top = &input->file;
    return input;
}

source *source_open(const char *path) {
    source *input = source_of_bytes(path, span_of(""));
    input->file.read = read_file;
    input->descriptor =
        strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    size_t length = strlen(path);
    bool may_be_cut_puzzle = length >= FEWEST_PASTED && strspn(path, ".0123456789") == length;
    struct stat status;
    if (input->descriptor < 0 && errno == ENOENT && may_be_cut_puzzle)
        stream_fail(input->top, "there is no such file, and a puzzle has 81 cells, not %zu",
                    length);
    else if (input->descriptor < 0 || fstat(input->descriptor, &status) != 0)
        stream_fail(input->top, "%s", strerror(errno));
    else if (S_ISDIR(status.st_mode))
        stream_fail(input->top, "this is a directory; name the files in it");
    else
        input->may_idle = !S_ISREG(status.st_mode);
#ifdef F_SETPIPE_SZ
    if (input->may_idle) // Lets the writer run a few blocks ahead. A refusal does no harm.
        fcntl(input->descriptor, F_SETPIPE_SZ, PIPE_SIZE);
#endif
    return input;
}

source *source_open_gzip(const char *path) {
    source *input = source_open(path);
    input->top = gunzip_stream(input->top);
    input->identified = true;
    return input;
}

void source_close(source *input) {
    if (!input)
        return;
    if (input->descriptor >= 0)
        close(input->descriptor);
    buffer_free(&input->error);
    buffer_free(&input->name);
    for (stream *layer = input->top; layer;)
        layer = stream_close(layer);
}

static void unpack(source *input) {
    bool is_plain_file = input->top == &input->file && !input->may_idle;
    archive_layer *layer = archive_stream(input->top, is_plain_file ? input->descriptor : -1);
    input->top = &layer->base;
    if (!layer->holds_files)
        input->is_unpacked = !layer->is_compressed;
    else if (input->archive)
        stream_fail(input->top, "this is an archive within an archive; unpack the outer one first");
    else if (layer->member)
        input->archive = layer;
    else
        stream_fail(input->top, "this archive has no files in it");
}

// What to call a file that holds no text for us; or null.
static const char *foreign_kind(span head) {
    static const struct {
        const char *magic, *name;
    } kinds[] = {
        {"\xd0\xcf\x11\xe0", OFFICE_DOCUMENT},
        {"7z\xbc\xaf", "a 7z archive; unpack it first"},
        {"Rar!\x1a", "a RAR archive; unpack it first"},
        {"%PDF-", "a PDF document, not text"},
        {"\x89PNG", "a PNG image, not text"},
        {"\xff\xd8\xff", "a JPEG image, not text"},
        {"GIF8", "a GIF image, not text"},
        {"\177ELF", "a binary program, not text"},
        {"SQLite f", "an SQLite database; export it as CSV"},
        {"PAR1\x15", "a Parquet table; export it as CSV"},
        {"\x93NUMPY", "a NumPy array; export it as CSV"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (span_starts_with(head, kinds[i].magic))
            return kinds[i].name;
    return NULL;
}

// Without a byte-order mark, UTF-16 shows by a zero in every other byte.
static bool alternates(span head, size_t zero_at) {
    for (size_t i = 0; i < SHORTEST_HEAD; i++)
        if (i >= head.size || (head.data[i] == 0) != (i % 2 == zero_at))
            return false;
    return true;
}

// The encoding of text in UTF-16 or UTF-32; or null.
static const char *wide_encoding(span head) {
    if (head.size >= 4 && !memcmp(head.data, *head.data ? "\xff\xfe\0\0" : "\0\0\xfe\xff", 4))
        return *head.data ? "UTF-32LE" : "UTF-32BE";
    if (span_starts_with(head, "\xff\xfe") || alternates(head, 1))
        return "UTF-16LE";
    return span_starts_with(head, "\xfe\xff") || alternates(head, 0) ? "UTF-16BE" : NULL;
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

static bool is_enough_to_identify(span head) {
    return head.size >= LONGEST_HEAD ||
           (head.size >= SHORTEST_HEAD &&
            (line_starting(head.data, span_end(head)).size < head.size || has_controls(head)));
}

static void unwrap(source *input, span head) {
    const char *foreign = foreign_kind(head), *encoding = wide_encoding(head);
    bool is_gzip = span_starts_with(head, "\x1f\x8b");
    if (input->is_unpacked || !(foreign || encoding || is_gzip || has_controls(head))) {
        if (span_starts_with(head, "\xef\xbb\xbf"))
            stream_use(input->top, head.data + 3);
        input->identified = true;
    } else if (foreign) {
        stream_fail(input->top, "this is %s", foreign);
    } else if (input->top->depth >= MAX_LAYERS) {
        stream_fail(input->top, "it is packed more than %d times over", MAX_LAYERS);
    } else if (encoding) {
        input->top = recode_stream(input->top, encoding);
    } else if (is_gzip) {
        input->top = gunzip_stream(input->top);
    } else {
        unpack(input);
    }
}

ptrdiff_t source_read(source *input, char *out, size_t room) {
    // First, this adds a layer for each wrapping that the first bytes reveal.
    while (!input->identified && input->error.size == 0) {
        span head = stream_ahead(input->top);
        if (input->top->ended || is_enough_to_identify(head))
            unwrap(input, head);
        else if (stream_more(input->top, LONGEST_HEAD) == STREAM_IDLE)
            return STREAM_IDLE;
    }
    ptrdiff_t size = input->identified ? stream_read(input->top, out, room) : STREAM_FAILED;
    input->is_hurried = size > 0;
    return size;
}

bool source_next_file(source *input) {
    if (!input->archive)
        return false;
    while (input->top != &input->archive->base)
        input->top = stream_close(input->top);
    input->identified = input->is_unpacked = false;
    archive_next_member(input->archive);
    return input->archive->member || input->error.size > 0;
}

bool source_is_link(const source *input) {
    return input->archive && input->archive->is_at_link;
}

bool source_read_all(source *input, buffer *text, size_t limit) {
    enum { STEP = 1 << 16 };
    for (size_t start = text->size; text->size - start <= limit;) {
        ptrdiff_t size = source_read(input, buffer_reserve(text, STEP), STEP);
        if (size == STREAM_END || size == STREAM_FAILED)
            return size == STREAM_END;
        text->size += size > 0 ? (size_t)size : 0;
    }
    stream_fail(input->top, "it is longer than %zu bytes", limit);
    return false;
}

const char *source_name(source *input) {
    if (!input->archive || !input->archive->member)
        return input->path;
    input->name.size = 0;
    buffer_printf(&input->name, "%s/%s", input->path, input->archive->member);
    return input->name.data;
}

const char *source_error(source *input) {
    return buffer_string(&input->error);
}

uint64_t source_position(const source *input) {
    if (input->archive && !input->may_idle && input->descriptor >= 0)
        return (uint64_t)lseek(input->descriptor, 0, SEEK_CUR); // libarchive may move it.
    return input->position - stream_ahead(&input->file).size;
}
