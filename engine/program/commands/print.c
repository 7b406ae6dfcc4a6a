#include "jobs/selection.h"
#include "options/command.h"
#include "pages/booklet.h"
#include "process/exit.h"

typedef struct {
    span value, name;
    atomic_bool is_used;
} level_name;

static booklet_style style;
static const char *label;
static LIST_OF(level_name) names;

static table_field level;      // It has no name if the puzzles are to have no levels.
static bool has_other_variant; // An input says that its puzzles have other rules than the book.

static void add_level_names(void *target, const char *value, const option_row *option) {
    (void)target;
    for (span rest = span_of(value); rest.data;) {
        span item = span_take_item(&rest);
        const char *equals = memchr(item.data, '=', item.size);
        if (!equals)
            fail_usage("--%s needs levels with names, as in easy=Gentle,hard=Tough, not '%.*s'",
                       option->name, SPAN_ARGUMENTS(item));
        *LIST_ADD(names) = (level_name){span_trim(span_between(item.data, equals)),
                                        span_trim(span_between(equals + 1, span_end(item))), false};
    }
}

static const option_row options[] = {
    {"title", 0, "TEXT", "Put it on a title page, and above every other page", set_text,
     .into = &style.title},
    {"page", 0, "SIZE",
     "a4, letter or 6x9, with room for a binding (default: loose sheets of either A4 or Letter)",
     set_choice, .into = &style.paper, CHOICES("", "a4", "letter", "6x9")},
    {"per-page", 0, "N", "1, 2, 4 or 6 puzzles (default: 4, or 2 on 6x9)", set_small_choice,
     .into = &style.per_page, CHOICES("", "1", "2", "", "4", "", "6")},
    {"label", 0, "COLUMN",
     "Take the levels from this column of the input or of 'rate', or have none (default: the "
     "grade)",
     set_text, .into = &label},
    {"level-names", 0, "LIST", "Rename levels, as in easy=Gentle,hard=Tough",
     .set = add_level_names},
    {"answers", 0, "WHERE", "back (the default), or none", set_small_choice,
     .into = &style.no_answers, CHOICES("back", "none")},
    {"keep", 0, NULL, "Let --where and --sort name the input's other fields, as --label does",
     set_flag, .into = &common.table.keep},
    {0},
};

// The input's own column comes first, even if `rate` has one of that name: a `grade` may have been
// edited by hand.
static void find_level(const reader *input) {
    const schema *table = &chosen.layout->schema;
    for (size_t i = chosen.layout->first_kept; label && i < table->fields.count; i++) {
        if (span_is_word(span_of(reader_field_name(input, table->fields.at[i].index)), label)) {
            level = table->fields.at[i];
            return;
        }
    }
    buffer error = {0};
    if ((!label || strcmp(label, "none") != 0) &&
        !look_up_field(table, span_of(label ? label : "grade"), &level, &error))
        fail_usage("--label: %s", buffer_string(&error));
}

static void begin(const reader *input) {
    complete_selection(input, ONLY_COLUMN(STATUS) | ONLY_COLUMN(SOLUTION));
    find_level(input);
    if (level.name)
        query_need(&chosen.query, chosen.query.plan.needed | columns_of_field(&level));
}

static span renamed(span value) {
    for (size_t i = 0; i < names.count; i++) {
        if (value.size == names.at[i].value.size &&
            strncasecmp(value.data, names.at[i].value.data, value.size) == 0) {
            names.at[i].is_used = true;
            return names.at[i].name;
        }
    }
    return value;
}

static void make_entries(batch *block) {
    rows *done = &block->rows;
    scoped_buffer entry = {0};
    char scratch[WIDEST_VALUE];
    FOR_EACH_KEPT_ROW(row, done) {
        if (row_status(done, row) != GRADOKU_OK) {
            remark_on_failure(block, row);
            continue;
        }
        entry.size = 0;
        booklet_append_entry(&entry, done, row,
                             level.name ? renamed(span_trim(row_text(done, row, &level, scratch)))
                                        : span_of(""));
        hold_row(&block->text, &chosen.sort, done, row, buffer_span(&entry));
    }
}

static void hold(batch *block) {
    hold_for_sorting(block);
    for (size_t i = 0; i < block->input.remark_count; i++)
        has_other_variant |= block->input.remarks[i].fault.kind == FAULT_OTHER_VARIANT;
}

static void write_book(output *out) {
    sort_rows(&chosen.sorted);
    if (chosen.sorted.count == 0)
        fail("there is no puzzle to print");
    for (size_t i = 0; i < names.count; i++)
        if (!names.at[i].is_used)
            say("warning: --level-names: no puzzle has the level '%.*s'",
                SPAN_ARGUMENTS(names.at[i].value));
    style.variant = common.table.variant;
    bool has_chapters = booklet_write_pages(out, &chosen.sorted, style);
    output_close(out);
    if (!has_chapters)
        say("the levels are mixed, and so share pages; --sort %s gives each its own", level.name);
    if (!common.quiet) {
        print_dropped();
        say("laid out %s", so_many(chosen.sorted.count, "puzzle").text);
    }
}

static int run(void) {
    common.table.keep |= label && strcmp(label, "none") != 0;
    open_selection(&rated_table);
    output *out = output_open(common.output, "html");
    read_lists();

    scan_result scanned =
        scan_records((scan_plan){begin, &chosen.query, make_entries, .finish = hold});
    tell_of_left_out(&scanned.counts);
    write_book(out);
    int status = strict_status(&scanned);
    if (common.strict && has_other_variant)
        fail("--strict: the book has the rules of %s Sudoku, and an input is of the other variant",
             gradoku_variant_name(style.variant));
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
