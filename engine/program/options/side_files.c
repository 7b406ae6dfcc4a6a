#include "options/side_files.h"

#include "idioms.h"
#include "process/message.h"

// What a name's ending promises, and the formats of ours that keep the promise. Bare puzzles are a
// table of one column, and the JSON of `explain` has an object on each line.
static const struct {
    const char *ending, *formats[2];
} promises[] = {
    {".csv", {"csv", "text"}},
    {".tsv", {"text"}},
    {".sdm", {"text"}},
    {".json", {"json"}},
    {".jsonl", {"json", "jsonl"}},
    {".ndjson", {"json", "jsonl"}},
    {".html", {"html"}},
    {".htm", {"html"}},
    {".pdf", {0}},
    {".xlsx", {0}},
    {".parquet", {0}},
    {".zip", {0}},
    {".zst", {0}},
    {".xz", {0}},
    {".bz2", {0}},
};

static span ending_of(span name) {
    const char *dot = memrchr(name.data, '.', name.size);
    return span_between(dot ? dot : span_end(name), span_end(name));
}

void warn_of_misleading_name(const char *path, const char *format) {
    span name = span_of(path ? path : ""), ending = ending_of(name);
    if (span_equals(ending, span_of(".gz")))
        ending = ending_of(span_between(name.data, ending.data));
    for (size_t i = 0; i < COUNT_OF(promises); i++) {
        bool is_kept = false;
        for (size_t k = 0; k < COUNT_OF(promises[i].formats) && promises[i].formats[k]; k++)
            is_kept |= strcmp(format, promises[i].formats[k]) == 0;
        if (span_is_word(ending, promises[i].ending) && !is_kept)
            say("warning: %s will hold %s; a name sets no format, and only .gz compresses", path,
                format);
    }
}

output *open_side_file(const char *path) {
    return path ? output_open(path) : NULL;
}

void finish_file(output *out, buffer *text) {
    output_write(out, buffer_span(text));
    output_close(out);
    buffer_free(text);
}
