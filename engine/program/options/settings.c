#include "options/settings.h"

#include "options/order_options.h"
#include "process/exit.h"
#include "process/threads.h"

#include <inttypes.h>

settings common = {.up_to = GRADOKU_NONE};

// finish_settings turns these into what the lower layers take.
static bool diagonal;
static optional_number limit;
static enum { AS_CSV, AS_JSONL, AS_LINES } format;
static uint64_t threads;

static const char *isa_at(int place) {
    return gradoku_isa_name((gradoku_isa)place);
}

// In tenths, and rounded up, since no rating lies between two of those.
static void set_se_limit(void *target, const char *value, const option_row *option) {
    double rating, highest = (double)info_of(GRADOKU_COLUMN_SE)->most / 10.0;
    if (!span_to_number(span_of(value), &rating) || !(rating >= 1 && rating <= highest))
        fail_usage("--%s needs a rating from 1.0 to %.1f, such as 9.5, not '%s'", option->name,
                   highest, value);
    int64_t *tenths = target;
    for (*tenths = 10; (double)*tenths / 10 < rating;)
        ++*tenths;
}

void add_condition(void *target, const char *value, const option_row *option) {
    static buffer joined;
    bool is_first = joined.size == 0;
    buffer_printf(&joined, "%s(%s)", is_first ? "" : " and ", value);
    set_text(target, is_first || !*value ? value : buffer_string(&joined), option);
}

