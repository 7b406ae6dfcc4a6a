#include "cluster/cluster.h"

#include "gzip/bgzf.h"
#include "input/source.h"
#include "output/output.h"
#include "process/exit.h"
#include "text/figures.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static char piece[1 << 18];

// Copies blocked gzip as it is, but without its end mark: with that, a copy of the output that is
// cut there would look whole. False if the file has no such end.
static bool copy_blocks(const char *path, output *out) {
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    off_t left = fseeko(file, -(off_t)bgzf_end_mark.size, SEEK_END) == 0 ? ftello(file) : -1;
    bool is_marked = span_equals((span){piece, fread(piece, 1, sizeof piece, file)}, bgzf_end_mark);
    is_marked &= fseeko(file, 0, SEEK_SET) == 0;
    for (size_t size; is_marked && left > 0; left -= (off_t)size) {
        if (!(size =
                  fread(piece, 1, left < (off_t)sizeof piece ? (size_t)left : sizeof piece, file)))
            fail("cannot read %s", path);
        output_write_packed(out, (span){piece, size});
    }
    fclose(file);
    return is_marked;
}

static void copy_text(const char *path, output *out) {
    source *rows = source_open_gzip(path);
    for (ptrdiff_t size; (size = source_read(rows, piece, sizeof piece)) != STREAM_END;) {
        if (size < 0)
            fail("%s: %s", path, source_error(rows));
        output_write(out, (span){piece, (size_t)size});
    }
    source_close(rows);
}

int merge_cluster(const char *folder, uint64_t shards, const char *path, const char *summary_path) {
    // The plan has warned of their names.
    output *out = output_open(path, NULL), *summary = open_side_file(summary_path, NULL);
    for (size_t size; (size = fread(piece, 1, sizeof piece, stdin)) > 0;)
        output_write(out, (span){piece, size});
    for (uint64_t shard = 1; shard <= shards; shard++) {
        scoped_buffer name = formatted("%s/%" PRIu64 ".gz", folder, shard);
        if (!output_is_gzip(out) || !copy_blocks(name.data, out))
            copy_text(name.data, out);
    }
    output_close(out);
    if (summary) {
        scoped_buffer name = formatted("%s/summary.gz", folder);
        copy_text(name.data, summary);
        output_close(summary);
    }
    return EXIT_SUCCESS;
}
