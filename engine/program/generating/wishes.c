#include "generating/wishes.h"

#include "options/order_options.h"
#include "process/exit.h"

#include <math.h>
#include <unistd.h>

#define MOST_PUZZLES UINT64_C(1000000000000)

enum { PATTERN_BYTES = sizeof((gradoku_request){0}.pattern) };

wishes wish = {.time_limit = INFINITY};

// The options that all parts have in common. A range that is not given has no end.
static gradoku_request request = {.grade = GRADOKU_ANY,
                                  .hardest = GRADOKU_ANY,
                                  .clues.most = UINT16_MAX,
                                  .rounds.most = UINT16_MAX};
static optional_number number;
static bool minimal, has_mix;
static const char *level_set;
static short_text se_range; // As a condition for --where; empty if none was given.

static const char *symmetry_at(int place) {
    return gradoku_symmetry_name((gradoku_symmetry)place);
}

static void set_grade(void *target, const char *value, const option_row *option) {
    size_t length = strcspn(value, ",");
    int grade = parse_choice((span){value, length}, option);
    if (value[length] || *(int8_t *)target != GRADOKU_ANY)
        fail_usage("--grade takes one grade; for several, use --mix, as in easy=10,hard=5");
    *(int8_t *)target = (int8_t)grade;
}

static void set_hardest(void *target, const char *value, const option_row *option) {
    gradoku_pass pass;
    set_pass(&pass, value, option);
    *(int8_t *)target = (int8_t)pass;
}

static void want_level(span name, span count, span filter, const option_row *option) {
    scoped_buffer digits = formatted("%.*s", SPAN_ARGUMENTS(span_trim(count))), error = {0};
    if (!add_level(&wish.levels, name, filter, parse_count(digits.data, 0, MOST_PUZZLES, option),
                   &error))
        fail_usage("--%s: %s", option->name, buffer_string(&error));
}

static void set_mix(void *target, const char *value, const option_row *option) {
    *(bool *)target = true;
    for (span rest = span_of(value); rest.data;) {
        span item = span_take_item(&rest);
        const char *equals = memchr(item.data, '=', item.size);
        if (!equals)
            fail_usage("--mix needs grades with counts, as in easy=10,hard=5, not '%.*s'",
                       SPAN_ARGUMENTS(item));
        const char *grade =
            grade_at(parse_choice(span_trim(span_between(item.data, equals)), option));
        want_level(span_of(grade), span_between(equals + 1, span_end(item)),
                   span_of(short_printf("grade=%s", grade).text), option);
    }
}

static void set_level_option(void *target, const char *value, const option_row *option) {
    *(bool *)target = true;
    const char *equals = strchr(value, '='), *colon = strchr(value, ':');
    if (!equals || !colon || colon < equals)
        fail_usage("--level needs NAME=COUNT:FILTER, as in 'tough=50:grade=hard', not '%s'", value);
    want_level(span_between(value, equals), span_between(equals + 1, colon), span_of(colon + 1),
               option);
}

// A built-in set comes before a file of its name.
static void read_level_set(const char *name, uint64_t wanted) {
    const char *built_in = level_set_text(name);
    if (!built_in && strcmp(name, "-") != 0 && access(name, F_OK) != 0)
        fail_usage("--levels: '%s' is no file, and the built-in sets are newspaper and app", name);
    scoped_buffer text = built_in ? formatted("%s", built_in) : read_option_file(name), error = {0};
    if (!add_levels(&wish.levels, buffer_span(&text), display_name(name), wanted, &error))
        fail_usage("--levels: %s", buffer_string(&error));
}

// A, A-B, A- or -B. An end that is left out keeps its value.
static bool read_range(const char *text, double *least, double *most) {
    const char *dash = strchr(text, '-');
    span first = dash ? span_between(text, dash) : span_of(text);
    span last = dash ? span_of(dash + 1) : first;
    return first.size + last.size > 0 && !text[strspn(text, "0123456789.-")] &&
           (first.size == 0 || span_to_number(first, least)) &&
           (last.size == 0 || span_to_number(last, most)) && *least <= *most;
}

