#include "output/paths.h"

#include "idioms.h"
#include "process/message.h"
#include "text/figures.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

void follow_links(buffer *path) {
    char link[PATH_MAX];
    for (int depth = 0; depth < MAX_LINKS; depth++) {
        ssize_t size = readlink(buffer_string(path), link, sizeof link);
        if (size <= 0)
            return;
        path->size = *link == '/' ? 0 : folder_length(path->data);
        buffer_append(path, (span){link, (size_t)size});
    }
}

int descriptor_named(const char *path, int standard) {
    static const char *const streams[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    if (!path || strcmp(path, "-") == 0)
        return standard;
    for (size_t i = 0; i < COUNT_OF(streams); i++)
        if (strcmp(path, streams[i]) == 0)
            return (int)i;
    span folder = {path, folder_length(path)};
    if (!span_equals(folder, span_of("/dev/fd/")) &&
        !span_equals(folder, span_of("/proc/self/fd/")))
        return -1;
    char *end;
    long number = strtol(span_end(folder), &end, 10);
    return is_digit(*span_end(folder)) && !*end && number <= INT_MAX ? (int)number : -1;
}

bool same_inode(const struct stat *one, const struct stat *other) {
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

// Each step takes the last name off the path. The limit ends a loop of links.
static void find_place(buffer *path, file_place *place, int steps_left) {
    if (stat(path->size > 0 ? buffer_string(path) : ".", &place->found) == 0 || steps_left == 0)
        return;
    follow_links(path);
    size_t folder = folder_length(buffer_string(path));
    scoped_buffer name = formatted("%s", path->data + folder);
    path->size = folder > 1 ? folder - 1 : folder;
    find_place(path, place, steps_left - 1);
    if (name.size > 0 && strcmp(name.data, ".") != 0)
        buffer_printf(&place->rest, "/%s", name.data);
}

file_place place_of(const char *path) {
    file_place place = {0};
    scoped_buffer copy = formatted("%s", path);
    find_place(&copy, &place, MAX_LINKS);
    return place;
}

// Endings, and the formats of ours that keep their promise. Bare puzzles are a table of one column,
// and the JSON of `explain` has an object on each line.
static const struct {
    const char *endings, *formats;
} promises[] = {
    {".csv", "csv, text"},
    {".tsv, .sdm", "text"},
    {".json", "json"},
    {".jsonl, .ndjson", "json, jsonl"},
    {".html, .htm", "html"},
    {".svg", "svg"},
    {".png, .jpg, .jpeg, .gif, .webp, .bmp, .tif, .tiff, .pdf, .ps, .eps, .epub, .tex, .rtf, "
     ".doc, .docx, .odt, .pptx, .xls, .xlsx, .ods, .xml, .opensudoku, .yaml, .yml, .toml, .npy, "
     ".npz, .pkl, .pickle, .pt, .pth, .safetensors, .mat, .rds, .h5, .hdf5, .parquet, .arrow, "
     ".feather, .orc, .avro, .tfrecord, .db, .sqlite, .sqlite3, .duckdb, .zip, .tar, .tgz, .7z, "
     ".rar, .gz, .gzip, .bgz, .zst, .zstd, .xz, .lzma, .bz2, .lz4, .br",
     ""},
};

static span ending_of(span name) {
    size_t size = name.size;
    while (size > 0 && name.data[--size] != '.')
        continue;
    return span_between(name.data + size, span_end(name));
}

bool has_gzip_ending(const char *path) {
    return span_equals(ending_of(span_of(path)), span_of(".gz"));
}

static bool is_listed(span word, const char *list) {
    for (span rest = span_of(list); rest.data;) {
        span item = span_take_item(&rest);
        if (item.size == word.size && strncasecmp(item.data, word.data, word.size) == 0)
            return true;
    }
    return false;
}

void warn_of_misleading_name(const char *path, const char *format) {
    if (!path)
        return;
    span ending = ending_of(span_of(path));
    if (has_gzip_ending(path))
        ending = ending_of(span_between(path, ending.data));
    for (size_t i = 0; i < COUNT_OF(promises); i++)
        if (is_listed(ending, promises[i].endings) &&
            !is_listed(span_of(format), promises[i].formats))
            say("warning: %s will hold %s; a name sets no format, and only .gz compresses", path,
                format);
}
