#include "generating/options.h"
#include "generating/watch.h"
#include "jobs/selection.h"
#include "options/command.h"
#include "options/order_options.h"
#include "pipeline/pace.h"
#include "process/exit.h"
#include "process/threads.h"
#include "tables/kinds.h"
#include "tasks/requests.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

extern const command generate_command;

static bool needs_full_order(const generate_options *own) {
    return own->request.hardest != GRADOKU_ANY && !is_standard_pass(own->request.hardest);
}

// Without --mix, the mixture has one part.
static void settle_mixture(generate_options *own) {
    if (own->mix.part_count == 0) {
        own->mix = (mixture){{{own->request.grade, own->number.given ? own->number.value : 1}}, 1};
        return;
    }
    uint64_t total = 0;
    for (int part = 0; part < own->mix.part_count; part++)
        total += own->mix.parts[part].count;
    if (own->request.grade != GRADOKU_ANY)
        fail_usage("--mix gives the grades, so it cannot go with --grade");
    if (own->number.given && own->number.value != total)
        fail_usage("--mix gives the counts, so it cannot go with another -n");
}

// The options that set other options.
static void settle_settings(settings *common, generate_options *own) {
    if (own->se_range.text[0]) {
        if (common->table.variant != GRADOKU_CLASSIC)
            fail_usage(
                "--se-range cannot go with --diagonal: the scale is defined for classic grids");
        add_text(&common->conditions, own->se_range.text, NULL);
        common->table.asked[GRADOKU_COLUMN_SE] |= !common->table.only;
        settings_finish(common);
    }
    if (common->has_default_order && needs_full_order(own))
        check_library(gradoku_order_parse("full", &common->table.order, NULL));
    own->request.order = common->table.order;
    own->request.minimal = own->minimal;
    common->table.kind = &generated_table;
    common->table.jsonl = own->format == FORMAT_JSONL;
    common->table.bare = own->format != FORMAT_CSV && !common->table.jsonl;
}

// Refuses what is impossible, and warns of what is very rare.
static void make_parts(const generate_options *own, const query *wanted, set_part *parts) {
    const char *warned = NULL, *rarity;
    for (int part = 0; part < own->mix.part_count; part++) {
        parts[part] = (set_part){own->request, .wanted = own->mix.parts[part].count};
        parts[part].request.grade = own->mix.parts[part].grade;
        buffer error = {0};
        if (!fit_request(&parts[part].request, wanted, &rarity, &error))
            fail_usage("%s", buffer_string(&error));
        if (rarity && rarity != warned && parts[part].wanted > 0)
            say("warning: %s, so this may run for very long%s", warned = rarity,
                isinf(own->time_limit) ? "; --time-limit sets an end" : "");
    }
}

typedef struct {
    collection set;
    generation_watch watch;
} generating;

static int is_interrupted(void *context) {
    (void)context;
    return pending_signal();
}

static void prepare(void *context, rows *block, buffer *text, worker *self) {
    collection_prepare(&((generating *)context)->set, block, text, self);
}

static void notice(void *context, const set_part *part, const rows *block) {
    watch_block(&((generating *)context)->watch, part, block);
}

static void deliver(void *context, const rows *block, span text) {
    collection_add(&((generating *)context)->set, block, text);
}

static void print_summary(const generation_watch *watch, uint64_t seed, double seconds) {
    uint64_t made = watch->made.rows;
    short_text rate = hit_rate(watch);
    fprintf(stderr, "Made %s puzzle%s in %s with seed %" PRIu64 "%s%s.\n", grouped(made).text,
            plural(made), duration(seconds).text, seed, *rate.text ? "; " : "", rate.text);
    print_grades(&watch->made);
}