static void set_range(void *target, const char *value, const option_row *option) {
    double least = 0, most = INFINITY;
    if (strchr(value, '.') || !read_range(value, &least, &most))
        fail_usage("--%s needs a whole number or a rising range, such as 26-32, not '%s'",
                   option->name, value);
    // UINT16_MAX would mean that no range was given.
    *(gradoku_range *)target = (gradoku_range){(uint16_t)fmin(least, UINT16_MAX - 1),
                                               (uint16_t)fmin(most, UINT16_MAX - 1)};
}

static void set_se_range(void *target, const char *value, const option_row *option) {
    double least = 0, most = INFINITY;
    if (!read_range(value, &least, &most))
        fail_usage("--%s needs a rating or a rising range, such as 3.0-4.4, not '%s'", option->name,
                   value);
    // In whole tenths. Only a full grid rates below 1.0.
    gradoku_range tenths = {(uint16_t)ceil(round(100 * fmin(fmax(least, 1), 99)) / 10),
                            (uint16_t)(round(100 * fmin(most, 99)) / 10)};
    gradoku_request probe = gradoku_default_request();
    probe.aims[0] = (gradoku_aim){GRADOKU_COLUMN_SE, tenths};
    if (gradoku_request_check(GRADOKU_CLASSIC, &probe, NULL) != GRADOKU_SUCCESS)
        fail_usage("--%s: no puzzle is rated %s", option->name, value);
    // The bound of --se-up-to could never be shown to lie under an upper limit.
    *(short_text *)target = isinf(most) ? short_printf("se>=%.1f", tenths.least / 10.0)
                                        : short_printf("se>=%.1f and se<=%.1f", tenths.least / 10.0,
                                                       tenths.most / 10.0);
}

// Returns how many cells the text has. A character of several bytes is one cell.
static size_t read_pattern(span text, const char *separators, uint8_t pattern[PATTERN_BYTES]) {
    memset(pattern, 0, PATTERN_BYTES);
    size_t cells = 0;
    for (const char *next = text.data; next < span_end(text); next++) {
        if (strchr(separators, *next) || (*next & 0xc0) == 0x80)
            continue;
        if (cells < GRADOKU_CELLS && *next != '.')
            pattern[cells / 8] |= (uint8_t)(1U << cells % 8);
        cells++;
    }
    return cells;
}

static void set_pattern(void *target, const char *value, const option_row *option) {
    bool is_file = strcmp(value, "-") == 0 || access(value, F_OK) == 0;
    scoped_buffer given = is_file ? read_option_file(value) : formatted("%s", value);
    span text = buffer_span(&given);
    size_t cells = read_pattern(text, " \t\r\n", target);
    // The marks that rule a grid are clues, unless they make too many.
    if (cells != GRADOKU_CELLS && read_pattern(text, " \t\r\n|+-,", target) != GRADOKU_CELLS)
        fail_usage(is_file ? "--%s: %s has %zu cells, not 81"
                           : "--%s: '%s' is no file, and has %zu cells, not 81",
                   option->name, display_name(value), cells);
    if (!memchr(text.data, '.', text.size))
        fail_usage("--%s has no blank; a blank is '.', and anything else is a clue", option->name);
    if (!memcmp(target, (uint8_t[PATTERN_BYTES]){0}, PATTERN_BYTES))
        fail_usage("--%s has no clue; a blank is '.', and anything else is a clue", option->name);
}

