#include "jobs/selection.h"
#include "options/command.h"
#include "options/named_files.h"
#include "pages/booklet.h"
#include "process/exit.h"

#include <inttypes.h>

typedef struct {
    span value, name;
    atomic_bool is_used;
} level_name;

static booklet_style style;
static enum { AS_HTML, AS_SVG } format;
static bool answers_are_chosen;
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

static void set_paper(void *target, const char *value, const option_row *option) {
    if (!read_paper(value, target))
        fail_usage("--%s cannot be '%s'; it is a4, a5, letter, or a size such as 5.5x8.5 (inches) "
                   "or 130x200mm, with sides from 8 cm to a metre",
                   option->name, value);
}

static void set_answers(void *target, const char *value, const option_row *option) {
    answers_are_chosen = true;
    set_choice(target, value, option);
}

// The target counts those that come before.
static void set_first(void *target, const char *value, const option_row *option) {
    *(uint64_t *)target = parse_count(value, 1, UINT32_MAX, option) - 1;
    if (style.pages_before % 2 == 1)
        fail_usage("--first-page needs an odd number, as that is a right-hand page");
}

static void set_word(void *target, const char *value, const option_row *option) {
    const char *equals = strchr(value, '=');
    if (!equals)
        fail_usage("--%s needs a word's name and its text, as in answers=Solutions, not '%s'",
                   option->name, value);
    ((const char **)target)[parse_choice(span_trim(span_between(value, equals)), option)] =
        equals + 1;
}

static void set_css(void *target, const char *value, const option_row *option) {
    static buffer css;
    scoped_buffer file = read_option_file(value);
    (void)option;
    buffer_printf(&css, "%s\n", buffer_string(&file));
    *(span *)target = buffer_span(&css);
}

static const option_row options[] = {
    {"format", 0, "FORMAT",
     "html (the default), or svg for a picture of each puzzle; {n} in the output's name is its "
     "number",
     set_choice, .into = &format, CHOICES("html", "svg")},
    {"title", 0, "TEXT", "Put it on a title page, and above every other page", set_text,
     .into = &style.title},
    {"page", 0, "SIZE",
     "a4, a5, letter, or a size such as 6x9 (inches) or 130x200mm, with room for a binding "
     "(default: loose sheets of either A4 or Letter)",
     set_paper, .into = &style.paper, .choice_at = paper_name},
    {"per-page", 0, "N", "1, 2, 4 or 6 puzzles (default: 4, or fewer on small pages)",
     set_small_choice, .into = &style.per_page, CHOICES("", "1", "2", "", "4", "", "6")},
    {"label", 0, "COLUMN",
     "Take the levels from this column of the input or of 'rate', or have none (default: the "
     "grade)",
     set_text, .into = &label},
    {"level-names", 0, "LIST", "Rename levels, as in easy=Gentle,hard=Tough",
     .set = add_level_names},
    {"answers", 0, "WHERE", "back (the default), none (that for svg), or only", set_answers,
     .into = &style.answers, CHOICES("back", "none", "only")},
    {"first-number", 0, "N", "Number the puzzles from N", set_first, .into = &style.puzzles_before},
    {"first-page", 0, "N", "Number the pages from N, which is odd", set_first,
     .into = &style.pages_before},
    {"word", 0, "NAME=TEXT",
     "Change the text for sudoku, puzzles, page, answers or rule, or the code of the language "
     "(repeatable)",
     set_word, .into = style.words, .choice_at = book_word_name},
    {"css", 0, "FILE", "Add this style sheet", set_css, .into = &style.css, READS_FILE},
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
        append_entry(&entry, done, row,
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
    bool has_chapters = booklet_write_pages(out, &chosen.sorted, style);
    output_close(out);
    if (!has_chapters)
        say("the levels are mixed, and so share pages; --sort %s gives each its own", level.name);
}

static bool has_numbered_output(void) {
    return common.output && strstr(common.output, "{n}");
}

// With --answers back, the number of an answer has "-answer" after it.
static void write_picture(size_t index, bool answer) {
    scoped_buffer name = {0}, picture = {0};
    const char *rest = common.output ? common.output : "-";
    for (const char *mark; (mark = strstr(rest, "{n}")); rest = mark + strlen("{n}"))
        buffer_printf(&name, "%.*s%" PRIu64 "%s", (int)(mark - rest), rest,
                      style.puzzles_before + index + 1,
                      answer && style.answers == ANSWERS_BACK ? "-answer" : "");
    buffer_printf(&name, "%s", rest);
    if (has_numbered_output())
        check_late_output(name.data);
    append_picture(&picture, read_entry(sorted_content(&chosen.sorted, index)), answer,
                   style.variant, style.css);
    finish_file(output_open(name.data,
                            index == 0 && answer == (style.answers == ANSWERS_ONLY) ? "svg" : NULL),
                &picture);
}

static void write_pictures(void) {
    style.answers = answers_are_chosen ? style.answers : ANSWERS_NONE;
    size_t count = chosen.sorted.count * (style.answers == ANSWERS_BACK ? 2 : 1);
    if (count > 1 && !has_numbered_output())
        fail_usage("%s need a file each, so give a name with {n} for the number, as in -o "
                   "'puzzle-{n}.svg'",
                   so_many(count, "picture").text);
    for (size_t i = 0; i < chosen.sorted.count; i++) {
        if (style.answers != ANSWERS_ONLY)
            write_picture(i, false);
        if (style.answers != ANSWERS_NONE)
            write_picture(i, true);
    }
}

static void write_all(output *out) {
    sort_rows(&chosen.sorted);
    if (chosen.sorted.count == 0)
        fail("there is no puzzle to print");
    for (size_t i = 0; i < names.count; i++)
        if (!names.at[i].is_used)
            say("warning: --level-names: no puzzle has the level '%.*s'",
                SPAN_ARGUMENTS(names.at[i].value));
    style.variant = common.table.variant;
    if (format == AS_SVG)
        write_pictures();
    else
        write_book(out);
    if (!common.quiet) {
        print_dropped();
        say("laid out %s", so_many(chosen.sorted.count, "puzzle").text);
    }
}

static int run(void) {
    if (format == AS_SVG && (style.title || style.paper.width > 0 || style.per_page))
        fail_usage(
            "--title, --page and --per-page lay out pages, and so cannot go with --format svg");
    common.table.keep |= label && strcmp(label, "none") != 0;
    open_selection(&rated_table);
    output *out = format == AS_HTML ? output_open(common.output, "html") : NULL;
    read_lists();

    scan_result scanned =
        scan_records((scan_plan){begin, &chosen.query, make_entries, .finish = hold});
    tell_of_left_out(&scanned.counts);
    write_all(out);
    int status = strict_status(&scanned);
    if (common.strict && has_other_variant)
        fail("--strict: the book has the rules of %s Sudoku, and an input is of the other variant",
             gradoku_variant_name(style.variant));
    return status;
}

const command print_command = {
    .name = "print",
    .operands = "[FILE...]",
    .summary = "Lay puzzles out as pages to print, or as pictures",
    .details = "Writes an HTML file, which a browser prints or saves as PDF. The puzzles keep\n"
               "their sequence, and each level starts a page. Any without exactly one solution\n"
               "are named and left out. No FILE, or -, is standard input.\n",
    .common = OPTIONS_BATCH | OPTIONS_ORDER | OPTIONS_INPUT | OPTIONS_STRICT | OPTIONS_FILTER |
              OPTIONS_IN | OPTIONS_SORT,
    .options = options,
    .run = run,
};
