#include "base/utf8.h"
#include "jobs/closing.h"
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

enum { DEFAULT_REPEATS = 5, MOST_REPEATS = 1000, DEFAULT_SECONDS = 10 };

// The named orders before `full`. Scripts rely on getting these rows.
enum { DEFAULT_ORDERS = 5 };

typedef struct {
    settings common;
    text_list orders;
    gradoku_pass up_to;
    gradoku_order permuted;
    bool ablate;
    search_options search;
    uint64_t repeats, sample, seed;
    const char *per_pass;

    selection chosen;
    _Atomic uint64_t bad;
    corpus kept; // An even sample of the sound puzzles that were offered.
    size_t capacity, offered;
    gk_random random;
    contender_list contenders;
    progress bar;
    uint64_t ratings;
} study;

static const char *const goals[] = {"", [GOAL_TIME] = "time", [GOAL_ROUNDS] = "rounds", NULL};

#define AT(member) .offset = offsetof(study, member)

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
     AT(search.seconds), .most = 1000000000},
    {"allow-regrade", 0, NULL, "Let the search change grades", set_flag, AT(search.allow_regrade)},
    {"repeat", 0, "N", "Time each order N times (default: 5)", set_positive, AT(repeats),
     .most = MOST_REPEATS},
    {"sample", 0, "N", "Use a random sample of N puzzles", set_positive, AT(sample)},
    {"seed", 0, "S", "Seed the sample and the search (default: 0)", set_count, AT(seed)},
    {"per-pass", 0, "FILE", "Write each pass's counts and time there, as CSV", set_text,
     AT(per_pass), WRITES_FILE},
    {"report", 0, "FILE", "Write an HTML page of charts there", set_text, AT(common.report),
     WRITES_FILE},
    {0},
};

static void check_options(study *job) {
    bool searching = job->search.goal != GOAL_NONE;
    if (!searching && (job->search.allow_regrade || job->search.seconds > 0))
        fail_usage("--%s needs --optimise",
                   job->search.allow_regrade ? "allow-regrade" : "time-limit");
    if (job->search.seconds == 0)
        job->search.seconds = DEFAULT_SECONDS;
    if (job->permuted.length > MOST_PERMUTED)
        fail_usage("--permute takes at most %d passes; for more, try --optimise", MOST_PERMUTED);
}

// Orders are made from the first alone, so then the other named ones would only be in the way.
static const char *nth_order(const study *job, size_t index) {
    if (job->orders.count > 0)
        return index < job->orders.count ? job->orders.items[index] : NULL;
    bool derives = job->ablate || job->permuted.length > 0 || job->search.goal != GOAL_NONE;
    return index < (derives ? 1 : DEFAULT_ORDERS) ? gradoku_order_name(index) : NULL;
}

// A file's name could hold anything, and labels go to the terminal.
static buffer label_for(const char *value, const gradoku_order *order) {
    if (*value != '@')
        return formatted("%s", name_of_order(order).text);
    buffer label = {0};
    span file = span_of(display_name(value + 1));
    buffer_commit(&label, escape_controls(buffer_reserve(&label, ESCAPE_GROWTH * file.size), file));
    return label;
}

static contender_list choose_orders(const study *job) {
    contender_list orders = {0};
    bool any_cut = false;
    for (size_t index = 0; index == 0 || nth_order(job, index); index++) {
        gradoku_order order;
        set_order(&order, nth_order(job, index), &options[0]);
        scoped_buffer label = label_for(nth_order(job, index), &order);
        size_t uncut_length = order.length;
        bool has_pass = gradoku_order_position(&order, job->up_to) >= 0;
        // If no order has the pass, cutting the last one says so.
        if (has_pass || (!any_cut && !nth_order(job, index + 1)))
            cut_order(&order, job->up_to);
        any_cut |= has_pass;
        if (order.length < uncut_length)
            buffer_printf(&label, " up to %s", gradoku_pass_name(job->up_to));
        contenders_add(&orders, &order, buffer_string(&label));
    }
    for (int position = 0; position < job->permuted.length; position++)
        if (gradoku_order_position(&orders.at[0].order, job->permuted.passes[position]) < 0)
            fail_usage("--permute: the order %s has no %s", orders.at[0].label,
                       gradoku_pass_name(job->permuted.passes[position]));
    if (job->ablate)
        contenders_ablate(&orders);
    contenders_permute(&orders, job->permuted, 0);
    return orders;
}

static void solve_block(void *context, batch *block, worker *self) {
    ((study *)context)->bad += count_failures(&block->rows, self);
    for (size_t row = 0; row < block->rows.count; row++)
        if (row_status(&block->rows, row) == GRADOKU_CONFLICT)
            remark_on_conflict(block, row, self);
}

