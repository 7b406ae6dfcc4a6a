#include "base/utf8.h"
#include "jobs/selection.h"
#include "options/command.h"
#include "options/order_options.h"
#include "orders/results.h"
#include "output/progress.h"
#include "pages/reports.h"
#include "process/exit.h"

#include <inttypes.h>
#include <stdio.h>

enum { DEFAULT_REPEATS = 5, MOST_REPEATS = 1000, DEFAULT_SECONDS = 10 };

// The named orders before `full`. Scripts rely on getting these rows.
enum { DEFAULT_ORDERS = 5 };

static text_list given;
static gradoku_pass up_to = GRADOKU_NONE;
static gradoku_order permuted;
static bool ablate;
static order_search search;
static uint64_t repeats = DEFAULT_REPEATS, sample = UINT64_MAX;
static gk_random chance;
static const char *per_pass;

static corpus kept; // An even sample of the sound puzzles that were offered.
static contender_list orders;
static progress bar;

static const char *const goals[] = {"", [GOAL_TIME] = "time", [GOAL_ROUNDS] = "rounds", NULL};

// The first row is also named in messages about its values.
static const option_row options[] = {
    {"order", 0, "ORDER",
     "An order to compare; give it once for each (default: the named ones before full)", add_text,
     .into = &given, READS_AFTER_AT_SIGN, .choice_at = order_word_at},
    {"up-to", 0, "PASS", "Cut each order that has that pass after it", set_pass, .into = &up_to,
     .choice_at = pass_at},
    {"ablate", 0, NULL, "Add the first order without each pass in turn", set_flag, .into = &ablate},
    {"permute", 0, "PASSES", "Add the first order with every arrangement of these passes",
     set_order, .into = &permuted, READS_AFTER_AT_SIGN, .choice_at = order_word_at},
    {"optimise", 0, "GOAL", "Search for an arrangement of the first order with less time or rounds",
     set_choice, .into = &search.goal, .choices = goals},
    {"optimize", 0, "GOAL", "The same", set_choice, .into = &search.goal, .choices = goals},
    {"time-limit", 0, "SECONDS", "Search for at most this long (default: 10)", set_seconds,
     .into = &search.seconds, .most = 1000000000},
    {"allow-regrade", 0, NULL, "Let the search change grades", set_flag,
     .into = &search.allow_regrade},
    {"repeat", 0, "N", "Time each order N times (default: 5)", set_positive, .into = &repeats,
     .most = MOST_REPEATS},
    {"sample", 0, "N", "Use a random sample of N puzzles", set_positive, .into = &sample},
    {"seed", 0, "S", "Seed the sample and the search (default: 0)", set_count,
     .into = &common.sample_seed},
    {"per-pass", 0, "FILE", "Write each pass's counts and time there, as CSV", set_text,
     .into = &per_pass, WRITES_FILE},
    {"report", 0, "FILE", "Write an HTML page of charts there", set_text, .into = &common.report,
     WRITES_FILE},
    {0},
};

static void check_options(void) {
    bool searching = search.goal != GOAL_NONE;
    if (!searching && (search.allow_regrade || search.seconds > 0))
        fail_usage("--%s needs --optimise", search.allow_regrade ? "allow-regrade" : "time-limit");
    if (search.seconds == 0)
        search.seconds = DEFAULT_SECONDS;
    if (permuted.length > MOST_PERMUTED)
        fail_usage("--permute takes at most %d passes; for more, try --optimise", MOST_PERMUTED);
}

// Orders are made from the first alone, so then the other named ones would only be in the way.
static const char *nth_order(size_t index) {
    if (given.count > 0)
        return index < given.count ? given.at[index] : NULL;
    bool derives = ablate || permuted.length > 0 || search.goal != GOAL_NONE;
    return index < (derives ? 1 : DEFAULT_ORDERS) ? gradoku_order_name(index) : NULL;
}

// Whether the value builds on a named order, as standard,-aic does. It then serves as a name too.
static bool is_sum_or_difference(const char *value) {
    span rest = span_of(value), first = span_take_item(&rest);
    return rest.data && *value != '@' && !strpbrk(value, " \t\r\n") &&
           gradoku_find_pass(first.data, first.size) == GRADOKU_NONE;
}

// A file's name could hold anything, and labels go to the terminal.
static buffer label_for(const char *value, const gradoku_order *order) {
    if (*value != '@')
        return formatted("%s", is_sum_or_difference(value) ? value : name_of_order(order).text);
    buffer label = {0};
    span file = span_of(display_name(value + 1));
    buffer_commit(&label, escape_controls(buffer_reserve(&label, ESCAPE_GROWTH * file.size), file));
    return label;
}