const option_row common_options[] = {
    {"output", 'o', "FILE", "Write there, with gzip if the name ends in .gz", set_text,
     &common.output, OPTIONS_OUTPUT | WRITES_FILE, .sharded = BY_SCRIPT},
    {"summary", 0, "FILE", "Write statistics of the rows there, as CSV", set_text, &common.summary,
     OPTIONS_SUMMARY | WRITES_FILE, .sharded = BY_SCRIPT},
    {"report", 0, "FILE", "Write an HTML page of charts there", set_text, &common.report,
     OPTIONS_SUMMARY | WRITES_FILE, .why_unsharded = "run 'gradoku stats --report' on the output"},
    {"diagonal", 0, NULL, "Diagonal Sudoku", set_flag, &diagonal, OPTIONS_VARIANT,
     .sharded = BY_SPLIT | BY_HOSTS},
    {"marks", 0, NULL, "Each record is a position: filled cells and pencil marks", set_flag,
     &common.table.marks, OPTIONS_MARKS, .sharded = BY_SPLIT | BY_HOSTS},
    {"order", 0, "ORDER",
     "Passes and named orders, as in basics,x_wing or standard,-aic; or @FILE (default: standard)",
     set_order, &common.table.order, OPTIONS_ORDER | READS_AFTER_AT_SIGN,
     .choice_at = order_word_at, .sharded = BY_HOSTS},
    {"up-to", 0, "PASS", "Cut the order after that pass", set_pass, &common.up_to, OPTIONS_ORDER,
     .choice_at = pass_at, .sharded = BY_HOSTS},
    {"columns", 0, "LIST",
     "Write just these columns, as in question=puzzle,status, and compute no others", set_text,
     &common.table.only, OPTIONS_COLUMNS, .sharded = BY_HOSTS},
    {"add", 0, "LIST", "Write these columns after the usual ones", set_text, &common.table.added,
     OPTIONS_COLUMNS, .sharded = BY_HOSTS},
    {"solution", 0, NULL, "Add the solution", set_flag,
     &common.table.asked[GRADOKU_COLUMN_SOLUTION], OPTIONS_RATING, .sharded = BY_HOSTS},
    {"required", 0, NULL, "Add the passes that the puzzle cannot do without", set_flag,
     &common.table.asked[GRADOKU_COLUMN_REQUIRED], OPTIONS_RATING, .sharded = BY_HOSTS},
    {"se", 0, NULL, "Add the Sudoku Explainer rating, and whether it is exact", set_flag,
     &common.table.asked[GRADOKU_COLUMN_SE], OPTIONS_RATING, .sharded = BY_HOSTS},
    {"se-up-to", 0, "RATING", "The same, but stop at a lower bound once that is RATING or more",
     set_se_limit, &common.table.limits[GRADOKU_COLUMN_SE], OPTIONS_RATING, .sharded = BY_HOSTS},
    {"canonical", 0, NULL, "Add the least equivalent form, which serves as an id", set_flag,
     &common.table.asked[GRADOKU_COLUMN_CANONICAL], OPTIONS_RATING, .sharded = BY_HOSTS},
    {"source", 0, NULL, "Add the file and line of each record", set_flag, &common.table.source,
     OPTIONS_KEEP, .sharded = BY_SPLIT | BY_HOSTS},
    {"sourced-shard", .set = set_flag, &common.table.sourced_shard, OPTIONS_KEEP},
    {"keep", 0, NULL, "Add the other fields of each record", set_flag, &common.table.keep,
     OPTIONS_KEEP, .sharded = BY_SPLIT | BY_HOSTS},
    {"keep-raw", 0, NULL, "The same, with no apostrophe before a field that looks like a formula",
     set_flag, &common.table.keep_raw, OPTIONS_KEEP, .sharded = BY_SPLIT | BY_HOSTS},
    {"column", 0, "NAME|N", "The input column that holds the puzzle, counted from 1", set_column,
     &common.input.column, OPTIONS_INPUT, .sharded = BY_SPLIT},
    {"from", 0, "FORM", "Read the input only as lines, table, grids, json or xml", set_choice,
     &common.input.form, OPTIONS_INPUT, CHOICES("", "lines", "table", "grids", "json", "xml"),
     .sharded = BY_SPLIT},
    {"skip", 0, "N", "Pass over the first N records", set_count, &common.input.skip, OPTIONS_INPUT,
     .sharded = BY_SPLIT},
    {"limit", 0, "N", "Stop after N records", set_optional, &limit, OPTIONS_INPUT,
     .sharded = BY_SPLIT},
    {"where", 0, "EXPR", "Keep the rows that match, as in 'grade>=expert and clues<=24'",
     add_condition, &common.where, OPTIONS_WHERE, .sharded = BY_HOSTS},
    {"unique", 0, NULL, "Drop a puzzle that is an earlier one, even in disguise", set_flag,
     &common.unique, OPTIONS_UNIQUE, .sharded = BY_SPLIT},
    {"not-in", 0, "FILE", "Drop the puzzles that are in FILE, even in disguise (repeatable)",
     add_text, &common.lists[LIST_NOT_IN], OPTIONS_UNIQUE | READS_FILE, .sharded = BY_SPLIT},
    {"in", 0, "FILE", "Keep only the puzzles that are in FILE, even in disguise (repeatable)",
     add_text, &common.lists[LIST_IN], OPTIONS_IN | READS_FILE, .sharded = BY_SPLIT},
    {"same-by", 0, "WHAT",
     "What --unique, --in and --not-in compare: the form (the default), that expanded by singles, "
     "or the solution",
     set_choice, &common.same_by, OPTIONS_UNIQUE, .choice_at = likeness_name, .sharded = BY_SPLIT},
    {"sample", 0, "N", "Keep a uniform sample of N of the rows that pass the filters", set_positive,
     &common.sample, OPTIONS_SAMPLE,
     .why_unsharded =
         "draw it first with 'gradoku rate --sample', which rates only the rows chosen"},
    {"per", 0, "COLUMN", "Sample N rows for each value of that column", set_text, &common.per,
     .flags = OPTIONS_SAMPLE},
    {"seed", 0, "S", "Seed the sample (default: 0)", set_count, &common.sample_seed,
     .flags = OPTIONS_SAMPLE},
    {"sort", 0, "KEYS", SORT_HELP, set_text, &common.sort, OPTIONS_SORT,
     .why_unsharded = "it must see the rows of all shards"},
    {"format", 0, "FORMAT", "csv (the default), jsonl for JSON Lines, or line for bare puzzles",
     set_choice, &format, OPTIONS_FORMAT, CHOICES("csv", "jsonl", "line"), .sharded = BY_HOSTS},
    {"no-header", 0, NULL, "Leave the header out", set_flag, &common.table.no_header,
     OPTIONS_HEADER, .sharded = BY_SCRIPT},
    {"strict", 0, NULL, "Exit 1, after finishing, if any record is not ok or is unread", set_flag,
     &common.strict, OPTIONS_STRICT, .sharded = BY_SCRIPT},
    {"threads", 'j', "N", "Use up to N threads (default: OMP_NUM_THREADS, or the CPUs available)",
     set_positive, &threads, OPTIONS_THREADS, .most = MAX_THREADS, .sharded = AS_TUNING},
    {"isa", 0, "NAME", "auto (the default), gfni, avx512, avx2 or portable", set_choice,
     &common.table.isa, OPTIONS_ISA, .choice_at = isa_at, .sharded = AS_TUNING},
    {"quiet", 'q', NULL, "No progress and no summary", set_flag, &common.quiet, OPTIONS_QUIET,
     .sharded = BY_SCRIPT},
    {0},
};

