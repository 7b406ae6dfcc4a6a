#include "cluster/cluster.h"

#include "jobs/selection.h"
#include "options/order_options.h"
#include "output/paths.h"
#include "process/exit.h"
#include "statistics/statistics.h"
#include "tables/kinds.h"
#include "text/order_text.h"

#include <errno.h>
#include <stdlib.h>

typedef struct {
    settings common;
    uint64_t shard; // Zero unless just that one is to be rated.
    // The script's other options reach it as they were typed, and are stored only to be checked.
    const char *text;
    uint64_t number;
    bool flag;
    selection chosen;
    buffer plan;
} planning;

#define AT(member) .offset = offsetof(planning, member), .sharded = BY_SCRIPT

static const option_row options[] = {
    {"host", 0, "HOST",
     "Rate there, by ssh (repeatable). HOST is [USER@]NAME or ssh://[USER@]NAME:PORT, and : is "
     "this machine, the default.",
     set_text, AT(text)},
    {"hosts", 0, "FILE", "Hosts, one a line", set_text, AT(text), .flags = READS_FILE},
    {"ssh-config", 0, "FILE", "For ssh, in place of ~/.ssh/config", set_text, AT(text),
     .flags = READS_FILE},
    {"program", 0, "PATH", "Where gradoku is on the hosts (default: on their PATH)", set_text,
     AT(text)},
    {"shard-size", 0, "N", "Records in a shard (default: 1000000)", set_positive, AT(number)},
    {"work", 0, "FOLDER", "Keep the job's state there (default: OUTPUT.work)", set_text, AT(text)},
    {"prepare", 0, NULL, "Only make the shards, and print their number", set_flag, AT(flag)},
    {"shard", 0, "N", "Only rate that shard of a prepared --work, on this machine", set_positive,
     AT(shard)},
    {0},
};

