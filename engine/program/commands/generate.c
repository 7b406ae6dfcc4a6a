#include "generating/generator.h"
#include "options/command.h"
#include "options/order_options.h"
#include "pipeline/pace.h"
#include "process/exit.h"
#include "process/threads.h"
#include "tables/kinds.h"
#include "tasks/generation.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static bool takes_full_order(const generator *job) {
    int8_t hardest = job->request.hardest;
    return job->common.has_default_order && hardest != GRADOKU_ANY && !is_standard_pass(hardest);
}

// Without --mix, the mixture has one part.
static void settle_mixture(generator *job) {
    uint64_t number = job->number.given ? job->number.value : 1;
    if (job->mix.count == 0)
        job->mix = (mixture){{{job->request, .wanted = number}}, 1, number};
    else if (job->request.grade != GRADOKU_ANY)
        fail_usage("--mix gives the grades, so it cannot go with --grade");
    else if (job->number.given && number != job->mix.total)
        fail_usage("--mix gives the counts, so it cannot go with another -n");
}

// The options that set other options.
static void settle_settings(generator *job, settings *common) {
    if (job->se_range.text[0]) {
        if (common->table.variant != GRADOKU_CLASSIC)
            fail_usage(
                "--se-range cannot go with --diagonal: the scale is defined for classic grids");
        add_text(&common->conditions, job->se_range.text, NULL);
        common->table.asked[GRADOKU_COLUMN_SE] |= !common->table.only;
        settings_finish(common);
    }
    if (takes_full_order(job))
        check_library(gradoku_order_parse("full", &common->table.order, NULL));
    job->request.order = common->table.order;
    job->request.minimal = job->minimal;
    common->table.jsonl = job->format == FORMAT_JSONL;
    common->table.bare = job->format != FORMAT_CSV && !common->table.jsonl;
}

// Refuses what is impossible, and warns of what is very rare.
static void make_requests(generator *job) {
    const char *warned = NULL, *rarity;
    for (set_part *part = job->mix.parts; part < job->mix.parts + job->mix.count; part++) {
        int8_t grade = part->request.grade;
        part->request = job->request;
        part->request.grade = grade;
        buffer error = {0};
        if (!fit_request(&part->request, &job->chosen.query, &rarity, &error))
            fail_usage("%s", buffer_string(&error));
        if (rarity && rarity != warned && part->wanted > 0)
            say("warning: %s, so this may run for very long%s", warned = rarity,
                isinf(job->time_limit) ? "; --time-limit sets an end" : "");
    }
}

static int is_interrupted(void *context) {
    (void)context;
    return pending_signal();
}

static void print_summary(const generator *job, uint64_t seed, double seconds) {
    short_text rate = hit_rate(&job->mix);
    fprintf(stderr, "Made %s in %s with seed %" PRIu64 "%s%s.\n",
            so_many(job->made.rows, "puzzle").text, duration(seconds).text, seed,
            *rate.text ? "; " : "", rate.text);
    print_grades(&job->made);
    if (takes_full_order(job))
        fprintf(stderr, "The order was full. Give --order full to rate or explain them alike.\n");
}

static void report_shortfall(const generator *job, const char *partial) {
    const mixture *mix = &job->mix;
    uint64_t missing = mix->total - job->made.rows;
    scoped_buffer text = formatted(
        "%s; %s of %s %s missing", pending_signal() ? "interrupted" : "the time limit was reached",
        grouped(missing).text, so_many(mix->total, "puzzle").text, missing == 1 ? "is" : "are");
    for (int part = 0, listed = 0; mix->count > 1 && part < mix->count; part++) {
        int8_t grade = mix->parts[part].request.grade;
        uint64_t short_by = mix->parts[part].wanted - job->made.grades[grade];
        if (short_by > 0)
            buffer_printf(&text, "%s%s %s", listed++ ? ", " : ": ", grouped(short_by).text,
                          gradoku_grade_name((gradoku_grade)grade));
    }
    if (partial && job->made.rows > 0)
        buffer_printf(&text, "; those found are in %s", partial);
    say("%s", buffer_string(&text));
}

// Returns whether it made them all.
static bool make_puzzles(generator *job, const settings *common, selection *chosen) {
    double deadline = clock_seconds() + job->time_limit;
    static const char *const formats[] = {[FORMAT_CSV] = "csv", "jsonl", "text", "text", "html"};
    job->sort = keys_named(&chosen->layout->schema, common->sort, "sort");
    chosen->out = output_open(common->output, formats[job->format]);
    selection_read_lists(chosen);
    uint64_t seed = seed_to_use(job->seed);
    for (int part = 0; part < job->mix.count; part++)
        job->mix.parts[part].request.seed = seed;

    defer_interrupts();
    job->bar = progress_start(common->quiet);
    selection_write_header(chosen);
    query_need(&chosen->query, chosen->layout->written | job->sort.columns);
    generate_parts(&(generation){&chosen->query, &openmp_crew, common->threads, deadline, job,
                                 is_interrupted, prepare_puzzles, watch_block, collect_puzzles},
                   job->mix.parts, job->mix.count);
    double seconds = progress_end(&job->bar);
    write_held_puzzles(job);

    bool complete = job->made.rows == job->mix.total;
    scoped_buffer partial = {0};
    if (complete || !output_is_file(chosen->out))
        output_close(chosen->out);
    else
        partial = output_close_beside(chosen->out, ".partial");
    if (!common->quiet)
        print_summary(job, seed, seconds);
    if (!complete)
        report_shortfall(job, partial.data);
    return complete;
}

static int run(const command *self, int argc, char **argv) {
    static generator job;
    job.request = gradoku_default_request();
    job.time_limit = INFINITY;
    settings *common = parse_options(self, argc, argv, &job.common);
    settle_mixture(&job);
    settle_settings(&job, common);
    if (common->table.asked[GRADOKU_COLUMN_SOLUTION] &&
        (job.format == FORMAT_LINE || job.format == FORMAT_GRID))
        say("warning: only --format csv, jsonl and html have solutions");
    selection_open(&job.chosen, common, &generated_table);
    make_requests(&job);
    warn_of_inflated_grades(&common->table.order);
    bool complete = make_puzzles(&job, common, &job.chosen);
    if (pending_signal())
        end_by_signal(pending_signal());
    return complete ? EXIT_SUCCESS : EXIT_FAILURE;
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
