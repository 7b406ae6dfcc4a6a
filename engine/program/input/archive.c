// zip, tar, xz, zstd and bzip2, through libarchive. Never gzip, whose checksum it does not check.
#include "input/stream.h"
#include "process/exit.h"
#include "text/figures.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 16, TAR_BLOCK = 512 };

typedef struct {
    archive_layer layer;
    struct archive *archive;
    struct archive_entry *entry; // Of the member being read. Null at the end.
    locale_t utf8;               // libarchive spells names as the locale does.
    bool is_zip;
    FILE *copy; // Of a zip file that did not come from a plain file.
    int64_t bytes_fed;
    char input[READ_SIZE];
} unpacker;

static ptrdiff_t report(unpacker *self, const char *cause) {
    cause = cause ? cause : "it is damaged or cut short";
    return stream_fail(&self->layer.base, "it cannot be unpacked: %.*s", (int)strcspn(cause, "\n"),
                       cause);
}

static la_ssize_t feed(struct archive *archive, void *context, const void **bytes) {
    (void)archive;
    unpacker *self = context;
    ptrdiff_t size;
    do
        size = stream_read(self->layer.base.below, self->input, sizeof self->input);
    while (size == STREAM_IDLE);
    *bytes = self->input;
    self->bytes_fed += size > 0 ? size : 0;
    return size < 0 ? ARCHIVE_FATAL : size;
}