// Appends a word to one of the script's arrays.
static void put(planning *job, const char *array, const char *word) {
    for (; *array; array++)
        buffer_put(&job->plan, *array == '-' ? '_' : *array);
    buffer_printf(&job->plan, "+=('");
    for (; *word; word++)
        buffer_append(&job->plan, *word == '\'' ? span_of("'\\''") : (span){word, 1});
    buffer_printf(&job->plan, "')\n");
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

static void put_option(planning *job, unsigned sharded, const char *word) {
    if (sharded & BY_SPLIT)
        put(job, "for_split", word);
    if (sharded & BY_HOSTS)
        put(job, "for_hosts", word);
    if (sharded & (BY_SPLIT | BY_HOSTS | AS_TUNING))
        put(job, sharded & AS_TUNING ? "tuning" : "shaping", word);
}

static void hear(void *state, const option_row *option, const char *value, const void *target) {
    planning *job = state;
    if (!option->sharded)
        fail_usage("--%s cannot be sharded%s%s", option->name, option->why_unsharded ? "; " : "",
                   option->why_unsharded ? option->why_unsharded : "");
    job->common.table.isa = GRADOKU_ISA_AUTO; // Only the hosts need have the one that is asked for.
    if (option->flags & READS_FILE && option->sharded & BY_SPLIT) {
        require_regular_file(value);
        put(job, "lists", value);
    } else if (option->flags & (READS_FILE | WRITES_FILE)) {
        put(job, "other_files", value);
    }
    if (option->flags & READS_AFTER_AT_SIGN && *value == '@')
        put(job, "other_files", value + 1);

    order_text order = option->set == set_order ? passes_of(target) : (order_text){0};
    value = *order.text ? order.text : value; // Hosts cannot see @FILE.
    scoped_buffer word = formatted(option->value ? "--%s=%s" : "--%s", option->name, value);
    put_option(job, option->sharded, word.data);
    if (option->sharded & BY_SCRIPT)
        put(job, option->name, option->value ? value : word.data);
}

static void refuse_unshardable(const settings *common) {
    if (common->input.input_count == 0)
        fail_usage("name the files to rate");
    if (common->unique && common->where)
        fail_usage("--unique cannot be sharded with --where, since it must see the rows that all "
                   "shards keep");
    if (common->strict && common->input.filters)
        fail_usage("--strict cannot be sharded with a filter, since the merge never sees dropped "
                   "rows");
}

// Shards carry each record's file and line if a column or a filter needs them.
static void plan_source(planning *job) {
    bool is_used = false, is_asked = job->common.table.source;
    for (int i = 0; rated_table.own[i]; i++)
        is_used |=
            (rated_table.own[i] == &file_column || rated_table.own[i] == &line_column) &&
            has_column(job->chosen.query.plan.used, (gradoku_column)(GRADOKU_COLUMN_COUNT + i));
    if (is_used && !is_asked)
        put_option(job, BY_SPLIT, "--source");
    if (is_used || is_asked)
        put(job, "for_hosts", "--sourced-shard");
}

// The merge counts what the rows hold, where one machine would compute the rest. `gradoku stats`
// does it, under a header that names only the columns to be counted.
static void plan_counting(planning *job) {
    const settings *common = &job->common;
    column_set counted = count_in_table(job->chosen.layout).columns, listed = 0;
    bool shows_ok = false; // Some column has a value in the `ok` rows, and in no others.
    scoped_buffer header = {0};
    for (size_t i = 0; i < job->chosen.layout->listed.count; i++) {
        const table_field *field = &job->chosen.layout->listed.at[i];
        bool is_counted = field->info && has_column(counted, field->column);
        buffer_printf(&header, "%s%s", i ? "," : "", is_counted ? field->name : "other");
        listed |= is_counted ? only_column(field->column) : 0;
        shows_ok |= is_counted && field->info->only_ok && field->info->type != GRADOKU_TYPE_PASSES;
    }
    column_set lacking = counted & ~listed;
    if (!common->table.limits[GRADOKU_COLUMN_SE]) // Then every rating is exact.
        lacking &= ~only_column(GRADOKU_COLUMN_SE_BOUND);
    bool has_status = has_column(listed, GRADOKU_COLUMN_STATUS);
    if (!has_status && (common->strict || !shows_ok))
        lacking |= only_column(GRADOKU_COLUMN_STATUS);

    bool is_csv = !common->table.jsonl && !common->table.bare;
    const char *asker = common->summary ? "--summary" : common->strict ? "--strict" : NULL;
    if (asker && !is_csv)
        fail_usage("%s cannot be sharded with this --format, since the merge reads CSV", asker);
    FOR_EACH_BIT(column, lacking)
        if (common->summary || (common->strict && column == GRADOKU_COLUMN_STATUS))
            fail_usage("%s cannot be sharded without the column %s, which the merge must see",
                       asker, info_of(column)->name);
    if (asker || (is_csv && has_status && !common->quiet))
        put(job, "counted_header", buffer_string(&header));
    if (common->quiet)
        put(job, "for_stats", "--quiet");
}

static void begin(void *context, const reader *input) {
    selection *chosen = &((planning *)context)->chosen;
    selection_begin(chosen, input);
    query_need(&chosen->query, chosen->layout->written);
}

// Lays out the table as `rate` does, which takes the first record for the names of kept fields.
static void plan_table(planning *job) {
    settings *common = &job->common;
    const char *format = common->table.bare ? "line" : common->table.jsonl ? "jsonl" : "csv";
    put(job, "format", format);
    warn_of_misleading_name(common->output, common->table.bare ? "text" : format);
    warn_of_misleading_name(common->summary, "csv");
    warn_of_inflated_grades(&common->table.order);
    selection_open(&job->chosen, common, &rated_table);
    settings first = *common;
    first.input.limit = 0;
    first.input.has_limit = first.quiet = true;
    scan_records(&(scan_plan){&first, .context = job, .begin = begin});

    job->chosen.format = format_new(job->chosen.layout, false);
    scoped_buffer header = format_header(job->chosen.format);
    put(job, "header", buffer_string(&header));
    plan_source(job);
    plan_counting(job);
}

int plan_cluster(const command *rate, int argc, char **argv) {
    const command script = {
        .name = "rate-cluster",
        .operands = "-o OUTPUT FILE...",
        .summary = "Does what 'gradoku rate' does, in shards",
        .details = "Run it again to resume after an interruption. It takes the options of\n"
                   "'gradoku rate', and these.\n",
        .ignored = rate->common,
        .options = options,
        .hear = hear,
        .is_script = true,
    };
    static planning job;
    parse_options(&script, argc, argv, &job.common);
    for (size_t i = 0; i < job.common.input.input_count; i++) {
        require_regular_file(job.common.input.inputs[i]);
        put(&job, "inputs", job.common.input.inputs[i]);
    }
    if (job.shard == 0) {
        refuse_unshardable(&job.common);
        plan_table(&job);
    }
    finish_file(output_open("/dev/fd/3", "text"), &job.plan);
    return EXIT_SUCCESS;
}
