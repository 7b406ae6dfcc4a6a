#include "base/utf8.h"
#include "jobs/closing.h"
#include "jobs/scan.h"
#include "jobs/selection.h"
#include "options/command.h"
#include "options/order_options.h"
#include "orders/results.h"
#include "output/progress.h"
#include "pages/reports.h"
#include "process/exit.h"
#include "tables/kinds.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

extern const command orders_command;

enum { DEFAULT_REPEATS = 5, MOST_REPEATS = 1000, DEFAULT_SECONDS = 10 };

// The named orders before `full`. Scripts rely on getting these rows.
enum { DEFAULT_ORDERS = 5 };

typedef struct {
    text_list orders;
    gradoku_pass up_to;
    gradoku_order permuted;
    bool ablate;
    search_options search;
    uint64_t repeats, sample, seed;
    const char *per_pass, *report;
} orders_options;

static void set_repeats(void *target, const char *value, const option_row *option) {
    *(uint64_t *)target = parse_count(value, 1, MOST_REPEATS, option);
}

static void set_seconds(void *target, const char *value, const option_row *option) {
    double *seconds = target;
    if (!span_to_number(span_of(value), seconds) || *seconds <= 0 || *seconds > 1e9)
        fail_usage("--%s needs a number of seconds above 0, not '%s'", option->name, value);
}

static const char *const goals[] = {"", [GOAL_TIME] = "time", [GOAL_ROUNDS] = "rounds", NULL};

#define AT(member) .offset = offsetof(orders_options, member)

// The first row is also named in messages about its values.
static const option_row options[] = {
    {"order", 0, "ORDER",
     "An order to compare; give it once for each (default: the named ones but full)", add_text,
     AT(orders), READS_AFTER_AT_SIGN, .choice_at = order_word_at},
    {"up-to", 0, "PASS", "Cut each order that has that pass after it", set_pass, AT(up_to),
     .choice_at = pass_at},
    {"ablate", 0, NULL, "Add the first order without each pass in turn", set_flag, AT(ablate)},
    {"permute", 0, "PASSES", "Add the first order with every arrangement of these passes",
     set_order, AT(permuted), READS_AFTER_AT_SIGN, .choice_at = order_word_at},
    {"optimise", 0, "GOAL", "Search for an arrangement of the first order with less time or rounds",
     set_choice, AT(search.goal), .choices = goals},
    {"optimize", 0, "GOAL", "The same", set_choice, AT(search.goal), .choices = goals},
    {"time-limit", 0, "SECONDS", "Search for at most this long (default: 10)", set_seconds,
     AT(search.seconds)},
    {"allow-regrade", 0, NULL, "Let the search change grades", set_flag, AT(search.allow_regrade)},
    {"repeat", 0, "N", "Time each order N times (default: 5)", set_repeats, AT(repeats)},
    {"sample", 0, "N", "Use a random sample of N puzzles", set_positive, AT(sample)},
    {"seed", 0, "S", "Seed the sample and the search (default: 0)", set_count, AT(seed)},
    {"per-pass", 0, "FILE", "Write each pass's counts and time there, as CSV", set_text,
     AT(per_pass), WRITES_FILE},
    {"report", 0, "FILE", "Write an HTML page of charts there", set_text, AT(report), WRITES_FILE},
    {0},
};

static void check_options(orders_options *own) {
    bool searching = own->search.goal != GOAL_NONE;
    if (!searching && (own->search.allow_regrade || own->search.seconds > 0))
        fail_usage("--%s needs --optimise",
                   own->search.allow_regrade ? "allow-regrade" : "time-limit");
    if (own->search.seconds == 0)
        own->search.seconds = DEFAULT_SECONDS;
    if (own->permuted.length > MOST_PERMUTED)
        fail_usage("--permute takes at most %d passes; for more, try --optimise", MOST_PERMUTED);
}

// Orders are made from the first alone, so then the other named ones would only be in the way.
static const char *nth_order(const orders_options *own, size_t index) {
    if (own->orders.count > 0)
        return index < own->orders.count ? own->orders.items[index] : NULL;
    bool derives = own->ablate || own->permuted.length > 0 || own->search.goal != GOAL_NONE;
    return index < (derives ? 1 : DEFAULT_ORDERS) ? gradoku_order_name(index) : NULL;
}

