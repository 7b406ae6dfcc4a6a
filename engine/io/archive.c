#include "io/archive.h"

#include "io/exit.h"

#include <archive.h>
#include <archive_entry.h>

enum { READ_SIZE = 1 << 16 };

typedef struct {
    stream base;
    struct archive *archive;
    bool has_members;
    char input[READ_SIZE];
} unpacker;

static ptrdiff_t report(unpacker *self) {
    const char *cause = archive_error_string(self->archive);
    return stream_fail(&self->base, "it cannot be unpacked: %s",
                       cause ? cause : "it is damaged or cut short");
}

static la_ssize_t feed(struct archive *archive, void *context, const void **bytes) {
    (void)archive;
    unpacker *self = context;
    ptrdiff_t size;
    do
        size = stream_read(self->base.below, self->input, sizeof self->input);
    while (size == STREAM_IDLE);
    *bytes = self->input;
    return size < 0 ? ARCHIVE_FATAL : size;
}

// A wrong checksum is only a warning to libarchive.
static ptrdiff_t read_member(stream *base, char *out, size_t room) {
    unpacker *self = (unpacker *)base;
    la_ssize_t size = archive_read_data(self->archive, out, room);
    return size < 0 ? report(self) : size;
}

static void release(stream *base) {
    archive_read_free(((unpacker *)base)->archive);
}

stream *archive_stream(stream *below, content_kind kind) {
    static int (*const supports[CONTENT_FOREIGN])(struct archive *) = {
        [CONTENT_XZ] = archive_read_support_filter_xz,
        [CONTENT_ZSTD] = archive_read_support_filter_zstd,
        [CONTENT_BZIP2] = archive_read_support_filter_bzip2,
        [CONTENT_ZIP] = archive_read_support_format_zip_streamable,
        [CONTENT_TAR] = archive_read_support_format_tar,
    };
    unpacker *self = stream_new(sizeof *self, below, read_member);
    self->base.release = release;
    self->has_members = kind == CONTENT_ZIP || kind == CONTENT_TAR;
    self->archive = archive_read_new();
    if (!self->archive)
        fail("out of memory");
    supports[kind](self->archive);
    if (!self->has_members) {
        archive_read_support_format_raw(self->archive);
        archive_read_support_format_empty(self->archive);
    }
    if (archive_read_open(self->archive, self, NULL, feed, NULL) != ARCHIVE_OK)
        report(self);
    else if (!self->has_members && archive_filter_count(self->archive) < 2)
        stream_fail(&self->base, "it cannot be unpacked: its header is damaged");
    return &self->base;
}

// Such as .DS_Store, and the ._ files in which macOS keeps attributes.
static bool is_hidden(const char *path) {
    const char *slash = strrchr(path, '/');
    return *(slash ? slash + 1 : path) == '.';
}

const char *archive_next_member(stream *layer) {
    unpacker *self = (unpacker *)layer;
    layer->ended = true;
    layer->ahead.size = layer->ahead_used = 0;
    for (struct archive_entry *entry; layer->error->size == 0;) {
        // A warning here is about a name that the locale cannot spell.
        int status = archive_read_next_header(self->archive, &entry);
        if (status == ARCHIVE_EOF) {
            // The layer below checks its data only when that ends.
            while (feed(NULL, self, &(const void *){0}) > 0)
                continue;
            break;
        }
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
            report(self);
            break;
        }
        const char *name = archive_entry_pathname(entry);
        name = !self->has_members ? "" : name ? name : "?";
        if (office_document(span_of(name))) {
            stream_fail(layer, "this is %s", office_document(span_of(name)));
        } else if (archive_entry_filetype(entry) == AE_IFREG && !is_hidden(name)) {
            layer->ended = false;
            return name;
        }
    }
    return NULL;
}
