#include "output/endings.h"

#include "idioms.h"
#include "process/message.h"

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
    {".svg, .png, .jpg, .jpeg, .gif, .webp, .bmp, .tif, .tiff, .pdf, .ps, .eps, .epub, .tex, .rtf, "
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