// A file's name could hold anything, and labels go to the terminal.
static void append_label(buffer *label, const char *value, const gradoku_order *order) {
    if (*value != '@') {
        append_order_name(label, order);
        return;
    }
    span file = span_of(display_name(value + 1));
    buffer_commit(label, escape_controls(buffer_reserve(label, ESCAPE_GROWTH * file.size), file));
}

static contender_list choose_orders(const orders_options *own) {
    contender_list orders = {0};
    bool any_cut = false;
    for (size_t index = 0; index == 0 || nth_order(own, index); index++) {
        gradoku_order order;
        set_order(&order, nth_order(own, index), &options[0]);
        buffer label = {0};
        append_label(&label, nth_order(own, index), &order);
        size_t uncut_length = order.length;
        bool has_pass = gradoku_order_position(&order, own->up_to) >= 0;
        // If no order has the pass, cutting the last one says so.
        if (has_pass || (!any_cut && !nth_order(own, index + 1)))
            cut_order(&order, own->up_to);
        any_cut |= has_pass;
        if (order.length < uncut_length)
            buffer_printf(&label, " up to %s", gradoku_pass_name(own->up_to));
        contenders_add(&orders, &order, buffer_string(&label));
        buffer_free(&label);
    }
    for (int position = 0; position < own->permuted.length; position++)
        if (gradoku_order_position(&orders.at[0].order, own->permuted.passes[position]) < 0)
            fail_usage("--permute: the order %s has no %s", orders.at[0].label,
                       gradoku_pass_name(own->permuted.passes[position]));
    if (own->ablate)
        contenders_ablate(&orders);
    contenders_permute(&orders, &own->permuted);
    return orders;
}

typedef struct {
    settings solving;
    selection chosen;
    sampler sample;
    _Atomic uint64_t bad;
} loading;

static void solve_block(void *context, batch *block, worker *self) {
    loading *job = context;
    selection_match(&job->chosen, block, self);
    rows_fill(&block->rows, block->rows.plan->needed, self);
    for (size_t row = 0; row < block->rows.count; row++) {
        gradoku_status status = row_status(&block->rows, row);
        if (status != GRADOKU_OK)
            job->bad++;
        if (status == GRADOKU_CONFLICT)
            remark_on_conflict(block, row, self);
    }
}

static void keep_sound_puzzles(void *context, batch *block, worker *self) {
    (void)self;
    loading *job = context;
    rows *solved = &block->rows;
    query_sift(&job->chosen.query, solved);
    FOR_EACH_KEPT_ROW(row, solved)
        if (row_status(solved, row) == GRADOKU_OK)
            sampler_offer(&job->sample, &solved->puzzles[row],
                          row_grid(solved, row, GRADOKU_COLUMN_SOLUTION));
}

// Returns the number of records that are not ok. --where sees the ratings under the first order.
static uint64_t load(const settings *common, const orders_options *own, const gradoku_order *first,
                     loading *job) {
    *job = (loading){*common, .sample = {.size = own->sample, .random = {own->seed}}};
    job->solving.table.kind = &rated_table;
    job->solving.table.order = *first;
    job->solving.table.only = "status,solution";
    selection_open(&job->chosen, &job->solving);
    query_need(&job->chosen.query, ONLY_COLUMN(STATUS) | ONLY_COLUMN(SOLUTION));
    selection_read_lists(&job->chosen);
    scan_records(&(scan_plan){common, .context = job, .work = solve_block,
                              .sift = keep_sound_puzzles, .filling = &job->chosen.query.plan});
    if (!common->quiet)
        selection_print(&job->chosen);
    if (!common->quiet && own->sample < UINT64_MAX)
        fprintf(stderr, "--sample chose %s, with --seed %" PRIu64 ".\n",
                grouped(job->sample.kept.count).text, own->seed);
    uint64_t left_out = job->bad;
    if (left_out > 0)
        say("left out %s record%s not ok", grouped(left_out).text,
            left_out == 1 ? " that is" : "s that are");
    if (job->sample.kept.count == 0)
        fail("there is no puzzle with exactly one solution to compare orders on");
    if (job->sample.kept.count == 1 && own->search.goal != GOAL_NONE)
        fail("--optimise needs two puzzles or more, as it confirms on those it did not search");
    return left_out;
}

