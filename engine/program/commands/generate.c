#include "generating/generation.h"
#include "generating/options.h"
#include "jobs/filters.h"
#include "options/command.h"
#include "options/order_options.h"
#include "options/side_files.h"
#include "pipeline/pace.h"
#include "process/exit.h"
#include "tables/kinds.h"
#include "tasks/requests.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

extern const command generate_command;

// Without --mix, the mixture has one part.
static void settle_mixture(generate_options *own) {
    if (own->mix.part_count == 0) {
        own->mix = (mixture){{{own->request.grade, own->number.given ? own->number.value : 1}}, 1};
        return;
    }
    uint64_t total = 0;
    for (int part = 0; part < own->mix.part_count; part++)
        total += own->mix.parts[part].count;
    if ((own->number.given && own->number.value != total) || own->request.grade != GRADOKU_ANY)
        fail_usage("--mix gives the grades and their counts, so it cannot go with -n or --grade");
}

static void print_summary(const generation *job, uint64_t seed, double seconds) {
    uint64_t made = job->made.rows;
    fprintf(stderr, "Made %s puzzle%s in %s with seed %" PRIu64 "%s%s.\n", grouped(made).text,
            plural(made), duration(seconds).text, seed, job->attempts > 0 ? "; " : "",
            job->attempts > 0 ? hit_rate(job).text : "");
    print_grades(&job->made);
}

static void report_shortfall(const generate_options *own, const generation *job,
                             const char *partial) {
    buffer text = {0};
    uint64_t missing = job->total - job->made.rows;
    buffer_printf(&text, "%s; %s of %s puzzle%s %s missing",
                  pending_signal() ? "interrupted" : "the time limit was reached",
                  grouped(missing).text, grouped(job->total).text, plural(job->total),
                  missing == 1 ? "is" : "are");
    for (int part = 0, listed = 0; own->mix.part_count > 1 && part < own->mix.part_count; part++) {
        int8_t grade = own->mix.parts[part].grade;
        uint64_t short_by = own->mix.parts[part].count - job->made.grades[grade];
        if (short_by > 0)
            buffer_printf(&text, "%s%s %s", listed++ ? ", " : ": ", grouped(short_by).text,
                          gradoku_grade_name((gradoku_grade)grade));
    }
    if (partial && job->made.rows > 0)
        buffer_printf(&text, "; those found are in %s", partial);
    say("%s", buffer_string(&text));
    buffer_free(&text);
}

static int make_puzzles(const settings *common, generate_options *own, filters *sieve) {
    table *layout = sieve->layout;
    double deadline = clock_seconds() + own->time_limit;
    static const char *const formats[] = {[FORMAT_CSV] = "csv",
                                          [FORMAT_JSONL] = "jsonl",
                                          [FORMAT_LINE] = "text",
                                          [FORMAT_GRID] = "text",
                                          [FORMAT_HTML] = "html"};
    warn_of_misleading_name(common->output, formats[own->format]);
    key_columns sort = keys_named(layout, own->sort, "sort");
    output *out = output_open(common->output);
    collection set = {layout, out, own->format, sort, .streams = !output_is_file(out)};
    filters_read_excluded(sieve);
    generation job = {&set, common->threads, sieve, .deadline = deadline};
    own->request.seed = seed_to_use(own->seed);
    for (int part = 0; part < own->mix.part_count; part++)
        job.total += own->mix.parts[part].count;

    defer_interrupts();
    job.bar = progress_start(common->quiet);
    collection_begin(&set);
    set_part parts[COUNT_OF(own->mix.parts)];
    for (int part = 0; part < own->mix.part_count; part++)
        parts[part] = (set_part){request_for(own, part, sieve), own->mix.parts[part].count};
    generate_parts(&job, parts, own->mix.part_count);
    double seconds = progress_end(&job.bar);

    collection_end(&set);

    bool complete = job.made.rows == job.total;
    char *partial = NULL;
    if (complete || set.streams)
        output_close(out);
    else
        partial = output_close_beside(out, ".partial");
    if (!common->quiet)
        print_summary(&job, own->request.seed, seconds);
    if (!common->quiet && common->has_default_order && !is_standard_pass(own->request.hardest))
        fprintf(stderr, "The order was full. Give --order full to rate or explain them alike.\n");
    if (!complete)
        report_shortfall(own, &job, partial);
    free(partial);
    return complete ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(int argc, char **argv) {
    settings common;
    generate_options own = {gradoku_default_request(), .time_limit = INFINITY};
    parse_options(&generate_command, argc, argv, &common, &own);
    settle_mixture(&own);
    if (own.se_range.text[0]) {
        add_text(&common.conditions, own.se_range.text, NULL);
        common.table.asked[GRADOKU_COLUMN_SE] |= !common.table.only;
        settings_finish(&common);
    }
    if (common.has_default_order && !is_standard_pass(own.request.hardest))
        check_library(gradoku_order_parse("full", &common.table.order, NULL));
    own.request.order = common.table.order;
    own.request.minimal = own.minimal;
    if (common.table.asked[GRADOKU_COLUMN_SOLUTION] &&
        (own.format == FORMAT_LINE || own.format == FORMAT_GRID))
        say("warning: only --format csv, jsonl and html have solutions");
    common.unique = true;
    common.table.kind = &generated_table;
    common.table.jsonl = own.format == FORMAT_JSONL;
    common.table.bare = own.format != FORMAT_CSV && !common.table.jsonl;
    table *layout = table_new(&common.table);
    filters sieve;
    filters_open(&sieve, &common, layout);
    check_requests(&own, &sieve);
    warn_of_inflated_grades(&common.table.order);

    int status = make_puzzles(&common, &own, &sieve);
    filters_close(&sieve);
    table_free(layout);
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
