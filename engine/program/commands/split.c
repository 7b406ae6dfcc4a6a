// Shards: records of any form as small tables that `rate` reads back without loss.
#include "jobs/selection.h"
#include "options/command.h"
#include "process/exit.h"
#include "tables/kinds.h"
#include "text/csv.h"
#include "text/figures.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
    settings common;
    const char *folder;
    uint64_t size;
    bool is_for_cluster, marks_commas;
    selection chosen;
    buffer header, row;
    size_t kept_count;
    output *shard;
    uint64_t shards, in_shard, records;
} splitting;

#define AT(member) .offset = offsetof(splitting, member)

static const option_row options[] = {
    {"output", 'o', "FOLDER", "Write 1.csv.gz, 2.csv.gz and so on there; it must be new or empty",
     set_text, AT(folder), FILLS_FOLDER},
    {"size", 0, "N", "Records in a shard (default: 1000000)", set_positive, AT(size)},
    {"for-cluster", .set = set_flag, AT(is_for_cluster)},
    {0},
};

// Shards left from another run would pass for this one's.
static void make_empty_folder(const char *path) {
    DIR *folder = mkdir(path, 0777) == 0 || errno == EEXIST ? opendir(path) : NULL;
    if (!folder)
        fail("%s: %s", path, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            fail("%s: the folder is not empty", path);
    closedir(folder);
}

// In a cluster, formulas get their apostrophe on the hosts, if at all.
static void append_field(const splitting *job, buffer *row, span field) {
    buffer_put(row, ',');
    csv_append_field(row, field, job->is_for_cluster ? 0 : table_guards(job->chosen.layout, false));
}

// Names stay as they were, so that `rate --keep` renames them as it would have done.
static void begin(void *context, const reader *input) {
    splitting *job = context;
    buffer_printf(&job->header, "puzzle%s", job->common.table.source ? ",file,line" : "");
    job->kept_count = reader_field_count(input);
    for (size_t i = 0; i < job->kept_count; i++)
        append_field(job, &job->header, span_of(reader_field_name(input, i)));
    job->marks_commas = job->is_for_cluster && job->kept_count > 0;
    buffer_printf(&job->header, job->marks_commas ? "," DECIMAL_COMMA_MARK "\n" : "\n");
}

static void next_shard(splitting *job) {
    if (job->shard)
        output_close(job->shard);
    job->in_shard = 0;
    scoped_buffer path = formatted("%s/%" PRIu64 ".csv.gz", job->folder, ++job->shards);
    job->shard = output_open(path.data, "csv");
    output_write(job->shard, buffer_span(&job->header));
}

static void write_record(splitting *job, const record_block *block, size_t index) {
    const record *entry = &block->records[index];
    // A reader learns a file's form from its first row, so that should hold a puzzle.
    if (!job->shard || (job->in_shard >= job->size && !entry->fault.kind))
        next_shard(job);
    job->row.size = 0;
    buffer_append(&job->row, entry->fault.kind
                                 ? span_of("malformed")
                                 : (span){block->puzzles[index].cells, GRADOKU_CELLS});
    if (job->common.table.source) {
        append_field(job, &job->row, span_of(record_file(block, entry->file)));
        buffer_printf(&job->row, ",%" PRIu64, entry->line);
    }
    for (size_t i = 0; i < job->kept_count; i++)
        append_field(job, &job->row, record_field(block, entry, i));
    if (job->marks_commas)
        append_field(job, &job->row,
                     span_of(record_allows_decimal_comma(block, entry) ? "yes" : ""));
    buffer_put(&job->row, '\n');
    output_write(job->shard, buffer_span(&job->row));
    job->in_shard++;
    job->records++;
}

static void write_block(void *context, batch *block, worker *self) {
    (void)self;
    FOR_EACH_KEPT_ROW(row, &block->rows)
        write_record(context, &block->input, row);
}

static int run(const command *self, int argc, char **argv) {
    static splitting job = {.size = 1000000};
    settings *common = parse_options(self, argc, argv, &job.common);
    if (!job.folder)
        fail_usage("name a folder for the shards with -o");
    selection_open(&job.chosen, common, &solved_table);
    selection_read_lists(&job.chosen);
    make_empty_folder(job.folder);

    scan_records(&(scan_plan){common, NULL, &job, begin, NULL, write_block, &job.chosen.query});
    if (job.shard)
        output_close(job.shard);
    if (job.is_for_cluster && count_unread() > 0) // For its --strict.
        printf("%s\n", grouped(count_unread()).text);
    if (!common->quiet) {
        selection_print(&job.chosen);
        say("wrote %s in %s", so_many(job.records, "record").text,
            so_many(job.shards, "shard").text);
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
              OPTIONS_UNIQUE | OPTIONS_IN,
    .options = options,
    .run = run,
};
