// Shards: records of any form as small tables that `rate` reads back without loss.
#include "grids/marks.h"
#include "jobs/selection.h"
#include "options/command.h"
#include "process/exit.h"
#include "text/csv.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char *folder;
static uint64_t size = 1000000;
static bool is_for_cluster;

static buffer header;
static size_t kept_count;
static output *shard;
static uint64_t shards, in_shard;

static const option_row options[] = {
    {"output", 'o', "FOLDER", "Write 1.csv.gz, 2.csv.gz and so on there; it must be new or empty",
     set_text, .into = &folder, FILLS_FOLDER},
    {"size", 0, "N", "Records in a shard (default: 1000000)", set_positive, .into = &size},
    {"for-cluster", .set = set_flag, .into = &is_for_cluster},
    {0},
};

// Shards left from another run would pass for this one's.
static void make_empty_folder(const char *path) {
    DIR *listing = mkdir(path, 0777) == 0 || errno == EEXIST ? opendir(path) : NULL;
    if (!listing)
        fail("%s: %s", path, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            fail("%s: the folder is not empty", path);
    closedir(listing);
}

// In a cluster, formulas get their apostrophe on the hosts, if at all.
static void append_field(buffer *row, span field) {
    buffer_put(row, ',');
    csv_append_field(row, field, is_for_cluster ? 0 : table_guards(chosen.layout, false));
}

// Names stay as they were, so that `rate --keep` renames them as it would have done.
static void begin(const reader *input) {
    buffer_printf(&header, "puzzle%s%s", common.table.marks ? ",marks" : "",
                  common.table.source ? ",file,line" : "");
    kept_count = reader_field_count(input);
    for (size_t i = 0; i < kept_count; i++)
        append_field(&header, span_of(reader_field_name(input, i)));
    buffer_printf(&header, is_for_cluster && kept_count > 0 ? "," DECIMAL_COMMA_MARK "\n" : "\n");
}

static void next_shard(void) {
    if (shard)
        output_close(shard);
    in_shard = 0;
    scoped_buffer path = formatted("%s/%" PRIu64 ".csv.gz", folder, ++shards);
    shard = output_open(path.data, "csv");
    output_write(shard, buffer_span(&header));
}

static void write_record(const record_block *block, size_t index) {
    static buffer row;
    const record *entry = &block->records[index];
    // A reader learns a file's form from its first row, so that should hold a puzzle.
    if (!shard || (in_shard >= size && !entry->fault.kind))
        next_shard();
    row.size = 0;
    buffer_append(&row, entry->fault.kind ? span_of("malformed")
                                          : (span){block->puzzles[index].cells, GRADOKU_CELLS});
    if (common.table.marks)
        buffer_put(&row, ',');
    if (common.table.marks && !entry->fault.kind)
        buffer_commit(&row, put_marks(buffer_reserve(&row, CANDIDATES), &block->ruled_out[index]));
    if (common.table.source) {
        append_field(&row, span_of(record_file(block, entry->file)));
        buffer_printf(&row, ",%" PRIu64, entry->line);
    }
    for (size_t i = 0; i < kept_count; i++)
        append_field(&row, record_field(block, entry, i));
    if (is_for_cluster && kept_count > 0)
        append_field(&row, span_of(record_allows_decimal_comma(block, entry) ? "yes" : ""));
    buffer_put(&row, '\n');
    output_write(shard, buffer_span(&row));
    in_shard++;
}

static void write_block(batch *block) {
    FOR_EACH_KEPT_ROW(row, &block->rows)
        write_record(&block->input, row);
}

static int run(void) {
    if (!folder)
        fail_usage("name a folder for the shards with -o");
    open_selection(&solved_table);
    read_lists();
    make_empty_folder(folder);

    scan_result scanned = scan_records((scan_plan){begin, &chosen.query, .finish = write_block});
    if (shard)
        output_close(shard);
    if (is_for_cluster && scanned.unread > 0) // For its --strict.
        printf("%s\n", grouped(scanned.unread).text);
    if (!common.quiet) {
        print_dropped();
        say("wrote %s in %s", so_many(scanned.counts.kept, "record").text,
            so_many(shards, "shard").text);
    }
    return EXIT_SUCCESS;
}

const command split_command = {
    .name = "split",
    .operands = "[FILE...]",
    .summary = "Cut inputs of any form into shards, to be rated apart",
    .details = "A shard is a CSV file with a row for each record. No FILE, or -, is standard\n"
               "input.\n",
    .common = OPTIONS_QUIET | OPTIONS_THREADS | OPTIONS_VARIANT | OPTIONS_INPUT | OPTIONS_KEEP |
              OPTIONS_UNIQUE | OPTIONS_IN | OPTIONS_MARKS,
    .options = options,
    .run = run,
};