static const char *describe_filters(void) {
    static buffer text;
    const text_list *included = &common.lists[LIST_IN], *excluded = &common.lists[LIST_NOT_IN];
    if (common.where)
        buffer_printf(&text, ", %s", common.where);
    for (size_t i = 0; i < included->count; i++)
        buffer_printf(&text, "%s in %s", i ? " or" : ",", display_name(included->at[i]));
    for (size_t i = 0; i < excluded->count; i++)
        buffer_printf(&text, ", not in %s", display_name(excluded->at[i]));
    if (common.unique)
        buffer_printf(&text, ", unique");
    if (common.same_by != SAME_FORM && text.size > 0)
        buffer_printf(&text, ", same by %s", likeness_name((int)common.same_by));
    if (common.sample > 0)
        buffer_printf(&text, ", a sample of %" PRIu64 "%s%s with seed %" PRIu64, common.sample,
                      common.per ? " per " : "", common.per ? common.per : "", common.sample_seed);
    return text.size > 0 ? buffer_string(&text) + 2 : NULL;
}

static void check_isa(gradoku_isa isa) {
    gradoku_engine *engine;
    gradoku_error error = gradoku_engine_new(GRADOKU_CLASSIC, isa, &engine);
    if (error == GRADOKU_ERROR_ISA)
        fail_usage("--isa %s is not available on this CPU", gradoku_isa_name(isa));
    check_library(error);
    gradoku_engine_free(engine);
}

static void check_marks(void) {
    const char *by_grids = common.unique                         ? "--unique"
                           : common.lists[LIST_IN].count > 0     ? "--in"
                           : common.lists[LIST_NOT_IN].count > 0 ? "--not-in"
                                                                 : NULL;
    if (by_grids)
        fail_usage("%s cannot go with --marks: it compares plain grids", by_grids);
    if (common.table.bare)
        fail_usage("--format line cannot go with --marks, as it has no candidates; try --columns "
                   "puzzle,marks");
}

void finish_settings(void) {
    table_options *layout = &common.table;
    common.input.variant = layout->variant = diagonal ? GRADOKU_DIAGONAL : GRADOKU_CLASSIC;
    common.input.limit = limit.value;
    common.input.has_limit = limit.given;
    layout->jsonl |= format == AS_JSONL;
    layout->bare = format == AS_LINES;
    if ((common.input.marks = layout->marks))
        check_marks();
    common.threads = program_threads((int)threads);
    if (layout->order.length == 0) {
        gradoku_order_parse("standard", &layout->order, NULL);
        common.has_default_order = common.up_to == GRADOKU_NONE;
    }
    if (layout->isa != GRADOKU_ISA_AUTO)
        check_isa(layout->isa);
    cut_order(&layout->order, common.up_to);
    common.input.filters = describe_filters();
    if (layout->only && layout->added)
        fail_usage("--columns lists every column to write, so it cannot go with --add");
    if (common.per && common.sample == 0)
        fail_usage("--per needs --sample, which says how many rows for each value");
    bool has_se_limit = layout->limits[GRADOKU_COLUMN_SE] > 0;
    layout->asked[GRADOKU_COLUMN_SE] |= has_se_limit && !layout->only;
    if ((layout->asked[GRADOKU_COLUMN_SE] || has_se_limit) && diagonal)
        fail_usage("--se%s cannot go with --diagonal: the scale is defined for classic grids",
                   has_se_limit ? "-up-to" : "");
    layout->keep |= layout->keep_raw;
}