typedef struct {
    progress bar;
    uint64_t ratings;
    bool searching;
} progress_state;

static void show_progress(void *context, uint64_t ratings, double fraction) {
    progress_state *state = context;
    state->ratings += ratings;
    progress_update(&state->bar, state->ratings, state->searching ? -1 : fraction,
                    state->searching ? "searching" : NULL);
}

static void print_search(const search_result *search, const contender_list *orders) {
    buffer text = {0};
    describe_search(search, orders, &text);
    buffer_printf(&text, "\n--order ");
    append_order(&text, &orders->at[search->gain > 0 ? orders->count - 1 : 0].order);
    fprintf(stderr, "%s\n", buffer_string(&text));
    buffer_free(&text);
}

static search_result measure(const settings *common, const orders_options *own, loading *job,
                             contender_list *orders) {
    progress_state shown = {progress_start(common->quiet), 0, own->search.goal != GOAL_NONE};
    comparison how = {&job->chosen.engines,
                      common->threads,
                      own->repeats,
                      .per_pass = own->per_pass || own->report,
                      .on_progress = show_progress,
                      .context = &shown};
    search_result search = {.goal = GOAL_NONE};
    if (shown.searching) {
        corpus_shuffle(job->sample.kept, &job->sample.random);
        search = optimise_order(&how, &own->search, job->sample.kept, orders);
    } else {
        compare_orders(&how, job->sample.kept, orders);
    }
    double seconds = progress_end(&shown.bar);
    if (!common->quiet)
        fprintf(stderr, "Compared %s order%s on %s puzzle%s in %s.\n", grouped(orders->count).text,
                plural(orders->count), grouped(orders->puzzles).text, plural(orders->puzzles),
                duration(seconds).text);
    return search;
}

static int run(int argc, char **argv) {
    settings common;
    orders_options own = {.up_to = GRADOKU_NONE, .repeats = DEFAULT_REPEATS, .sample = UINT64_MAX};
    parse_options(&orders_command, argc, argv, &common, &own);
    check_options(&own);
    contender_list orders = choose_orders(&own);
    output *per_pass = open_side_file(own.per_pass, "csv");
    output *report = open_side_file(own.report, "html");
    output *out = output_open(common.output, "csv");

    loading job;
    uint64_t left_out = load(&common, &own, &orders.at[0].order, &job);
    search_result search = measure(&common, &own, &job, &orders);

    buffer text = {0};
    if (output_is_terminal(out))
        format_ranking(&orders, search.goal, &text);
    else
        format_orders(&orders, !common.table.no_header, &text);
    finish_file(out, &text);
    if (per_pass) {
        format_passes(&orders, !common.table.no_header, &text);
        finish_file(per_pass, &text);
    }
    if (report) {
        report_orders(&common.input, &orders, &search, &text);
        finish_file(report, &text);
    }
    if (search.goal != GOAL_NONE)
        print_search(&search, &orders);

    selection_close(&job.chosen);
    sampler_free(&job.sample);
    contenders_free(&orders);
    free(own.orders.items);
    settings_free(&common);
    return strict_status(&common, left_out);
}

const command orders_command = {
    .name = "orders",
    .operands = "[FILE...]",
    .summary = "Compare orders of passes on a corpus",
    .details = "Writes a CSV row for each order, or a ranked table on a terminal. Times are CPU\n"
               "time on one thread, and leave out reading and the check for one solution.\n",
    .common = OPTIONS_BATCH | OPTIONS_INPUT | OPTIONS_STRICT | OPTIONS_HEADER | OPTIONS_FILTER |
              OPTIONS_IN,
    .options = options,
    .run = run,
};