static void choose_orders(void) {
    bool any_cut = false;
    for (size_t index = 0; index == 0 || nth_order(index); index++) {
        gradoku_order order;
        set_order(&order, nth_order(index), &options[0]);
        scoped_buffer label = label_for(nth_order(index), &order);
        size_t uncut_length = order.length;
        bool has_pass = gradoku_order_position(&order, up_to) >= 0;
        // If no order has the pass, cutting the last one says so.
        if (has_pass || (!any_cut && !nth_order(index + 1)))
            cut_order(&order, up_to);
        any_cut |= has_pass;
        if (order.length < uncut_length)
            buffer_printf(&label, " up to %s", gradoku_pass_name(up_to));
        contenders_add(&orders, &order, buffer_string(&label));
        if (order.length == uncut_length && is_sum_or_difference(nth_order(index)))
            orders.at[index].name = orders.at[index].label;
    }
    for (int position = 0; position < permuted.length; position++)
        if (gradoku_order_position(&orders.at[0].order, permuted.passes[position]) < 0)
            fail_usage("--permute: the order %s has no %s", orders.at[0].label,
                       gradoku_pass_name(permuted.passes[position]));
    if (ablate)
        contenders_ablate(&orders);
    contenders_permute(&orders, permuted, 0);
}

// Reservoir sampling: once the sample is full, the nth puzzle enters it with the chance size / n.
static void sample_block(batch *block) {
    static size_t capacity, offered;
    FOR_EACH_KEPT_ROW(row, &block->rows) {
        if (row_status(&block->rows, row) != GRADOKU_OK)
            continue;
        uint64_t place = offered++;
        if (place >= sample)
            place = random_next(&chance) % offered;
        if (place >= sample)
            continue;
        if (place == capacity) {
            kept.puzzles = grow_array(kept.puzzles, &capacity, place + 1, sizeof(gradoku_grid));
            kept.solutions = reallocate(kept.solutions, capacity, sizeof(gradoku_grid));
        }
        kept.count += place == kept.count;
        kept.puzzles[place] = block->rows.puzzles[row];
        kept.solutions[place] = *row_grid(&block->rows, row, GRADOKU_COLUMN_SOLUTION);
    }
}

// --where sees the ratings under the first order.
static scan_result load(void) {
    common.table.order = orders.at[0].order;
    common.table.only = "status,solution";
    open_selection(&rated_table);
    complete_selection(NULL, ONLY_COLUMN(STATUS) | ONLY_COLUMN(SOLUTION));
    read_lists();
    chance.state = common.sample_seed;
    scan_result scanned = scan_records(
        (scan_plan){.query = &chosen.query, .finish = sample_block, .names_conflicts = true});
    if (!common.quiet)
        print_dropped();
    if (!common.quiet && sample < UINT64_MAX)
        fprintf(stderr, "--sample chose %s, with --seed %" PRIu64 ".\n", grouped(kept.count).text,
                common.sample_seed);
    tell_of_left_out(&scanned.counts);
    if (kept.count == 0)
        fail("there is no puzzle with exactly one solution to compare orders on");
    if (kept.count == 1 && search.goal != GOAL_NONE)
        fail("--optimise needs two puzzles or more, as it confirms on those it did not search");
    return scanned;
}

static void show_progress(uint64_t more_ratings, double fraction) {
    static uint64_t ratings;
    bool searching = search.goal != GOAL_NONE;
    ratings += more_ratings;
    progress_update(&bar, ratings, searching ? -1 : fraction, searching ? "searching" : NULL);
}

static void measure(void) {
    bar = progress_start(common.quiet);
    comparison how = {&chosen.engines, common.threads, repeats,
                      .per_pass = per_pass || common.report, .on_progress = show_progress};
    if (search.goal != GOAL_NONE)
        optimise_order(&how, &search, kept, &chance, &orders);
    else
        compare_orders(&how, kept, &orders);
    double seconds = progress_end(&bar);
    if (!common.quiet)
        fprintf(stderr, "Compared %s on %s in %s.\n", so_many(orders.count, "order").text,
                so_many(orders.puzzles, "puzzle").text, duration(seconds).text);
}

static int run(void) {
    check_options();
    choose_orders();
    output *passes = open_side_file(per_pass, "csv");
    output *report = open_side_file(common.report, "html");
    output *out = output_open(common.output, "csv");
    scan_result loaded = load();
    measure();

    if (output_is_terminal(out))
        write_ranking(out, &orders, search.goal);
    else
        write_orders(out, &orders, !common.table.no_header);
    if (passes)
        write_passes(passes, &orders, !common.table.no_header);
    if (report)
        report_orders(report, &common.input, &orders, &search);
    if (search.goal != GOAL_NONE) {
        const contender *best = &orders.at[search.gain > 0 ? orders.count - 1 : 0];
        fprintf(stderr, "%s\n--order %s\n", search.verdict.data, passes_of(&best->order).text);
    }
    return strict_status(&loaded);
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
