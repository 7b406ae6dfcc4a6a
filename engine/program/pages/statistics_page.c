#include "pages/charts.h"
#include "pages/frame.h"
#include "pages/html.h"
#include "pages/reports.h"
#include "text/order_text.h"

extern const char example_html[];

// Of a cell in example.html.
enum { CELL_SIZE = 20, DIGIT_BASELINE = 15 };

static void append_example(buffer *page, const example *shown, gradoku_grade grade,
                           int64_t variant) {
    buffer drawing = {0}, caption = {0};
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
    buffer_free(&drawing);
    buffer_free(&caption);
}

static void append_examples(buffer *page, const rated_collection *rated) {
    buffer examples = {0};
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++)
        if (rated->totals->of_grade[grade].hash)
            append_example(&examples, &rated->totals->of_grade[grade], grade, rated->variant);
    if (examples.size > 0)
        buffer_printf(
            page,
            "<section>\n<h2>Examples</h2>\n<p class=\"note\">One puzzle of each grade, "
            "with its hardest pass.</p>\n<div class=\"examples\">\n%s</div>\n</section>\n",
            buffer_string(&examples));
    buffer_free(&examples);
}

static void append_facts(buffer *facts, const rated_collection *rated) {
    buffer statuses = {0}, order = {0};
    for (gradoku_status status = 0; status <= GRADOKU_MALFORMED; status++) {
        uint64_t count = total_at(&rated->totals->exact[GRADOKU_COLUMN_STATUS], status).puzzles;
        if (count > 0 || status == GRADOKU_OK)
            buffer_printf(&statuses, "%s%s %s", status ? ", " : "", grouped(count).text,
                          gradoku_status_name(status));
    }
    append_order_name(&order, &rated->order);
    append_input_fact(facts, rated->input);
    append_fact(facts, "Puzzles", "%s", buffer_string(&statuses));
    if (rated->variant != GRADOKU_EMPTY)
        append_fact(facts, "Variant", "%s", gradoku_variant_name((gradoku_variant)rated->variant));
    if (order.size > 0)
        append_fact(facts, "Order", "%s", buffer_string(&order));
    buffer_free(&statuses);
    buffer_free(&order);
}

static void append_sections(buffer *page, const rated_collection *rated) {
    for (chart_kind kind = CHART_BARS; kind <= CHART_HISTOGRAM; kind++) {
        FOR_EACH_BIT(column, rated->totals->columns) {
            if (counted_columns[column].chart.kind != kind)
                continue;
            append_chart(page, rated->totals, (gradoku_column)column);
            if (column == GRADOKU_COLUMN_GRADE && rated->by)
                append_groups_chart(page, rated->totals, rated->by, rated->groups);
        }
    }
    append_examples(page, rated);
}

void report_statistics(const rated_collection *rated, buffer *page) {
    buffer facts = {0}, sections = {0};
    append_facts(&facts, rated);
    if (rated->totals->rated > 0)
        append_sections(&sections, rated);
    else
        buffer_printf(&sections, "<section>No puzzle was rated.</section>\n");
    append_report(page, "Sudoku ratings", &facts, &sections);
}
