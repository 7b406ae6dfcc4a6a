#include "jobs/closing.h"
#include "jobs/selection.h"
#include "options/command.h"
#include "pages/booklet.h"
#include "process/exit.h"
#include "tables/kinds.h"

typedef struct {
    span value, name;
    atomic_bool is_used;
} level_name;

typedef struct {
    level_name *at;
    size_t count, capacity;
} level_names;

typedef struct {
    settings common;
    booklet_style style;
    const char *label;
    level_names names;

    selection chosen;
    bool has_levels;
    table_field level;
    key_columns sort;
    sorted_rows entries;
    _Atomic uint64_t bad;
    bool has_other_variant; // An input says that its puzzles have other rules than the book.
} printer;

static void set_per_page(void *target, const char *value, const option_row *option) {
    parse_choice(span_of(value), option);
    *(size_t *)target = (size_t)(*value - '0');
}

static void add_level_names(void *target, const char *value, const option_row *option) {
    level_names *names = target;
    for (span rest = span_of(value); rest.data;) {
        span item = span_take_item(&rest);
        const char *equals = memchr(item.data, '=', item.size);
        if (!equals)
            fail_usage("--%s needs levels with names, as in easy=Gentle,hard=Tough, not '%.*s'",
                       option->name, SPAN_ARGUMENTS(item));
        names->at = grow_array(names->at, &names->capacity, names->count + 1, sizeof *names->at);
        names->at[names->count++] =
            (level_name){span_trim(span_between(item.data, equals)),
                         span_trim(span_between(equals + 1, span_end(item))), false};
    }
}

#define AT(member) .offset = offsetof(printer, member)

static const option_row options[] = {
    {"title", 0, "TEXT", "Put it on a title page, and above every other page", set_text,
     AT(style.title)},
    {"page", 0, "SIZE",
     "a4, letter or 6x9, with room for a binding (default: loose sheets of either A4 or Letter)",
     set_choice, AT(style.paper), CHOICES("", "a4", "letter", "6x9")},
    {"per-page", 0, "N", "1, 2, 4 or 6 puzzles (default: 4, or 2 on 6x9)", set_per_page,
     AT(style.per_page), CHOICES("1", "2", "4", "6")},
    {"label", 0, "COLUMN",
     "Take the levels from this column of the input or of 'rate', or have none (default: the "
     "grade)",
     set_text, AT(label)},
    {"level-names", 0, "LIST", "Rename levels, as in easy=Gentle,hard=Tough", add_level_names,
     AT(names)},
    {"answers", 0, "WHERE", "back (the default), or none", set_small_choice, AT(style.no_answers),
     CHOICES("back", "none")},
    {"keep", 0, NULL, "Let --where and --sort name the input's other fields, as --label does",
     set_flag, AT(common.table.keep)},
    {0},
};

// The input's own column comes first, even if `rate` has one of that name: a `grade` may have been
// edited by hand.
static bool find_level(printer *job, const reader *input) {
    const table *layout = job->chosen.layout;
    for (size_t i = layout->first_kept; job->label && i < layout->schema.fields.count; i++) {
        job->level = layout->schema.fields.at[i];
        if (span_is_word(span_of(reader_field_name(input, job->level.index)), job->label))
            return true;
    }
    if (job->label && strcmp(job->label, "none") == 0)
        return false;
    buffer error = {0};
    if (!look_up_field(&layout->schema, span_of(job->label ? job->label : "grade"), &job->level,
                       &error))
        fail_usage("--label: %s", buffer_string(&error));
    return true;
}

static void begin(void *context, const reader *input) {
    printer *job = context;
    selection_begin(&job->chosen, input);
    job->has_levels = find_level(job, input);
    job->sort = keys_named(&job->chosen.layout->schema, job->common.sort, "sort");
    query_need(&job->chosen.query, ONLY_COLUMN(STATUS) | ONLY_COLUMN(SOLUTION) | job->sort.columns |
                                       (job->has_levels ? columns_of_field(&job->level) : 0));
}

static span level_of(const printer *job, const rows *block, size_t row,
                     char scratch[WIDEST_VALUE]) {
    if (!job->has_levels)
        return span_of("");
    span level = span_trim(row_text(block, row, &job->level, scratch));
    for (level_name *each = job->names.at; each && each < job->names.at + job->names.count;
         each++) {
        if (level.size == each->value.size &&
            strncasecmp(level.data, each->value.data, level.size) == 0) {
            each->is_used = true;
            return each->name;
        }
    }
    return level;
}

// The reader has told of a malformed record already.
static void make_entries(void *context, batch *block, worker *self) {
    printer *job = context;
    rows *done = &block->rows;
    scoped_buffer entry = {0};
    char scratch[WIDEST_VALUE];
    job->bad += count_failures(done, self);
    FOR_EACH_KEPT_ROW(row, done) {
        if (row_status(done, row) != GRADOKU_OK) {
            remark_on_failure(block, row, self);
            continue;
        }
        entry.size = 0;
        booklet_append_entry(&entry, done, row, level_of(job, done, row, scratch));
        hold_row(&block->text, &job->sort, done, row, buffer_span(&entry));
    }
}

static void hold(void *context, batch *block, worker *self) {
    (void)self;
    printer *job = context;
    buffer_append(&job->entries.held, buffer_span(&block->text));
    for (size_t i = 0; i < block->input.remark_count; i++)
        job->has_other_variant |= block->input.remarks[i].fault.kind == FAULT_OTHER_VARIANT;
}

static void write_book(printer *job, output *out) {
    sort_rows(&job->entries);
    tell_of_left_out(job->bad);
    if (job->entries.count == 0)
        fail("there is no puzzle to print");
    for (size_t i = 0; i < job->names.count; i++)
        if (!job->names.at[i].is_used)
            say("warning: --level-names: no puzzle has the level '%.*s'",
                SPAN_ARGUMENTS(job->names.at[i].value));
    job->style.variant = job->common.table.variant;
    bool has_chapters = booklet_write_pages(out, &job->entries, job->style);
    output_close(out);
    if (!has_chapters)
        say("the levels are mixed, and so share pages; --sort %s gives each its own",
            job->level.name);
    if (!job->common.quiet) {
        selection_print(&job->chosen);
        say("laid out %s", so_many(job->entries.count, "puzzle").text);
    }
}

static int run(const command *self, int argc, char **argv) {
    static printer job;
    settings *common = parse_options(self, argc, argv, &job.common);
    common->table.keep |= job.label && strcmp(job.label, "none") != 0;
    settings_finish(common);
    selection_open(&job.chosen, common, &rated_table);
    output *out = output_open(common->output, "html");
    selection_read_lists(&job.chosen);

    scan_records(&(scan_plan){common, NULL, &job, begin, make_entries, hold, &job.chosen.query});
    write_book(&job, out);
    int status = strict_status(common, job.bad);
    if (common->strict && job.has_other_variant)
        fail("--strict: the book has the rules of %s Sudoku, and an input is of the other variant",
             gradoku_variant_name(job.style.variant));
    return status;
}

const command print_command = {
    .name = "print",
    .operands = "[FILE...]",
    .summary = "Lay puzzles out as pages to print",
    .details = "Writes an HTML file, which a browser prints or saves as PDF. The puzzles keep\n"
               "their sequence, and each level starts a page. Any without exactly one solution\n"
               "are named and left out. No FILE, or -, is standard input.\n",
    .common = OPTIONS_BATCH | OPTIONS_ORDER | OPTIONS_INPUT | OPTIONS_STRICT | OPTIONS_FILTER |
              OPTIONS_IN | OPTIONS_SORT,
    .options = options,
    .run = run,
};
