// The page of statistics. Each column's row in statistics/counted.c says which chart it gets.
#include "pages/figure.h"
#include "pages/html.h"
#include "pages/reports.h"

#include <stdlib.h>

extern const char example_html[];

// Of a cell in example.html.
enum { CELL_SIZE = 20, DIGIT_BASELINE = 15 };

// Of a histogram, in pixels.
enum { SMALL_HISTOGRAM = 52, LARGE_HISTOGRAM = 200 };

#define FOR_EACH_GRADE_IN_USE(grade, totals)                                                       \
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++)                                \
        if (puzzles_with(totals, GRADOKU_COLUMN_GRADE, grade) == 0) {                              \
        } else

// What one figure shows: a column's counts, or those within one value of another.
typedef struct {
    const statistics *totals;
    const histogram *exact, *at_least;
    uint64_t whole; // What the shares are of.
} chart_data;

// From the least to the greatest key that a puzzle has. `last` is -1 if there is none.
static key_range keys_in_use(const chart_data *data, gradoku_column column) {
    const histogram *exact = data->exact, *at_least = data->at_least;
    key_range keys = {column, 0, -1};
    for (size_t key = 0; key < exact->key_count || key < at_least->key_count; key++) {
        if (total_at(exact, key).puzzles + total_at(at_least, key).puzzles == 0)
            continue;
        keys.first = keys.last < 0 ? (int)key : keys.first;
        keys.last = (int)key;
    }
    return keys;
}

// The puzzles at each key, of one grade or of GRADOKU_ANY. The caller frees them.
static uint64_t *counts_by_key(const histogram *counts, key_range keys, int grade) {
    uint64_t *puzzles = allocate_zeroed((size_t)keys.last + 1, sizeof *puzzles);
    for (int key = keys.first; key <= keys.last; key++) {
        key_total total = total_at(counts, (size_t)key);
        puzzles[key] = grade == GRADOKU_ANY ? total.puzzles : total.of_grade[grade];
    }
    return puzzles;
}

// Appends the column's table of keys, for exact values or for lower bounds. Returns how many
// puzzles have the commonest.
static uint64_t add_key_rows(figure *section, const chart_data *data, gradoku_column column,
                             bool at_least) {
    const histogram *counts = at_least ? data->at_least : data->exact;
    bool has_rounds = has_column(data->totals->columns, GRADOKU_COLUMN_ROUNDS);
    if (section->head.size == 0)
        figure_columns(section, (const char *[]){counted_columns[column].chart.heading, "Puzzles",
                                                 "Share", has_rounds ? "Mean rounds" : NULL, NULL});
    uint64_t most = 0;
    for (size_t key = 0; key < counts->key_count; key++) {
        key_total total = counts->of_key[key];
        if (total.puzzles == 0)
            continue;
        most = total.puzzles > most ? total.puzzles : most;
        figure_row(section, span_of(statistics_key(column, key, at_least).text));
        figure_cell(section, grouped(total.puzzles));
        figure_cell(section, percentage(total.puzzles, data->whole));
        if (has_rounds)
            figure_cell(section,
                        short_printf("%.1f", (double)total.rounds / (double)total.puzzles));
    }
    return most;
}

static const char *colour_of(gradoku_column column, int key) {
    gradoku_type type = info_of(column)->type;
    if (column == GRADOKU_COLUMN_GRADE)
        return gradoku_grade_name((gradoku_grade)key);
    if (type == GRADOKU_TYPE_NUMBER || type == GRADOKU_TYPE_NAME)
        return "plain";
    return gradoku_grade_name(gradoku_pass_grade((gradoku_pass)value_at(PASSES, key)));
}

static void draw_bars(figure *section, const chart_data *data, key_range keys) {
    uint64_t most = add_key_rows(section, data, keys.column, false);
    for (int key = keys.first; key <= keys.last; key++) {
        uint64_t puzzles = total_at(data->exact, (size_t)key).puzzles;
        if (puzzles > 0)
            figure_bar(section, span_of(statistics_key(keys.column, (size_t)key, false).text),
                       (double)puzzles / (double)most, colour_of(keys.column, key),
                       percentage(puzzles, data->whole));
    }
}

static void draw_histogram(figure *section, const chart_data *data, key_range keys) {
    const char *exact = info_of(keys.column)->bound ? "exact" : "puzzles";
    for (int at_least = false; at_least <= true; at_least++) {
        if (add_key_rows(section, data, keys.column, at_least) == 0)
            continue;
        uint64_t *counts =
            counts_by_key(at_least ? data->at_least : data->exact, keys, GRADOKU_ANY);
        figure_histogram(section, at_least ? "at least" : exact, counts, keys,
                         at_least ? "beyond" : "plain", LARGE_HISTOGRAM);
        free(counts);
    }
    figure_axis(section, keys);
}