const option_row generate_options[] = {
    {"number", 'n', "N", "Make N puzzles (default: 1)", set_optional, .into = &number,
     .most = MOST_PUZZLES},
    {"grade", 0, "GRADE", "Of this grade", set_grade, .into = &request.grade,
     .choice_at = grade_at},
    {"mix", 0, "LIST", "So many of each grade, as in easy=50,hard=10", set_mix, .into = &has_mix,
     .choice_at = grade_at},
    {"level", 0, "NAME=COUNT:FILTER",
     "So many that match a filter like that of --where (repeatable)", set_level_option,
     .into = &wish.names_levels},
    {"levels", 0, "SET",
     "N for each level of newspaper (three), app (six), or a file of NAME:FILTER lines", set_text,
     .into = &level_set, READS_FILE, .choice_at = level_set_name},
    {"hardest", 0, "PASS",
     "With this as the hardest pass; the order is full or extended if need be", set_hardest,
     .into = &request.hardest, .choice_at = pass_at},
    {"clues", 0, "RANGE", "With so many clues, as in 26-32, 30 or 36-", set_range,
     .into = &request.clues},
    {"rounds", 0, "RANGE", "Finished in so many rounds", set_range, .into = &request.rounds},
    {"se-range", 0, "RANGE", "With such a Sudoku Explainer rating, as in 3.0-4.4; implies --se",
     set_se_range, .into = &se_range},
    {"symmetry", 0, "NAME",
     "Of the clues: none (the default), rotate180, rotate90, mirror (left to right), flip (top to "
     "bottom) or transpose",
     set_small_choice, .into = &request.symmetry, .choice_at = symmetry_at},
    {"pattern", 0, "GRID",
     "With clues in just these cells: 81 characters or a file of them, with . for a blank",
     set_pattern, .into = &request.pattern, READS_FILE},
    {"minimal", 0, NULL, "With no clue to spare under that symmetry", set_flag, .into = &minimal},
    {"seed", 0, "N", SEED_HELP, set_optional, .into = &wish.seed},
    {"sort", 0, "KEYS", SORT_HELP, set_text, .into = &common.sort},
    {"format", 0, "FORMAT",
     "csv (the default), jsonl, line for bare puzzles, grid for readable ones, or html for pages "
     "to print",
     set_choice, .into = &wish.format, CHOICES("csv", "jsonl", "line", "grid", "html")},
    {"time-limit", 0, "SECONDS", "Then stop, keep the puzzles found so far, and exit 1",
     set_seconds, .into = &wish.time_limit},
    {0},
};

static void settle_levels(void) {
    uint64_t each = number.given ? number.value : 1;
    if (has_mix && request.grade != GRADOKU_ANY)
        fail_usage("--mix gives the grades, so it cannot go with --grade");
    if (level_set)
        read_level_set(level_set, each);
    if (wish.levels.count == 0)
        *LIST_ADD(wish.levels) = (set_level){.wanted = each};
    for (size_t i = 0; i < wish.levels.count; i++)
        wish.total += wish.levels.at[i].wanted;
    if (!level_set && number.given && number.value != wish.total)
        fail_usage("--%s gives the counts, so it cannot go with another -n",
                   has_mix ? "mix" : "level");
    wish.names_levels |= level_set != NULL;
    common.table.asked_level = wish.names_levels;
    if (wish.names_levels && !common.sort)
        common.sort = "level,effort";
}

// The options that set other options.
static void settle_table(table_options *layout) {
    if (se_range.text[0] && layout->variant != GRADOKU_CLASSIC)
        fail_usage("--se-range cannot go with --diagonal: the scale is defined for classic grids");
    if (se_range.text[0])
        add_condition(&common.where, se_range.text, NULL);
    layout->asked[GRADOKU_COLUMN_SE] |= se_range.text[0] && !layout->only;
    if (common.has_default_order && request.hardest != GRADOKU_ANY &&
        !is_standard_pass(request.hardest)) {
        wish.implied_order = order_with(request.hardest);
        check_library(gradoku_order_parse(wish.implied_order, &layout->order, NULL));
    }
    layout->jsonl = wish.format == FORMAT_JSONL;
    layout->bare = wish.format != FORMAT_CSV && !layout->jsonl;
    if (layout->asked[GRADOKU_COLUMN_SOLUTION] && layout->bare && wish.format != FORMAT_HTML)
        say("warning: only --format csv, jsonl and html have solutions");
}

void settle_wishes(void) {
    settle_levels();
    settle_table(&common.table);
    open_selection(&generated_table);
    request.order = common.table.order;
    request.minimal = minimal;
    const char *rarity;
    scoped_buffer error = {0};
    if (!fit_levels(&wish.levels, request, &chosen.query, &rarity, &error))
        fail_usage("%s", buffer_string(&error));
    if (rarity)
        say("warning: %s, so this may run for very long%s", rarity,
            isinf(wish.time_limit) ? "; --time-limit sets an end" : "");
    warn_of_inflated_grades(&common.table.order);
}
