#include "orders/results.h"
#include "pages/figure.h"
#include "pages/reports.h"

#include <math.h>
#include <stdlib.h>

// The first few orders get a section on their passes; --per-pass has them all.
enum { ORDERS_IN_DETAIL = 5 };

typedef enum { MEASURE_TIME, MEASURE_UNFINISHED, MEASURE_REGRADED, MEASURE_ROUNDS } measure;

static const struct {
    const char *title, *note, *columns[5];
} measures[] = {
    [MEASURE_TIME] = {"Time",
                      "CPU time for a puzzle: the median of the repeats, and their interquartile "
                      "range. Orders are ranked first by the puzzles that they finish.",
                      {"Order", "ns", "Spread", "To first"}},
    [MEASURE_UNFINISHED] = {"Puzzles left unfinished",
                            "Puzzles on which no pass of the order would fire any more.",
                            {"Order", "Unfinished", "Finished"}},
    [MEASURE_REGRADED] = {"Grades changed",
                          "Puzzles whose grade differs from the first order's.",
                          {"Order", "Regraded", "Unchanged"}},
    [MEASURE_ROUNDS] = {"Rounds",
                        "The mean over all puzzles, finished or not.",
                        {"Order", "Mean", "In all"}},
};

static double amount_of(const contender_list *orders, const contender *entry, measure what) {
    if (what == MEASURE_UNFINISHED)
        return (double)(orders->puzzles - entry->counts.finished);
    if (what == MEASURE_REGRADED)
        return (double)entry->counts.regraded;
    return cost_of(orders, entry, what == MEASURE_TIME ? GOAL_TIME : GOAL_ROUNDS);
}

// Returns what goes beside the bar.
static short_text add_cells(figure *section, const contender_list *orders, const contender *entry,
                            measure what) {
    double amount = amount_of(orders, entry, what);
    if (what == MEASURE_TIME) {
        figure_cell(section, rounded(amount));
        figure_cell(section, rounded(entry->ns_spread));
        figure_cell(section, short_printf("%.2f×", amount / orders->at[0].ns));
        return rounded(amount);
    }
    if (what == MEASURE_ROUNDS) {
        figure_cell(section, short_printf("%.2f", amount));
        figure_cell(section, grouped(entry->counts.rounds));
        return short_printf("%.2f", amount);
    }
    figure_cell(section, grouped((uint64_t)amount));
    figure_cell(section, grouped(orders->puzzles - (uint64_t)amount));
    return percentage((uint64_t)amount, orders->puzzles);
}

// With a space after each comma, where a line can break.
static void append_label(buffer *text, const char *label) {
    for (const char *letter = label; *letter; letter++)
        buffer_printf(text, *letter == ',' ? "%c " : "%c", *letter);
}

// A chart keeps the start of a long label, but files differ at the end of their paths.
static const char *without_folders(const char *label) {
    const char *slash = strrchr(label, '/');
    return slash ? slash + 1 : label;
}

// A chart may shorten a label, so each starts with its rank.
static void append_measure(buffer *page, const contender_list *orders, const size_t *ranked,
                           measure what) {
    double most = 0;
    for (size_t index = 0; index < orders->count; index++)
        most = fmax(most, amount_of(orders, &orders->at[index], what));
    figure section = {.long_labels = true};
    figure_columns(&section, measures[what].columns);
    for (size_t place = 0; place < orders->count; place++) {
        const contender *entry = &orders->at[ranked[place]];
        scoped_buffer label = formatted("%zu. ", place + 1);
        size_t rank_size = label.size;
        append_label(&label, entry->label);
        figure_row(&section, buffer_span(&label));
        label.size = rank_size;
        append_label(&label, without_folders(entry->label));
        figure_bar(
            &section, buffer_span(&label), most > 0 ? amount_of(orders, entry, what) / most : 0,
            entry == orders->at ? "first" : "plain", add_cells(&section, orders, entry, what));
    }
    append_figure(page, &section, measures[what].title, measures[what].note);
}

// Only an order's first row has its label, which may be long.
static void add_move(figure *section, size_t place, const contender *entry, gradoku_grade from,
                     gradoku_grade to, uint64_t most, bool is_first) {
    uint64_t moved = entry->counts.moved[from][to], of_grade = 0;
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++)
        of_grade += entry->counts.moved[from][grade];
    scoped_buffer label = formatted("%zu. ", place + 1);
    if (is_first)
        append_label(&label, entry->label);
    figure_row(section, buffer_span(&label));
    figure_cell(section, short_printf("%s", gradoku_grade_name(from)));
    figure_cell(section, short_printf("%s", gradoku_grade_name(to)));
    figure_cell(section, grouped(moved));
    figure_cell(section, percentage(moved, of_grade));
    label.size = 0;
    buffer_printf(&label, "%zu. %s → %s", place + 1, gradoku_grade_name(from),
                  gradoku_grade_name(to));
    figure_bar(section, buffer_span(&label), (double)moved / (double)most, gradoku_grade_name(to),
               grouped(moved));
}