// The key of the nth puzzle, counted from 1.
static uint64_t key_of_nth(const uint64_t *counts, uint64_t nth) {
    uint64_t key = 0;
    for (uint64_t seen = counts[0]; seen < nth;)
        seen += counts[++key];
    return key;
}

// Of efforts only the least and the most are known exactly. A quartile is somewhere in its band.
static short_text quartile_text(const statistics *totals, gradoku_column column,
                                gradoku_grade grade, uint64_t quarter, size_t key) {
    if (column != GRADOKU_COLUMN_EFFORT)
        return grouped(key);
    extent ends = totals->efforts[grade];
    int64_t low = number_at_key(column, key), high = number_at_key(column, key + 1) - 1;
    low = quarter == 4 ? ends.most : low > ends.least ? low : ends.least;
    high = quarter == 0 ? ends.least : high < ends.most ? high : ends.most;
    short_text from = grouped((uint64_t)low);
    return low == high ? from : short_printf("%s–%s", from.text, grouped((uint64_t)high).text);
}

static void draw_within_grades(figure *section, const chart_data *data, key_range keys) {
    const char *mean = counted_columns[keys.column].is_banded ? NULL : "Mean";
    figure_columns(section,
                   (const char *[]){"Grade", "Least", "25%", "Median", "75%", "Most", mean, NULL});
    FOR_EACH_GRADE_IN_USE(grade, data->totals) {
        const char *name = gradoku_grade_name(grade);
        uint64_t *counts = counts_by_key(data->exact, keys, (int)grade);
        uint64_t puzzles = 0, sum = 0;
        for (int key = keys.first; key <= keys.last; key++) {
            puzzles += counts[key];
            sum += (uint64_t)key * counts[key];
        }
        if (puzzles > 0) {
            figure_histogram(section, name, counts, keys, name, SMALL_HISTOGRAM);
            figure_row(section, span_of(name));
            for (uint64_t quarter = 0; quarter <= 4; quarter++) {
                size_t key = key_of_nth(counts, quarter ? (quarter * puzzles + 3) / 4 : 1);
                figure_cell(section, quartile_text(data->totals, keys.column, grade, quarter, key));
            }
            if (mean)
                figure_cell(section, short_printf("%.1f", (double)sum / (double)puzzles));
        }
        free(counts);
    }
    figure_axis(section, keys);
}

static void start_cross_table(figure *section, const statistics *totals, const char *keys) {
    figure_column(section, keys);
    FOR_EACH_GRADE_IN_USE(grade, totals) {
        figure_column(section, gradoku_grade_name(grade));
        figure_legend(section, grade);
    }
}

static void add_cross_row(figure *section, const statistics *totals, span label,
                          const uint64_t counts[GRADE_COUNT]) {
    figure_grade_shares(section, label, counts);
    figure_row(section, label);
    FOR_EACH_GRADE_IN_USE(grade, totals)
    figure_cell(section, grouped(counts[grade]));
}

static void draw_grade_shares(figure *section, const chart_data *data, key_range keys) {
    start_cross_table(section, data->totals, counted_columns[keys.column].chart.heading);
    for (size_t key = 0; key <= (size_t)keys.last; key++) {
        key_total total = total_at(data->exact, key);
        if (total.puzzles > 0)
            add_cross_row(section, data->totals,
                          span_of(statistics_key(keys.column, key, false).text), total.of_grade);
    }
}

// Appends nothing if no puzzle has a value in that series of the column.
static void append_chart(buffer *page, const statistics *totals, gradoku_column column,
                         int series) {
    static void (*const draw[])(figure *, const chart_data *,
                                key_range) = {[CHART_BARS] = draw_bars,
                                              [CHART_HISTOGRAM] = draw_histogram,
                                              [CHART_WITHIN_GRADES] = draw_within_grades,
                                              [CHART_GRADE_SHARES] = draw_grade_shares};
    chart_data data = {totals, &totals->series[column][series],
                       &totals->series[column][LOWER_BOUNDS], whole_of(totals, column, series)};
    key_range keys = keys_in_use(&data, column);
    if (keys.last < 0)
        return;
    column_chart chart = counted_columns[column].chart;
    bool needs_grades = chart.kind == CHART_WITHIN_GRADES || chart.kind == CHART_GRADE_SHARES;
    if (needs_grades && !has_column(totals->columns, GRADOKU_COLUMN_GRADE))
        chart = (column_chart){CHART_HISTOGRAM, .title = chart.heading,
                               .note = info_of(column)->meaning};
    figure section = {0};
    draw[chart.kind](&section, &data, keys);
    scoped_buffer title = formatted("%s", chart.title);
    if (series >= FIRST_PART)
        buffer_printf(&title, " at %s", part_name(column, series).text);
    append_figure(page, &section, title.data, chart.note);
}