static bool is_tar(const unpacker *self) {
    return (archive_format(self->archive) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR;
}

// libarchive ends quietly at bytes that start no further bzip2 stream, and where a tar file stops
// without its closing blocks. Either way, data is missing.
static void check_end(unpacker *self) {
    struct archive *archive = self->archive;
    if (feed(archive, self, &(const void *){0}) > 0 ||
        archive_filter_bytes(archive, -1) < self->bytes_fed ||
        (is_tar(self) &&
         archive_filter_bytes(archive, 0) < archive_read_header_position(archive) + TAR_BLOCK))
        report(self, NULL);
}

// Returns the member's name; or null, at the end or after a failure.
static const char *next_entry(unpacker *self) {
    locale_t usual = uselocale(self->utf8);
    int status = archive_read_next_header(self->archive, &self->entry);
    bool found = status == ARCHIVE_OK || status == ARCHIVE_WARN;
    const char *name = found ? archive_entry_pathname(self->entry) : NULL;
    uselocale(usual);
    // A warning is about a name that cannot be spelt, or a zip member at odds with the directory.
    if (found && !(status == ARCHIVE_WARN && name && self->is_zip))
        return name ? name : "?";
    if (status != ARCHIVE_EOF)
        report(self, archive_error_string(self->archive));
    else if (!self->is_zip)
        check_end(self);
    self->entry = NULL;
    return NULL;
}

// A wrong checksum is only a warning to libarchive, and a failure here.
static ptrdiff_t read_member(stream *base, char *out, size_t room) {
    unpacker *self = (unpacker *)base;
    la_ssize_t size = self->entry ? archive_read_data(self->archive, out, room) : 0;
    if (size < 0)
        return report(self, archive_error_string(self->archive));
    if (size == 0 && !self->layer.holds_files)
        check_end(self);
    return base->error->size > 0 ? STREAM_FAILED : size;
}

static void release(stream *base) {
    unpacker *self = (unpacker *)base;
    archive_read_free(self->archive);
    if (self->utf8)
        freelocale(self->utf8);
    if (self->copy)
        fclose(self->copy);
}

static struct archive *new_archive(unpacker *self) {
    archive_read_free(self->archive);
    self->archive = archive_read_new();
    if (!self->archive)
        fail("out of memory");
    return self->archive;
}

// Not by tmpfile(), which takes no notice of TMPDIR.
static int copy_to_file(unpacker *self) {
    const char *folder = getenv("TMPDIR");
    scoped_buffer path = formatted("%s/gradoku-XXXXXX", folder && *folder ? folder : P_tmpdir);
    int descriptor = mkstemp(path.data);
    if (descriptor >= 0)
        unlink(path.data);
    bool copied = descriptor >= 0 && (self->copy = fdopen(descriptor, "w+"));
    const void *bytes;
    for (la_ssize_t size; copied && (size = feed(NULL, self, &bytes)) > 0;)
        copied = fwrite(bytes, (size_t)size, 1, self->copy) == 1;
    if (copied && fflush(self->copy) == 0)
        return descriptor;
    return (int)stream_fail(&self->layer.base, "it cannot be copied to a temporary file: %s",
                            strerror(errno));
}

static const char *first_zip_entry(unpacker *self, int descriptor) {
    archive_read_support_format_zip_seekable(new_archive(self));
    if (lseek(descriptor, 0, SEEK_SET) == 0 &&
        archive_read_open_fd(self->archive, descriptor, READ_SIZE) == ARCHIVE_OK)
        return next_entry(self);
    report(self, "the zip file has no directory at its end, so it is cut short, damaged or empty");
    return NULL;
}

// libarchive passes over a member that a damaged directory puts in the place of another. The last
// bytes of a zip file, unless it has a comment, say how many there are.
static bool lacks_members(int descriptor, size_t found) {
    unsigned char end[22];
    struct stat file;
    if (fstat(descriptor, &file) != 0 ||
        pread(descriptor, end, sizeof end, file.st_size - (off_t)sizeof end) != sizeof end)
        return false;
    size_t listed = end[10] + 256U * end[11];
    return memcmp(end, "PK\5\6", 4) == 0 && listed != UINT16_MAX && found < listed;
}

// Office documents are zip files too, and list their parts in one of these members.
static const char *open_zip(unpacker *self, int descriptor) {
    if (descriptor < 0)
        descriptor = copy_to_file(self);
    size_t count = 0;
    for (const char *name = first_zip_entry(self, descriptor); name;
         name = next_entry(self), count++)
        if (!strcmp(name, "[Content_Types].xml") || !strcmp(name, "META-INF/manifest.xml"))
            stream_fail(&self->layer.base, "this is " OFFICE_DOCUMENT);
    if (lacks_members(descriptor, count))
        report(self, NULL);
    return self->layer.base.error->size > 0 ? NULL : first_zip_entry(self, descriptor);
}

static const char *open_stream(unpacker *self) {
    struct archive *archive = new_archive(self);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_zstd(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_raw(archive);
    archive_read_support_format_empty(archive);
    // This makes it read a tar file to the very end, where any compression has its checksum.
    archive_read_set_options(archive, "tar:read_concatenated_archives");
    if (archive_read_open(archive, self, NULL, feed, NULL) == ARCHIVE_OK)
        return next_entry(self);
    report(self, archive_error_string(archive));
    return NULL;
}

// Such as .DS_Store, anything under .git, the ._ files of macOS, and Windows' thumbnails.
static bool is_hidden(const char *path) {
    for (const char *part = path; *part; part += strcspn(part, "/"), part += *part == '/')
        if ((*part == '.' && part[strspn(part, ".")] != '/') || strcmp(part, "Thumbs.db") == 0)
            return true;
    return false;
}

static bool is_link(struct archive_entry *entry) {
    return archive_entry_filetype(entry) == AE_IFLNK ||
           (archive_entry_hardlink(entry) && archive_entry_size(entry) == 0);
}

// No checksum covers a zip member's type, so anything with data in it counts.
static bool is_file(struct archive_entry *entry) {
    return archive_entry_filetype(entry) == AE_IFREG || archive_entry_size(entry) > 0 ||
           is_link(entry);
}

// Goes on from the member of this name to the first that is a file and not hidden.
static void find_file(unpacker *self, const char *name) {
    while (name && (!is_file(self->entry) || is_hidden(name)))
        name = next_entry(self);
    self->layer.member = name;
    self->layer.is_at_link = name && is_link(self->entry);
    self->layer.base.ended = !name || self->layer.is_at_link;
    self->layer.base.ahead.size = self->layer.base.ahead_used = 0;
}

archive_layer *archive_stream(stream *below, int descriptor) {
    unpacker *self = stream_new(sizeof *self, below, read_member, release);
    self->utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    span head = stream_ahead(below);
    self->is_zip = span_starts_with(head, "PK\3\4") || span_starts_with(head, "PK\5\6");
    const char *name = self->is_zip ? open_zip(self, descriptor) : open_stream(self);
    self->layer.holds_files = self->is_zip || is_tar(self);
    self->layer.is_compressed = archive_filter_count(self->archive) > 1;
    if (self->layer.holds_files)
        find_file(self, name);
    return &self->layer;
}

void archive_next_member(archive_layer *layer) {
    unpacker *self = (unpacker *)layer;
    find_file(self, self->entry ? next_entry(self) : NULL);
}