// Reservoir sampling: once the sample is full, the nth puzzle enters it with the chance size / n.
static void sample_block(void *context, batch *block, worker *self) {
    (void)self;
    study *job = context;
    corpus *kept = &job->kept;
    FOR_EACH_KEPT_ROW(row, &block->rows) {
        if (row_status(&block->rows, row) != GRADOKU_OK)
            continue;
        uint64_t place = job->offered++;
        if (place >= job->sample)
            place = random_next(&job->random) % job->offered;
        if (place >= job->sample)
            continue;
        if (place == job->capacity) {
            kept->puzzles =
                grow_array(kept->puzzles, &job->capacity, place + 1, sizeof(gradoku_grid));
            kept->solutions = reallocate(kept->solutions, job->capacity, sizeof(gradoku_grid));
        }
        kept->count += place == kept->count;
        kept->puzzles[place] = block->rows.puzzles[row];
        kept->solutions[place] = *row_grid(&block->rows, row, GRADOKU_COLUMN_SOLUTION);
    }
}

// --where sees the ratings under the first order.
static void load(study *job) {
    settings *common = &job->common;
    common->table.order = job->contenders.at[0].order;
    common->table.only = "status,solution";
    selection_open(&job->chosen, common, &rated_table);
    query_need(&job->chosen.query, ONLY_COLUMN(STATUS) | ONLY_COLUMN(SOLUTION));
    selection_read_lists(&job->chosen);
    job->random.state = job->seed;
    scan_records(
        &(scan_plan){common, NULL, job, NULL, solve_block, sample_block, &job->chosen.query});
    if (!common->quiet)
        selection_print(&job->chosen);
    if (!common->quiet && job->sample < UINT64_MAX)
        fprintf(stderr, "--sample chose %s, with --seed %" PRIu64 ".\n",
                grouped(job->kept.count).text, job->seed);
    tell_of_left_out(job->bad);
    if (job->kept.count == 0)
        fail("there is no puzzle with exactly one solution to compare orders on");
    if (job->kept.count == 1 && job->search.goal != GOAL_NONE)
        fail("--optimise needs two puzzles or more, as it confirms on those it did not search");
}

static void swap(gradoku_grid *grids, size_t one, size_t other) {
    gradoku_grid held = grids[one];
    grids[one] = grids[other];
    grids[other] = held;
}

static corpus shuffled(corpus whole, gk_random *random) {
    for (size_t i = 1; i < whole.count; i++) {
        size_t other = random_next(random) % (i + 1);
        swap(whole.puzzles, i, other);
        swap(whole.solutions, i, other);
    }
    return whole;
}

static void show_progress(void *context, uint64_t ratings, double fraction) {
    study *job = context;
    bool searching = job->search.goal != GOAL_NONE;
    job->ratings += ratings;
    progress_update(&job->bar, job->ratings, searching ? -1 : fraction,
                    searching ? "searching" : NULL);
}

static search_result measure(study *job, contender_list *orders) {
    job->bar = progress_start(job->common.quiet);
    comparison how = {&job->chosen.engines,
                      job->common.threads,
                      job->repeats,
                      .per_pass = job->per_pass || job->common.report,
                      .on_progress = show_progress,
                      .context = job};
    search_result search = {.goal = GOAL_NONE};
    if (job->search.goal != GOAL_NONE)
        search = optimise_order(&how, &job->search, shuffled(job->kept, &job->random), orders);
    else
        compare_orders(&how, job->kept, orders);
    double seconds = progress_end(&job->bar);
    if (!job->common.quiet)
        fprintf(stderr, "Compared %s on %s in %s.\n", so_many(orders->count, "order").text,
                so_many(orders->puzzles, "puzzle").text, duration(seconds).text);
    return search;
}

static int run(const command *self, int argc, char **argv) {
    static study job = {.up_to = GRADOKU_NONE, .repeats = DEFAULT_REPEATS, .sample = UINT64_MAX};
    const settings *common = parse_options(self, argc, argv, &job.common);
    check_options(&job);
    contender_list *orders = &job.contenders;
    *orders = choose_orders(&job);
    output *per_pass = open_side_file(job.per_pass, "csv");
    output *report = open_side_file(common->report, "html");
    output *out = output_open(common->output, "csv");
    load(&job);
    search_result search = measure(&job, orders);

    buffer text = {0};
    if (output_is_terminal(out))
        format_ranking(orders, search.goal, &text);
    else
        format_orders(orders, !common->table.no_header, &text);
    finish_file(out, &text);
    if (per_pass) {
        format_passes(orders, !common->table.no_header, &text);
        finish_file(per_pass, &text);
    }
    if (report)
        report_orders(report, &common->input, orders, &search);
    if (search.goal != GOAL_NONE) {
        scoped_buffer verdict = describe_search(&search, orders);
        const contender *best = &orders->at[search.gain > 0 ? orders->count - 1 : 0];
        fprintf(stderr, "%s\n--order %s\n", verdict.data, passes_of(&best->order).text);
    }
    return strict_status(common, job.bad);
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
