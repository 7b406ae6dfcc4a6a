#include "generating/options.h"

#include "generating/pattern.h"
#include "options/order_options.h"
#include "process/exit.h"

#include <math.h>
#include <stdlib.h>

static const uint64_t most_puzzles = UINT64_C(1000000000000);

static void set_number(void *target, const char *value, const option_row *option) {
    *(optional_number *)target =
        (optional_number){parse_count(value, 0, most_puzzles, option), true};
}

static const char *grade_at(int place) {
    return gradoku_grade_name((gradoku_grade)place);
}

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

static void add_part(mixture *mix, span text, const option_row *option) {
    const char *equals = memchr(text.data, '=', text.size);
    if (!equals)
        fail_usage("--mix needs grades with counts, as in easy=10,hard=5, not '%.*s'",
                   SPAN_ARGUMENTS(text));
    int grade = parse_choice(span_trim(span_between(text.data, equals)), option);
    for (int i = 0; i < mix->part_count; i++)
        if (mix->parts[i].grade == grade)
            fail_usage("--mix lists %s twice", gradoku_grade_name((gradoku_grade)grade));
    char *count = copy_string(span_trim(span_between(equals + 1, span_end(text))));
    mix->parts[mix->part_count].grade = (int8_t)grade;
    mix->parts[mix->part_count++].count = parse_count(count, 0, most_puzzles, option);
    free(count);
}

static void set_mix(void *target, const char *value, const option_row *option) {
    do {
        size_t length = strcspn(value, ",");
        add_part(target, (span){value, length}, option);
        value += length;
    } while (*value++ == ',');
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

static void set_seconds(void *target, const char *value, const option_row *option) {
    if (!span_to_number(span_of(value), target) || !(*(double *)target > 0))
        fail_usage("--%s needs a number of seconds above zero, not '%s'", option->name, value);
}

#define AT(member) .offset = offsetof(generate_options, member)

const option_row generate_option_rows[] = {
    {"number", 'n', "N", "Make N puzzles (default: 1)", set_number, AT(number)},
    {"grade", 0, "GRADE", "Of this grade", set_grade, AT(request.grade), .choice_at = grade_at},
    {"mix", 0, "LIST", "So many of each grade, as in easy=50,hard=10", set_mix, AT(mix),
     .choice_at = grade_at},
    {"hardest", 0, "PASS", "With this as the hardest pass; the order is full if standard lacks it",
     set_hardest, AT(request.hardest), .choice_at = pass_at},
    {"clues", 0, "RANGE", "With so many clues, as in 26-32, 30 or 36-", set_range,
     AT(request.clues)},
    {"rounds", 0, "RANGE", "Finished in so many rounds", set_range, AT(request.rounds)},
    {"se-range", 0, "RANGE", "With such a Sudoku Explainer rating, as in 3.0-4.4; implies --se",
     set_se_range, AT(se_range)},
    {"symmetry", 0, "NAME",
     "Of the clues: none (the default), rotate180, rotate90, mirror (left to right), flip (top to "
     "bottom) or transpose",
     set_small_choice, AT(request.symmetry), .choice_at = symmetry_at},
    {"pattern", 0, "GRID",
     "With clues in just these cells: 81 characters or a file of them, with . for a blank",
     set_pattern, AT(request.pattern), READS_FILE},
    {"minimal", 0, NULL, "With no clue to spare under that symmetry", set_flag, AT(minimal)},
    {"seed", 0, "N", SEED_HELP, set_seed, AT(seed)},
    {"sort", 0, "KEYS", SORT_HELP, set_text, AT(sort)},
    {"format", 0, "FORMAT",
     "csv (the default), jsonl, line for bare puzzles, grid for readable ones, or html for pages "
     "to print",
     set_choice, AT(format), CHOICES("csv", "jsonl", "line", "grid", "html")},
    {"time-limit", 0, "SECONDS", "Then stop, keep the puzzles found so far, and exit 1",
     set_seconds, AT(time_limit)},
    {0},
};
