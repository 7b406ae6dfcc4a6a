// The page of statistics. Each column's row in statistics/counted.c says which chart it gets.
#include "pages/figure.h"
#include "pages/html.h"
#include "pages/reports.h"

extern const char example_html[];

enum { MOST_TICKS = 7 };

// What one figure shows: a column's counts, or those within one value of another.
typedef struct {
    const statistics *totals;
    gradoku_column column;
    const histogram *exact, *at_least;
    uint64_t whole;    // What the shares are of.
    size_t first, end; // The keys that puzzles have lie between these.
} chart_data;

// `grade` may be GRADOKU_ANY.
static uint64_t puzzles_at(const histogram *counts, size_t key, int grade) {
    key_total total = total_at(counts, key);
    return grade == GRADOKU_ANY ? total.puzzles : total.of_grade[grade];
}

// Appends the table of keys: the exact values, and then any lower bounds.
static void add_key_table(report *page, const chart_data *data) {
    bool has_rounds = has_column(data->totals->columns, GRADOKU_COLUMN_ROUNDS);
    table_head(page, HEADINGS(counted_columns[data->column].chart.heading, "Puzzles", "Share",
                              has_rounds ? "Mean rounds" : NULL));
    for (int at_least = false; at_least <= true; at_least++) {
        for (size_t key = data->first; key < data->end; key++) {
            key_total total = total_at(at_least ? data->at_least : data->exact, key);
            if (total.puzzles == 0)
                continue;
            short_text mean = short_printf("%.1f", (double)total.rounds / (double)total.puzzles);
            table_row(page, span_of(statistics_key(data->column, key, at_least).text),
                      CELLS(grouped(total.puzzles), percentage(total.puzzles, data->whole),
                            has_rounds ? mean : (short_text){""}));
        }
    }
}

static const char *colour_of(gradoku_column column, int key) {
    gradoku_type type = info_of(column)->type;
    if (column == GRADOKU_COLUMN_GRADE)
        return gradoku_grade_name((gradoku_grade)key);
    if (type == GRADOKU_TYPE_NUMBER || type == GRADOKU_TYPE_NAME)
        return "plain";
    return gradoku_grade_name(gradoku_pass_grade((gradoku_pass)value_at(PASSES, key)));
}

static void draw_bars(report *page, const chart_data *data) {
    add_key_table(page, data);
    for (size_t key = data->first; key < data->end; key++) {
        uint64_t puzzles = total_at(data->exact, key).puzzles;
        if (puzzles > 0)
            chart_bar(page, span_of(statistics_key(data->column, key, false).text),
                      colour_of(data->column, (int)key), (double)puzzles,
                      percentage(puzzles, data->whole));
    }
}

// A row with a column for each key, to its own scale. False if there is nothing to draw.
static bool draw_columns(report *page, const chart_data *data, const histogram *counts, int grade,
                         const char *label, const char *colour) {
    uint64_t most = 0;
    for (size_t key = data->first; key < data->end; key++)
        most = MAX(most, puzzles_at(counts, key, grade));
    if (most == 0)
        return false;
    chart_row(page, grade == GRADOKU_ANY ? "tall columns" : "columns", span_of(label));
    for (size_t key = data->first; key < data->end; key++) {
        uint64_t puzzles = puzzles_at(counts, key, grade);
        short_text name = statistics_key(data->column, key, false);
        if (puzzles == 0)
            chart_text(page, "gap", "");
        else
            chart_box(page, colour, (double)puzzles / (double)most,
                      short_printf("%s: %s", name.text, grouped(puzzles).text));
    }
    return true;
}

// Its ticks are 1, 2, 5, 10, 20 or 50 keys apart, and so on.
static void draw_axis(report *page, const chart_data *data) {
    size_t step = 1;
    for (int turn = 0; (data->end - 1 - data->first) / step >= MOST_TICKS; turn++)
        step = turn % 3 == 1 ? step * 5 / 2 : step * 2;
    chart_row(page, "axis", span_of(""));
    for (size_t key = data->first; key < data->end; key++)
        chart_text(page, "tick", key % step ? "" : statistics_key(data->column, key, false).text);
}