// The grades within each group of the column `by`.
static void append_groups_chart(buffer *page, const statistics *totals, const char *by,
                                const group_list *groups) {
    figure section = {0};
    start_cross_table(&section, totals, by);
    for (const group *each = groups->at; each < groups->at + groups->count; each++) {
        uint64_t counts[GRADE_COUNT];
        for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++)
            counts[grade] = puzzles_with(each->counts, GRADOKU_COLUMN_GRADE, grade);
        add_cross_row(&section, totals, each->label.size ? each->label : span_of("(empty)"),
                      counts);
    }
    scoped_buffer title = formatted("Grades by %s", by);
    append_figure(page, &section, title.data,
                  "The share of each grade among the puzzles with that value.");
}

static void append_example(buffer *page, const example *shown, gradoku_grade grade,
                           int64_t variant) {
    scoped_buffer drawing = {0}, caption = {0};
    if (variant == GRADOKU_DIAGONAL)
        buffer_printf(&drawing, "<path class=\"diagonals\" d=\"M0 0l180 180M180 0L0 180\"/>");
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        if (is_digit(shown->puzzle.cells[cell]))
            buffer_printf(&drawing, "<text x=\"%d\" y=\"%d\">%c</text>",
                          CELL_SIZE * (cell % 9) + CELL_SIZE / 2,
                          CELL_SIZE * (cell / 9) + DIGIT_BASELINE, shown->puzzle.cells[cell]);
    if (shown->hardest != GRADOKU_EMPTY)
        buffer_printf(&caption, "%s", gradoku_pass_name((gradoku_pass)shown->hardest));
    if (shown->rounds != GRADOKU_EMPTY)
        buffer_printf(&caption, "%s%d round%s", caption.size ? ", " : "", (int)shown->rounds,
                      plural((uint64_t)shown->rounds));
    html_append_template(page, span_of(example_html),
                         (html_slot[]){{"grade", span_of(gradoku_grade_name(grade))},
                                       {"drawing", buffer_span(&drawing)},
                                       {"caption", buffer_span(&caption)},
                                       {"puzzle", {shown->puzzle.cells, GRADOKU_CELLS}},
                                       {0}});
}

static void append_examples(buffer *page, const rated_collection *rated) {
    scoped_buffer examples = {0};
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++)
        if (rated->totals->of_grade[grade].hash)
            append_example(&examples, &rated->totals->of_grade[grade], grade, rated->variant);
    if (examples.size > 0)
        buffer_printf(
            page,
            "<section>\n<h2>Examples</h2>\n<p class=\"note\">One puzzle of each grade, "
            "with its hardest pass.</p>\n<div class=\"examples\">\n%s</div>\n</section>\n",
            buffer_string(&examples));
}

static void append_facts(buffer *facts, const rated_collection *rated) {
    scoped_buffer statuses = {0};
    for (gradoku_status status = 0; status <= GRADOKU_MALFORMED; status++) {
        uint64_t count = puzzles_with(rated->totals, GRADOKU_COLUMN_STATUS, status);
        if (count > 0 || status == GRADOKU_OK)
            buffer_printf(&statuses, "%s%s %s", status ? ", " : "", grouped(count).text,
                          gradoku_status_name(status));
    }
    append_input_fact(facts, rated->input);
    append_fact(facts, "Puzzles", buffer_string(&statuses));
    if (rated->variant != GRADOKU_EMPTY)
        append_fact(facts, "Variant", gradoku_variant_name((gradoku_variant)rated->variant));
    if (rated->order.length > 0)
        append_fact(facts, "Order", name_of_order(&rated->order).text);
}

static void append_sections(buffer *page, const rated_collection *rated) {
    for (chart_kind kind = CHART_BARS; kind <= CHART_HISTOGRAM; kind++) {
        FOR_EACH_BIT(column, rated->totals->columns) {
            if (counted_columns[column].chart.kind != kind)
                continue;
            append_chart(page, rated->totals, (gradoku_column)column, EXACT);
            for (int part = FIRST_PART; info_of(column)->within && part < SERIES_COUNT; part++)
                append_chart(page, rated->totals, (gradoku_column)column, part);
            if (column == GRADOKU_COLUMN_GRADE && rated->by)
                append_groups_chart(page, rated->totals, rated->by, rated->groups);
        }
    }
    append_examples(page, rated);
}

void report_statistics(output *out, const rated_collection *rated) {
    scoped_buffer facts = {0}, sections = {0};
    append_facts(&facts, rated);
    if (rated->totals->rated > 0)
        append_sections(&sections, rated);
    else
        buffer_printf(&sections, "<section>No puzzle was rated.</section>\n");
    write_report(out, "Sudoku ratings", &facts, &sections);
}