static void report_shortfall(const generate_options *own, const generation_watch *watch,
                             const char *partial) {
    buffer text = {0};
    uint64_t total = total_wanted(watch), missing = total - watch->made.rows;
    buffer_printf(&text, "%s; %s of %s puzzle%s %s missing",
                  pending_signal() ? "interrupted" : "the time limit was reached",
                  grouped(missing).text, grouped(total).text, plural(total),
                  missing == 1 ? "is" : "are");
    for (int part = 0, listed = 0; own->mix.part_count > 1 && part < own->mix.part_count; part++) {
        int8_t grade = own->mix.parts[part].grade;
        uint64_t short_by = own->mix.parts[part].count - watch->made.grades[grade];
        if (short_by > 0)
            buffer_printf(&text, "%s%s %s", listed++ ? ", " : ": ", grouped(short_by).text,
                          gradoku_grade_name((gradoku_grade)grade));
    }
    if (partial && watch->made.rows > 0)
        buffer_printf(&text, "; those found are in %s", partial);
    say("%s", buffer_string(&text));
    buffer_free(&text);
}

static int make_puzzles(const settings *common, const generate_options *own, selection *chosen,
                        set_part *parts) {
    double deadline = clock_seconds() + own->time_limit;
    static const char *const formats[] = {[FORMAT_CSV] = "csv",
                                          [FORMAT_JSONL] = "jsonl",
                                          [FORMAT_LINE] = "text",
                                          [FORMAT_GRID] = "text",
                                          [FORMAT_HTML] = "html"};
    key_columns sort = keys_named(&chosen->layout->schema, own->sort, "sort");
    query_need(&chosen->query, chosen->layout->written | sort.columns);
    output *out = output_open(common->output, formats[own->format]);
    selection_read_lists(chosen);
    uint64_t seed = seed_to_use(own->seed);
    for (int part = 0; part < own->mix.part_count; part++)
        parts[part].request.seed = seed;

    defer_interrupts();
    generating job = {{chosen->layout, out, own->format, sort, .streams = !output_is_file(out)},
                      {common, parts, own->mix.part_count, .bar = progress_start(common->quiet)}};
    collection_begin(&job.set);
    generate_parts(&(generation){&chosen->query, &openmp_crew, common->threads, deadline, &job,
                                 is_interrupted, prepare, notice, deliver},
                   parts, own->mix.part_count);
    double seconds = progress_end(&job.watch.bar);
    collection_end(&job.set);

    bool complete = job.watch.made.rows == total_wanted(&job.watch);
    char *partial = NULL;
    if (complete || job.set.streams)
        output_close(out);
    else
        partial = output_close_beside(out, ".partial");
    if (!common->quiet)
        print_summary(&job.watch, seed, seconds);
    if (!common->quiet && common->has_default_order && needs_full_order(own))
        fprintf(stderr, "The order was full. Give --order full to rate or explain them alike.\n");
    if (!complete)
        report_shortfall(own, &job.watch, partial);
    free(partial);
    return complete ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(int argc, char **argv) {
    settings common;
    generate_options own = {gradoku_default_request(), .time_limit = INFINITY};
    parse_options(&generate_command, argc, argv, &common, &own);
    settle_mixture(&own);
    settle_settings(&common, &own);
    if (common.table.asked[GRADOKU_COLUMN_SOLUTION] &&
        (own.format == FORMAT_LINE || own.format == FORMAT_GRID))
        say("warning: only --format csv, jsonl and html have solutions");
    selection chosen;
    selection_open(&chosen, &common);
    set_part parts[COUNT_OF(own.mix.parts)];
    make_parts(&own, &chosen.query, parts);
    warn_of_inflated_grades(&common.table.order);

    int status = make_puzzles(&common, &own, &chosen, parts);
    selection_close(&chosen);
    settings_free(&common);
    if (pending_signal())
        end_by_signal(pending_signal());
    return status;
}

const command generate_command = {
    .name = "generate",
    .summary = "Make graded puzzles",
    .details = "Each has one solution, is finished by the order, and is no other in disguise.\n"
               "They are minimal unless a grade, a pass, a pattern or a range of clues is asked\n"
               "for, and then easy ones have 32 clues or more by default.\n",
    .common = OPTIONS_BATCH | OPTIONS_ORDER | OPTIONS_RATING | OPTIONS_HEADER | OPTIONS_FILTER |
              OPTIONS_COLUMNS,
    .ignored = OPTIONS_STRICT,
    .options = generate_option_rows,
    .run = run,
};