static void draw_histogram(report *page, const chart_data *data) {
    add_key_table(page, data);
    const char *exact = info_of(data->column)->bound ? "exact" : "puzzles";
    draw_columns(page, data, data->exact, GRADOKU_ANY, exact, "plain");
    draw_columns(page, data, data->at_least, GRADOKU_ANY, "at least", "beyond");
    draw_axis(page, data);
}

// Of efforts only the least and the most are known exactly. A quartile is somewhere in its band.
static short_text quartile(const chart_data *data, int grade, uint64_t puzzles, uint64_t quarter) {
    size_t key = 0;
    uint64_t nth = quarter ? (quarter * puzzles + 3) / 4 : 1;
    for (uint64_t seen = puzzles_at(data->exact, key, grade); seen < nth;)
        seen += puzzles_at(data->exact, ++key, grade);
    if (data->column != GRADOKU_COLUMN_EFFORT)
        return grouped(key);
    extent ends = data->totals->efforts[grade];
    int64_t low = number_at_key(data->column, key), high = number_at_key(data->column, key + 1) - 1;
    low = quarter == 4 ? ends.most : MAX(low, ends.least);
    high = quarter == 0 ? ends.least : MIN(high, ends.most);
    short_text from = grouped((uint64_t)low);
    return low == high ? from : short_printf("%s–%s", from.text, grouped((uint64_t)high).text);
}

static void draw_within_grades(report *page, const chart_data *data) {
    const char *mean = counted_columns[data->column].is_banded ? NULL : "Mean";
    table_head(page, HEADINGS("Grade", "Least", "25%", "Median", "75%", "Most", mean));
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        const char *name = gradoku_grade_name((gradoku_grade)grade);
        if (!draw_columns(page, data, data->exact, grade, name, name))
            continue;
        uint64_t puzzles = 0, sum = 0;
        for (size_t key = data->first; key < data->end; key++) {
            puzzles += puzzles_at(data->exact, key, grade);
            sum += key * puzzles_at(data->exact, key, grade);
        }
        short_text cells[7] = {0}, *cell = cells;
        for (uint64_t quarter = 0; quarter <= 4; quarter++)
            *cell++ = quartile(data, grade, puzzles, quarter);
        if (mean)
            *cell = short_printf("%.1f", (double)sum / (double)puzzles);
        table_row(page, span_of(name), cells);
    }
    draw_axis(page, data);
}

// A cross table has a column for each grade that some puzzle has.
static void start_cross_table(report *page, const statistics *totals, const char *keys) {
    table_head(page, HEADINGS(keys));
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++) {
        if (puzzles_with(totals, GRADOKU_COLUMN_GRADE, grade) > 0) {
            table_head(page, HEADINGS(gradoku_grade_name(grade)));
            chart_legend(page, grade);
        }
    }
}

static void add_cross_row(report *page, const statistics *totals, span label, key_total row) {
    short_text cells[GRADE_COUNT + 1] = {0}, *cell = cells;
    chart_row(page, "shares", label);
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++) {
        const char *name = gradoku_grade_name(grade);
        uint64_t puzzles = row.of_grade[grade];
        if (puzzles > 0)
            chart_box(page, name, (double)puzzles,
                      short_printf("%s: %s", name, percentage(puzzles, row.puzzles).text));
        if (puzzles_with(totals, GRADOKU_COLUMN_GRADE, grade) > 0)
            *cell++ = grouped(puzzles);
    }
    table_row(page, label, cells);
}

static void draw_grade_shares(report *page, const chart_data *data) {
    start_cross_table(page, data->totals, counted_columns[data->column].chart.heading);
    for (size_t key = data->first; key < data->end; key++)
        if (total_at(data->exact, key).puzzles > 0)
            add_cross_row(page, data->totals,
                          span_of(statistics_key(data->column, key, false).text),
                          total_at(data->exact, key));
}

