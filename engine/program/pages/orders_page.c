#include "orders/results.h"
#include "pages/figure.h"
#include "pages/reports.h"

#include <stdlib.h>

// The first few orders get a section on their passes; --per-pass has them all.
enum { ORDERS_IN_DETAIL = 5 };

// Enough for any ablation, and not for thousands of arrangements.
enum { MOST_MATRICES = GRADOKU_PASS_COUNT };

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

// A matrix: a row for each grade under the first order, and a column for each under this one.
static void add_moves(report *page, const contender *entry, size_t rank) {
    const uint64_t(*moved)[GRADOKU_BEYOND + 1] = entry->counts.moved;
    uint64_t from_grade[GRADOKU_BEYOND + 1] = {0};
    unsigned in_use = 0;
    for (gradoku_grade from = 0; from <= GRADOKU_BEYOND; from++) {
        for (gradoku_grade to = 0; to <= GRADOKU_BEYOND; to++) {
            from_grade[from] += moved[from][to];
            in_use |= moved[from][to] > 0 ? 1U << to : 0;
        }
    }
    table_head(page, HEADINGS("From"));
    FOR_EACH_BIT(to, in_use) {
        table_head(page, HEADINGS(gradoku_grade_name((gradoku_grade)to)));
        chart_legend(page, (gradoku_grade)to);
    }
    for (gradoku_grade from = 0; from <= GRADOKU_BEYOND; from++) {
        short_text cells[GRADOKU_BEYOND + 2] = {0}, *next = cells;
        if (from_grade[from] == 0)
            continue;
        chart_row(page, "shares", span_of(gradoku_grade_name(from)));
        FOR_EACH_BIT(to, in_use) {
            const char *grade = gradoku_grade_name((gradoku_grade)to);
            *next++ = grouped(moved[from][to]);
            if (moved[from][to] > 0)
                chart_box(page, grade, (double)moved[from][to],
                          short_printf("%s: %s", grade,
                                       percentage(moved[from][to], from_grade[from]).text));
        }
        table_row(page, span_of(gradoku_grade_name(from)), cells);
    }
    scoped_buffer title =
        label_after(short_printf("Which grades move to which: %zu. ", rank), entry->label);
    end_figure(page, title.data,
               "Each row is a grade under the first order, and each column one under this order.");
}

static void add_all_moves(report *page, const contender_list *orders, const size_t *ranked) {
    for (size_t place = 0, shown = 0; place < orders->count && shown < MOST_MATRICES; place++) {
        if (orders->at[ranked[place]].counts.regraded > 0) {
            add_moves(page, &orders->at[ranked[place]], place + 1);
            shown++;
        }
    }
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