// Each change of grade that some puzzle makes under the order.
#define FOR_EACH_MOVE(from, to, entry)                                                             \
    for (gradoku_grade from = 0; from <= GRADOKU_BEYOND; from++)                                   \
        for (gradoku_grade to = 0; to <= GRADOKU_BEYOND; to++)                                     \
            if (from == to || (entry)->counts.moved[from][to] == 0) {                              \
            } else

static void append_moves(buffer *page, const contender_list *orders, const size_t *ranked) {
    uint64_t most = 0;
    for (const contender *entry = orders->at; entry < orders->at + orders->count; entry++)
        FOR_EACH_MOVE(from, to, entry)
            most = entry->counts.moved[from][to] > most ? entry->counts.moved[from][to] : most;
    if (most == 0)
        return;
    figure section = {.long_labels = true};
    figure_columns(&section, (const char *[]){"Order", "From", "To", "Puzzles", "Share", NULL});
    for (size_t place = 0; place < orders->count; place++) {
        int rows = 0;
        FOR_EACH_MOVE(from, to, &orders->at[ranked[place]])
            add_move(&section, place, &orders->at[ranked[place]], from, to, most, rows++ == 0);
    }
    append_figure(page, &section, "Which grades move to which",
                  "From the grade under the first order to that under another. The share is of "
                  "the puzzles that had the old grade.");
}

static void append_passes(buffer *page, const contender *entry) {
    const gradoku_pass_profile *of_pass = entry->counts.of_pass;
    uint64_t all = 0, most = 1;
    for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++) {
        all += of_pass[pass].ns;
        most = of_pass[pass].ns > most ? of_pass[pass].ns : most;
    }
    figure section = {0};
    figure_columns(&section, (const char *[]){"Pass", "Tried", "Fired", "Deductions", "ms", NULL});
    for (int position = 0; position < entry->order.length; position++) {
        gradoku_pass pass = entry->order.passes[position];
        span name = span_of(gradoku_pass_name(pass));
        figure_bar(&section, name, (double)of_pass[pass].ns / (double)most,
                   gradoku_grade_name(gradoku_pass_grade(pass)), percentage(of_pass[pass].ns, all));
        figure_row(&section, name);
        figure_cell(&section, grouped(of_pass[pass].tried));
        figure_cell(&section, grouped(of_pass[pass].fired));
        figure_cell(&section, grouped(of_pass[pass].deductions));
        figure_cell(&section, short_printf("%.1f", (double)of_pass[pass].ns / 1e6));
    }
    scoped_buffer title = formatted("Passes: ");
    append_label(&title, entry->label);
    append_figure(page, &section, title.data,
                  "Each pass's share of the time spent in passes, and the rounds in which it was "
                  "tried and fired.");
}

void report_orders(output *out, const reader_options *input, const contender_list *orders,
                   const search_result *search) {
    scoped_buffer facts = {0}, sections = {0};
    scoped_buffer first = formatted("%s, drawn in orange", orders->at[0].label);
    scoped_buffer verdict = describe_search(search, orders);
    append_input_fact(&facts, input);
    append_fact(&facts, "Puzzles", grouped(orders->puzzles).text);
    append_fact(&facts, "Variant", gradoku_variant_name(input->variant));
    append_fact(&facts, "First order", first.data);
    if (search->goal != GOAL_NONE)
        append_fact(&facts, "Search", verdict.data);
    if (search->verdict != FOUND_NOTHING)
        append_fact(&facts, "Found", passes_of(&orders->at[orders->count - 1].order).text);

    size_t *ranked = rank_orders(orders, search->goal);
    for (measure what = MEASURE_TIME; what <= MEASURE_ROUNDS; what++) {
        append_measure(&sections, orders, ranked, what);
        if (what == MEASURE_REGRADED)
            append_moves(&sections, orders, ranked);
    }
    free(ranked);
    for (size_t index = 0; index < orders->count && index < ORDERS_IN_DETAIL; index++)
        append_passes(&sections, &orders->at[index]);
    write_report(out, "Orders of passes", &facts, &sections);
}
