#include "input/source.h"

#include "input/archive.h"
#include "input/gunzip.h"
#include "input/recode.h"
#include "input/signatures.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { IDLE_MILLISECONDS = 20, HURRIED_MILLISECONDS = 1 };
enum { MAX_LAYERS = 6, PIPE_SIZE = 1 << 20, FEWEST_PASTED = 40 };

typedef struct {
    stream base;
    int descriptor; // Negative for bytes in memory.
    bool may_idle, is_hurried;
    span bytes;
    uint64_t position;
} file_stream;

struct source {
    buffer name, error;
    size_t path_size;
    file_stream *file;
    stream *top, *archive;
    bool is_unpacked; // libarchive has found nothing more to take off.
    bool identified;
};

static ptrdiff_t read_file(stream *base, char *out, size_t room) {
    file_stream *self = (file_stream *)base;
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
    file_stream *self = (file_stream *)base;
    size_t left = self->bytes.size - (size_t)self->position, size = left < room ? left : room;
    memcpy(out, self->bytes.data + self->position, size);
    self->position += size;
    return (ptrdiff_t)size;
}

source *source_of_bytes(const char *name, span bytes) {
    source *input = allocate_zeroed(1, sizeof *input);
    buffer_printf(&input->name, "%s", name);
    input->path_size = input->name.size;
    input->file = stream_new(sizeof(file_stream), NULL, read_memory);
    input->file->descriptor = -1;
    input->file->bytes = bytes;
    input->top = &input->file->base;
    input->top->error = &input->error;
    return input;
}

// It may be a puzzle that was not pasted whole.
static void fail_to_open(source *input, const char *path) {
    size_t length = strlen(path);
    if (errno == ENOENT && length >= FEWEST_PASTED && strspn(path, ".0123456789") == length)
        stream_fail(input->top, "there is no such file, and a puzzle has 81 cells, not %zu",
                    length);
    else
        stream_fail(input->top, "%s", strerror(errno));
}

source *source_open(const char *path) {
    source *input = source_of_bytes(path, span_of(""));
    file_stream *file = input->file;
    file->base.read = read_file;
    file->descriptor =
        strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    struct stat status;
    if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0)
        fail_to_open(input, path);
    else if (S_ISDIR(status.st_mode))
        stream_fail(input->top, "this is a directory; name the files in it");
    else
        file->may_idle = !S_ISREG(status.st_mode);
#ifdef F_SETPIPE_SZ
    if (file->may_idle) // Lets the writer run a few blocks ahead. A refusal does no harm.
        fcntl(file->descriptor, F_SETPIPE_SZ, PIPE_SIZE);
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
    if (input->file->descriptor >= 0)
        close(input->file->descriptor);
    while (input->top)
        input->top = stream_close(input->top);
    buffer_free(&input->error);
    buffer_free(&input->name);
    free(input);
}

static bool name_member(source *input, const char *member) {
    input->name.size = input->path_size;
    buffer_printf(&input->name, "%s%s", member ? "/" : "", member ? member : "");
    return member;
}

static void unpack(source *input) {
    const file_stream *file = input->file;
    bool is_plain_file = input->top == &file->base && !file->may_idle;
    const char *member;
    input->top = archive_stream(input->top, is_plain_file ? file->descriptor : -1, &member);
    if (!archive_holds_files(input->top)) {
        input->is_unpacked = !archive_is_compressed(input->top);
    } else if (input->archive) {
        stream_fail(input->top, "this is an archive within an archive; unpack the outer one first");
    } else {
        input->archive = input->top;
        if (!name_member(input, member))
            stream_fail(input->top, "this archive has no files in it");
    }
}

static void unwrap(source *input, span head) {
    content_type type = identify_content(head);
    int layers = 0;
    for (const stream *layer = input->top; layer; layer = layer->below)
        layers++;
    if (type.kind == CONTENT_TEXT || input->is_unpacked) {
        if (span_starts_with(head, "\xef\xbb\xbf"))
            stream_use(input->top, head.data + 3);
        input->identified = true;
    } else if (type.kind == CONTENT_FOREIGN) {
        stream_fail(input->top, "this is %s", type.name);
    } else if (layers > MAX_LAYERS) {
        stream_fail(input->top, "it is packed more than %d times over", MAX_LAYERS);
    } else if (type.kind == CONTENT_WIDE_TEXT) {
        input->top = recode_stream(input->top, type.name);
    } else if (type.kind == CONTENT_GZIP) {
        input->top = gunzip_stream(input->top);
    } else {
        unpack(input);
    }
}

// Adds a layer for each wrapping that the first bytes reveal.
static ptrdiff_t identify(source *input) {
    while (!input->identified && input->error.size == 0) {
        span head = stream_ahead(input->top);
        if (input->top->ended || is_enough_to_identify(head))
            unwrap(input, head);
        else if (stream_more(input->top, SIGNATURE_SIZE) == STREAM_IDLE)
            return STREAM_IDLE;
    }
    return input->identified ? 0 : STREAM_FAILED;
}

bool source_next_file(source *input) {
    if (!input->archive)
        return false;
    while (input->top != input->archive)
        input->top = stream_close(input->top);
    input->identified = input->is_unpacked = false;
    return name_member(input, archive_next_member(input->archive)) || input->error.size > 0;
}

bool source_is_link(const source *input) {
    return input->archive && archive_is_at_link(input->archive);
}

ptrdiff_t source_read(source *input, char *out, size_t room) {
    ptrdiff_t result = identify(input);
    return result < 0 ? result : stream_read(input->top, out, room);
}

void source_hurry(source *input, bool is_hurried) {
    input->file->is_hurried = is_hurried;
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

const char *source_name(const source *input) {
    return input->name.data;
}

const char *source_error(source *input) {
    return buffer_string(&input->error);
}

uint64_t source_position(const source *input) {
    if (input->archive && !input->file->may_idle && input->file->descriptor >= 0)
        return (uint64_t)lseek(input->file->descriptor, 0, SEEK_CUR); // libarchive may move it.
    return input->file->position - stream_ahead(&input->file->base).size;
}
