#include "cluster/cluster.h"

#include "jobs/selection.h"
#include "options/order_options.h"
#include "output/paths.h"
#include "process/exit.h"
#include "statistics/statistics.h"
#include "text/order_text.h"

#include <errno.h>
#include <stdlib.h>

static uint64_t shard; // Zero unless just that one is to be rated.
static buffer plan;

// The script's other options reach it as they were typed, and are stored only to be checked.
static union {
    const char *text;
    uint64_t number;
} unused;

#define INTO(target) .into = &(target), .sharded = BY_SCRIPT

static const option_row options[] = {
    {"host", 0, "HOST",
     "Rate there, by ssh (repeatable). HOST is [USER@]NAME or ssh://[USER@]NAME:PORT, and : is "
     "this machine, the default.",
     set_text, INTO(unused)},
    {"hosts", 0, "FILE", "Hosts, one a line", set_text, INTO(unused), .flags = READS_FILE},
    {"ssh-config", 0, "FILE", "For ssh, in place of ~/.ssh/config", set_text, INTO(unused),
     .flags = READS_FILE},
    {"program", 0, "PATH", "Where gradoku is on the hosts (default: on their PATH)", set_text,
     INTO(unused)},
    {"shard-size", 0, "N", "Records in a shard (default: 1000000)", set_positive, INTO(unused)},
    {"work", 0, "FOLDER", "Keep the job's state there (default: OUTPUT.work)", set_text,
     INTO(unused)},
    {"prepare", 0, NULL, "Only make the shards, and print their number", set_flag, INTO(unused)},
    {"shard", 0, "N", "Only rate that shard of a prepared --work, on this machine", set_positive,
     INTO(shard)},
    {0},
};

// Appends a word to one of the script's arrays.
static void put(const char *array, const char *word) {
    for (; *array; array++)
        buffer_put(&plan, *array == '-' ? '_' : *array);
    buffer_printf(&plan, "+=('");
    for (; *word; word++)
        buffer_append(&plan, *word == '\'' ? span_of("'\\''") : (span){word, 1});
    buffer_printf(&plan, "')\n");
}

// A resumed job knows the files that it splits by their size and time.
static void require_regular_file(const char *path) {
    struct stat file;
    bool is_stream = strcmp(path, "-") == 0;
    if (!is_stream && stat(path, &file) != 0)
        fail("%s: %s", path, strerror(errno));
    if (is_stream || !S_ISREG(file.st_mode))
        fail("%s: not a regular file, which a job needs in order to resume", path);
}

static void put_option(unsigned sharded, const char *word) {
    if (sharded & BY_SPLIT)
        put("for_split", word);
    if (sharded & BY_HOSTS)
        put("for_hosts", word);
    if (sharded & (BY_SPLIT | BY_HOSTS | AS_TUNING))
        put(sharded & AS_TUNING ? "tuning" : "shaping", word);
}

static void hear(const option_row *option, const char *value) {
    if (!option->sharded)
        fail_usage("--%s cannot be sharded%s%s", option->name, option->why_unsharded ? "; " : "",
                   option->why_unsharded ? option->why_unsharded : "");
    common.table.isa = GRADOKU_ISA_AUTO; // Only the hosts need have the one that is asked for.
    if (option->flags & READS_FILE && option->sharded & BY_SPLIT) {
        require_regular_file(value);
        put("lists", value);
    } else if (option->flags & (READS_FILE | WRITES_FILE)) {
        put("other_files", value);
    }
    if (option->flags & READS_AFTER_AT_SIGN && *value == '@')
        put("other_files", value + 1);

    order_text order = option->set == set_order ? passes_of(option->into) : (order_text){0};
    value = *order.text ? order.text : value; // Hosts cannot see @FILE.
    scoped_buffer word = formatted(option->value ? "--%s=%s" : "--%s", option->name, value);
    put_option(option->sharded, word.data);
    if (option->sharded & BY_SCRIPT)
        put(option->name, option->value ? value : word.data);
}

static void refuse_unshardable(void) {
    if (common.input.input_count == 0)
        fail_usage("name the files to rate");
    if (common.unique && common.where)
        fail_usage("--unique cannot be sharded with --where, since it must see the rows that all "
                   "shards keep");
    if (common.strict && common.input.filters)
        fail_usage("--strict cannot be sharded with a filter, since the merge never sees dropped "
                   "rows");
}

