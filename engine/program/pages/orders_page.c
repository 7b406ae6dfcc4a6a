#include "orders/results.h"
#include "pages/figure.h"
#include "pages/reports.h"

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

// With a space after each comma, where a line can break.
static buffer label_after(short_text start, const char *label) {
    buffer text = formatted("%s", start.text);
    for (const char *letter = label; *letter; letter++)
        buffer_printf(&text, *letter == ',' ? "%c " : "%c", *letter);
    return text;
}

// A chart keeps the start of a long label. So each starts with its rank, and a path loses its
// folders.
static void add_order(report *page, const contender_list *orders, const contender *entry,
                      size_t rank, measure what) {
    const char *slash = strrchr(entry->label, '/'),
               *colour = entry == orders->at ? "first" : "plain";
    scoped_buffer whole = label_after(short_printf("%zu. ", rank), entry->label);
    scoped_buffer brief =
        label_after(short_printf("%zu. ", rank), slash ? slash + 1 : entry->label);
    if (what == MEASURE_TIME) {
        short_text ns = rounded(entry->ns),
                   ratio = short_printf("%.2f×", entry->ns / orders->at->ns);
        table_row(page, buffer_span(&whole), CELLS(ns, rounded(entry->ns_spread), ratio));
        chart_bar(page, buffer_span(&brief), colour, entry->ns, ns);
    } else if (what == MEASURE_ROUNDS) {
        short_text mean = short_printf("%.2f", cost_of(orders, entry, GOAL_ROUNDS));
        table_row(page, buffer_span(&whole), CELLS(mean, grouped(entry->counts.rounds)));
        chart_bar(page, buffer_span(&brief), colour, (double)entry->counts.rounds, mean);
    } else {
        size_t all = orders->puzzles;
        uint64_t some =
            what == MEASURE_REGRADED ? entry->counts.regraded : all - entry->counts.finished;
        table_row(page, buffer_span(&whole), CELLS(grouped(some), grouped(all - some)));
        chart_bar(page, buffer_span(&brief), colour, (double)some, percentage(some, all));
    }
}

// Each change of grade that some puzzle makes. Only the first has the label, which may be long.
static void add_moves(report *page, const contender *entry, size_t rank) {
    const char *label = entry->label;
    for (gradoku_grade from = 0; from <= GRADOKU_BEYOND; from++) {
        const uint64_t *moved = entry->counts.moved[from];
        uint64_t of_grade = 0;
        for (gradoku_grade to = 0; to <= GRADOKU_BEYOND; to++)
            of_grade += moved[to];
        for (gradoku_grade to = 0; to <= GRADOKU_BEYOND; to++) {
            if (to == from || moved[to] == 0)
                continue;
            const char *old = gradoku_grade_name(from), *new = gradoku_grade_name(to);
            scoped_buffer heading = label_after(short_printf("%zu. ", rank), label);
            table_row(page, buffer_span(&heading),
                      CELLS(short_printf("%s", old), short_printf("%s", new), grouped(moved[to]),
                            percentage(moved[to], of_grade)));
            chart_bar(page, span_of(short_printf("%zu. %s → %s", rank, old, new).text), new,
                      (double)moved[to], grouped(moved[to]));
            label = "";
        }
    }
}

static void add_all_moves(report *page, const contender_list *orders, const size_t *ranked) {
    page->figure.long_labels = true;
    for (size_t place = 0; place < orders->count; place++)
        add_moves(page, &orders->at[ranked[place]], place + 1);
    if (page->figure.rows.size == 0)
        return;
    table_head(page, HEADINGS("Order", "From", "To", "Puzzles", "Share"));
    end_figure(page, "Which grades move to which",
               "From the grade under the first order to that under another. The share is of the "
               "puzzles that had the old grade.");
}

static void add_passes(report *page, const contender *entry) {
    uint64_t all = 0;
    for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
        all += entry->counts.of_pass[pass].ns;
    table_head(page, HEADINGS("Pass", "Tried", "Fired", "Deductions", "ms"));
    for (int position = 0; position < entry->order.length; position++) {
        gradoku_pass pass = entry->order.passes[position];
        const gradoku_pass_profile *did = &entry->counts.of_pass[pass];
        span name = span_of(gradoku_pass_name(pass));
        chart_bar(page, name, gradoku_grade_name(gradoku_pass_grade(pass)), (double)did->ns,
                  percentage(did->ns, all));
        table_row(page, name,
                  CELLS(grouped(did->tried), grouped(did->fired), grouped(did->deductions),
                        short_printf("%.1f", (double)did->ns / 1e6)));
    }
    scoped_buffer title = label_after(short_printf("Passes: "), entry->label);
    end_figure(page, title.data,
               "Each pass's share of the time spent in passes, and the rounds in which it was "
               "tried and fired.");
}

void report_orders(output *out, const reader_options *input, const contender_list *orders,
                   const order_search *search) {
    report page = {0};
    scoped_buffer first = formatted("%s, drawn in orange", orders->at[0].label);
    add_input_facts(&page, input);
    add_fact(&page, "Puzzles", grouped(orders->puzzles).text);
    add_fact(&page, "Variant", gradoku_variant_name(input->variant));
    add_fact(&page, "First order", first.data);
    if (search->goal != GOAL_NONE)
        add_fact(&page, "Search", search->verdict.data);
    if (search->has_found)
        add_fact(&page, "Found", passes_of(&orders->at[orders->count - 1].order).text);

    size_t *ranked = rank_orders(orders, search->goal);
    for (measure what = MEASURE_TIME; what <= MEASURE_ROUNDS; what++) {
        page.figure.long_labels = true;
        table_head(&page, measures[what].columns);
        for (size_t place = 0; place < orders->count; place++)
            add_order(&page, orders, &orders->at[ranked[place]], place + 1, what);
        end_figure(&page, measures[what].title, measures[what].note);
        if (what == MEASURE_REGRADED)
            add_all_moves(&page, orders, ranked);
    }
    free(ranked);
    for (size_t index = 0; index < orders->count && index < ORDERS_IN_DETAIL; index++)
        add_passes(&page, &orders->at[index]);
    write_report(out, &page, "Orders of passes");
}