// Adds nothing if no puzzle has a value in that series of the column.
static void add_chart(report *page, const statistics *totals, gradoku_column column, int series) {
    static void (*const draw[])(report *,
                                const chart_data *) = {[CHART_BARS] = draw_bars,
                                                       [CHART_HISTOGRAM] = draw_histogram,
                                                       [CHART_WITHIN_GRADES] = draw_within_grades,
                                                       [CHART_GRADE_SHARES] = draw_grade_shares};
    chart_data data = {totals, column, &totals->series[column][series],
                       &totals->series[column][LOWER_BOUNDS],
                       .whole = whole_of(totals, column, series)};
    for (size_t key = 0; key < data.exact->key_count || key < data.at_least->key_count; key++) {
        if (total_at(data.exact, key).puzzles + total_at(data.at_least, key).puzzles > 0) {
            data.first = data.end ? data.first : key;
            data.end = key + 1;
        }
    }
    if (data.end == 0)
        return;
    column_chart chart = counted_columns[column].chart;
    bool needs_grades = chart.kind == CHART_WITHIN_GRADES || chart.kind == CHART_GRADE_SHARES;
    if (needs_grades && !has_column(totals->columns, GRADOKU_COLUMN_GRADE))
        chart = (column_chart){CHART_HISTOGRAM, .title = chart.heading,
                               .note = info_of(column)->meaning};
    draw[chart.kind](page, &data);
    scoped_buffer title = formatted("%s", chart.title);
    if (series >= FIRST_PART)
        buffer_printf(&title, " at %s", part_name(column, series).text);
    end_figure(page, title.data, chart.note);
}

// The grades within each group of the column `by`.
static void add_groups_chart(report *page, const rated_collection *rated) {
    start_cross_table(page, rated->totals, rated->by);
    for (const group *each = rated->groups->at; each < rated->groups->at + rated->groups->count;
         each++) {
        key_total row = {0};
        for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++)
            row.puzzles += row.of_grade[grade] =
                puzzles_with(each->counts, GRADOKU_COLUMN_GRADE, grade);
        add_cross_row(page, rated->totals, each->label.size ? each->label : span_of("(empty)"),
                      row);
    }
    scoped_buffer title = formatted("Grades by %s", rated->by);
    end_figure(page, title.data, "The share of each grade among the puzzles with that value.");
}

static void append_example(buffer *page, const example *shown, gradoku_grade grade,
                           int64_t variant) {
    scoped_buffer drawing = {0}, caption = {0};
    if (variant == GRADOKU_DIAGONAL)
        buffer_printf(&drawing, "<path class=\"diagonals\" d=\"M0 0l90 90M90 0L0 90\"/>");
    html_append_digits(&drawing, shown->puzzle.cells, NULL);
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

static void add_facts(report *page, const rated_collection *rated) {
    scoped_buffer statuses = {0};
    for (gradoku_status status = 0; status <= GRADOKU_MALFORMED; status++) {
        uint64_t count = puzzles_with(rated->totals, GRADOKU_COLUMN_STATUS, status);
        if (count > 0 || status == GRADOKU_OK)
            buffer_printf(&statuses, "%s%s %s", status ? ", " : "", grouped(count).text,
                          gradoku_status_name(status));
    }
    add_input_facts(page, rated->input);
    add_fact(page, "Puzzles", buffer_string(&statuses));
    if (rated->variant != GRADOKU_EMPTY)
        add_fact(page, "Variant", gradoku_variant_name((gradoku_variant)rated->variant));
    if (rated->order.length > 0)
        add_fact(page, "Order", name_of_order(&rated->order).text);
}

static void add_sections(report *page, const rated_collection *rated) {
    for (chart_kind kind = CHART_BARS; kind <= CHART_HISTOGRAM; kind++) {
        FOR_EACH_BIT(column, rated->totals->columns) {
            if (counted_columns[column].chart.kind != kind)
                continue;
            add_chart(page, rated->totals, (gradoku_column)column, EXACT);
            for (int part = FIRST_PART; info_of(column)->within && part < SERIES_COUNT; part++)
                add_chart(page, rated->totals, (gradoku_column)column, part);
            if (column == GRADOKU_COLUMN_GRADE && rated->by)
                add_groups_chart(page, rated);
        }
    }
    append_examples(&page->sections, rated);
}

void report_statistics(output *out, const rated_collection *rated) {
    report page = {0};
    add_facts(&page, rated);
    if (rated->totals->rated > 0)
        add_sections(&page, rated);
    else
        buffer_printf(&page.sections, "<section>No puzzle was rated.</section>\n");
    write_report(out, &page, "Sudoku ratings");
}