// Shards carry each record's file and line if a column or a filter needs them.
static void plan_source(void) {
    bool is_used = false;
    for (int i = 0; rated_table.own[i]; i++)
        is_used |= (rated_table.own[i] == &file_column || rated_table.own[i] == &line_column) &&
                   has_column(chosen.query.plan.used, (gradoku_column)(GRADOKU_COLUMN_COUNT + i));
    if (is_used && !common.table.source)
        put_option(BY_SPLIT, "--source");
    if (is_used || common.table.source)
        put("for_hosts", "--sourced-shard");
}

// The merge counts what the rows hold, where one machine would compute the rest. `gradoku stats`
// does it, under a header that names only the columns to be counted.
static void plan_counting(void) {
    column_set counted = count_in_table(chosen.layout).columns, listed = 0;
    bool shows_ok = false; // Some column has a value in the `ok` rows, and in no others.
    scoped_buffer header = {0};
    for (size_t i = 0; i < chosen.layout->listed.count; i++) {
        const table_field *field = &chosen.layout->listed.at[i];
        bool is_counted = field->info && has_column(counted, field->column);
        buffer_printf(&header, "%s%s", i ? "," : "", is_counted ? field->name : "other");
        listed |= is_counted ? only_column(field->column) : 0;
        shows_ok |= is_counted && field->info->only_ok && !field->info->may_be_empty;
    }
    column_set lacking = counted & ~listed;
    if (!common.table.limits[GRADOKU_COLUMN_SE]) // Then every rating is exact.
        lacking &= ~only_column(GRADOKU_COLUMN_SE_BOUND);
    bool has_status = has_column(listed, GRADOKU_COLUMN_STATUS);
    if (!has_status && (common.strict || !shows_ok))
        lacking |= only_column(GRADOKU_COLUMN_STATUS);

    bool is_csv = !common.table.jsonl && !common.table.bare;
    const char *asker = common.summary ? "--summary" : common.strict ? "--strict" : NULL;
    if (asker && !is_csv)
        fail_usage("%s cannot be sharded with this --format, since the merge reads CSV", asker);
    FOR_EACH_BIT(column, lacking)
        if (common.summary || (common.strict && column == GRADOKU_COLUMN_STATUS))
            fail_usage("%s cannot be sharded without the column %s, which the merge must see",
                       asker, info_of(column)->name);
    if (asker || (is_csv && has_status && !common.quiet))
        put("counted_header", buffer_string(&header));
    if (common.quiet)
        put("for_stats", "--quiet");
}

static void begin(const reader *input) {
    complete_selection(input, 0);
    query_need(&chosen.query, chosen.layout->written);
}

// Lays out the table as `rate` does, which takes the first record for the names of kept fields.
static void plan_table(void) {
    const char *format = common.table.bare ? "line" : common.table.jsonl ? "jsonl" : "csv";
    put("format", format);
    warn_of_misleading_name(common.output, common.table.bare ? "text" : format);
    warn_of_misleading_name(common.summary, "csv");
    warn_of_inflated_grades(&common.table.order);
    open_selection(&rated_table);
    reader_options first = common.input;
    first.limit = 0;
    first.has_limit = true;
    scan_records((scan_plan){begin, .input = &first});

    chosen.format = format_new(chosen.layout, false);
    scoped_buffer header = format_header(chosen.format);
    put("header", buffer_string(&header));
    plan_source();
    plan_counting();
}

static int run(void) {
    for (size_t i = 0; i < common.input.input_count; i++) {
        require_regular_file(common.input.inputs[i]);
        put("inputs", common.input.inputs[i]);
    }
    if (shard == 0) {
        refuse_unshardable();
        plan_table();
    }
    finish_file(output_open("/dev/fd/3", "text"), &plan);
    return EXIT_SUCCESS;
}

const command plan_cluster_command = {
    .name = "rate-cluster",
    .operands = "-o OUTPUT FILE...",
    .summary = "Does what 'gradoku rate' does, in shards",
    .details = "Run it again to resume after an interruption. It takes the options of\n"
               "'gradoku rate', and these.\n",
    .ignored = OPTIONS_ALL,
    .options = options,
    .hear = hear,
    .is_script = true,
    .run = run,
};
