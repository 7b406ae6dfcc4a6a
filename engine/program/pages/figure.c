#include "pages/figure.h"

#include "pages/html.h"
#include "text/foreign.h"

#include <inttypes.h>
#include <math.h>

extern const char figure_html[], report_css[], report_html[];

enum { FILES_NAMED = 10 };

// In pixels. A bar's row is as high as a table's in report.css, so that the two line up.
enum { ROW = 26, BAR = 16, BASELINE = 17, MOST_TICKS = 7 };

// In percent.
enum { SHORT_LABEL = 30, LONG_LABEL = 48, VALUE_ROOM = 19, RIGHT_MARGIN = 3 };

// What two lines of each kind of label hold on a phone.
enum { SHORT_LABEL_BYTES = 18, LONG_LABEL_BYTES = 40 };

static void append_element(buffer *markup, const char *start, span text, const char *end) {
    buffer_append(markup, span_of(start));
    html_append_text(markup, text);
    buffer_append(markup, span_of(end));
}

void figure_column(figure *self, const char *heading) {
    append_element(&self->head, "<th scope=\"col\">", span_of(heading), "</th>");
}

void figure_columns(figure *self, const char *const *headings) {
    while (*headings)
        figure_column(self, *headings++);
}

void figure_row(figure *self, span heading) {
    if (self->rows.size > 0)
        buffer_printf(&self->rows, "</tr>\n");
    append_element(&self->rows, "<tr><th scope=\"row\">", heading, "</th>");
}

void figure_cell(figure *self, short_text value) {
    append_element(&self->rows, "<td>", span_of(value.text), "</td>");
}

static int left_edge(const figure *self) {
    return self->long_labels ? LONG_LABEL : SHORT_LABEL;
}

// As much as fits, up to the end of a word. Only a word that would fill the room alone is cut.
static span shortened(span label, size_t room) {
    if (label.size <= room)
        return label;
    for (size_t end = room; end > room / 3; end--)
        if (is_among(label.data[end], " ,./-"))
            return (span){label.data, end};
    while (room > 0 && (label.data[room] & 0xc0) == 0x80) // Within a UTF-8 character.
        room--;
    return (span){label.data, room};
}

// As HTML, a label can wrap onto a second line. The table has the whole of a longer one.
static void draw_label(figure *self, span label, int top) {
    scoped_buffer scratch = {0};
    label = as_utf8(label, &scratch);
    span shown = shortened(label, self->long_labels ? LONG_LABEL_BYTES : SHORT_LABEL_BYTES);
    buffer_printf(&self->chart, "<foreignObject y=\"%d\" width=\"%d%%\" height=\"%d\">", top,
                  left_edge(self) - 1, ROW);
    append_element(&self->chart, "<div><p>", shown,
                   shown.size < label.size ? "&nbsp;…</p>" : "</p>");
    buffer_printf(&self->chart, "</div></foreignObject>");
}

static void draw_box(figure *self, const char *colour, double left, double width, double top,
                     double height, short_text tip) {
    buffer_printf(&self->chart,
                  "<rect class=\"%s\" x=\"%.2f%%\" width=\"%.2f%%\" y=\"%.1f\" height=\"%.1f\">",
                  colour, left, width, top, height);
    append_element(&self->chart, "<title>", span_of(tip.text), "</title></rect>\n");
}

static void draw_in_row(figure *self, const char *colour, double left, double width,
                        short_text tip) {
    draw_box(self, colour, left, width, self->height + (ROW - BAR) / 2.0, BAR, tip);
}

void figure_bar(figure *self, span label, double length, const char *colour, short_text value) {
    double room = 100 - VALUE_ROOM - left_edge(self);
    double width = length > 0 ? fmax(room * length, 0.3) : 0;
    draw_label(self, label, self->height);
    draw_in_row(self, colour, left_edge(self), width, value);
    buffer_printf(&self->chart, "<text class=\"value\" x=\"%.2f%%\" dx=\"6\" y=\"%d\">",
                  left_edge(self) + width, self->height + BASELINE);
    append_element(&self->chart, "", span_of(value.text), "</text>\n");
    self->height += ROW;
}

void figure_grade_shares(figure *self, span label, const uint64_t counts[GRADE_COUNT]) {
    uint64_t whole = 0;
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++)
        whole += counts[grade];
    draw_label(self, label, self->height);
    double left = left_edge(self), room = 100 - RIGHT_MARGIN - left;
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++) {
        if (counts[grade] == 0)
            continue;
        const char *name = gradoku_grade_name(grade);
        double width = room * (double)counts[grade] / (double)whole;
        draw_in_row(self, name, left, width,
                    short_printf("%s: %s", name, percentage(counts[grade], whole).text));
        left += width;
    }
    self->height += ROW;
}

void figure_legend(figure *self, gradoku_grade grade) {
    const char *name = gradoku_grade_name(grade);
    buffer_printf(&self->legend, "<span class=\"key %s\">%s</span> ", name, name);
}

static double column_width(const figure *self, key_range keys) {
    return (100.0 - RIGHT_MARGIN - left_edge(self)) / (keys.last - keys.first + 1);
}

static double column_left(const figure *self, key_range keys, int key) {
    return left_edge(self) + column_width(self, keys) * (key - keys.first);
}

void figure_histogram(figure *self, const char *label, const uint64_t *counts, key_range keys,
                      const char *colour, int height) {
    uint64_t most = 0;
    for (int key = keys.first; key <= keys.last; key++)
        most = counts[key] > most ? counts[key] : most;
    int base = self->height += height;
    draw_label(self, span_of(label), base - BASELINE - 3);
    buffer_printf(&self->chart, "<line x1=\"0\" x2=\"%d%%\" y1=\"%d.5\" y2=\"%d.5\"/>\n",
                  100 - RIGHT_MARGIN, base, base);
    for (int key = keys.first; key <= keys.last; key++) {
        if (counts[key] == 0)
            continue;
        double column = fmax((height - 8) * (double)counts[key] / (double)most, 1);
        draw_box(self, colour, column_left(self, keys, key), 0.88 * column_width(self, keys),
                 base - column, column,
                 short_printf("%s: %s", statistics_key(keys.column, (size_t)key, false).text,
                              grouped(counts[key]).text));
    }
}

// 1, 2, 5, 10, 20, 50 and so on.
static int tick_step(key_range keys) {
    int step = 1;
    for (int turn = 0; (keys.last - keys.first) / step >= MOST_TICKS; turn++)
        step = turn % 3 == 1 ? step * 5 / 2 : step * 2;
    return step;
}

void figure_axis(figure *self, key_range keys) {
    int step = tick_step(keys);
    for (int key = (keys.first + step - 1) / step * step; key <= keys.last; key += step)
        buffer_printf(&self->chart, "<text class=\"tick\" x=\"%.2f%%\" y=\"%d\">%s</text>\n",
                      column_left(self, keys, key) + 0.44 * column_width(self, keys),
                      self->height + BASELINE,
                      statistics_key(keys.column, (size_t)key, false).text);
    self->height += ROW;
}

void append_figure(buffer *page, figure *self, const char *title, const char *note) {
    scoped_buffer heading = {0}, remark = {0};
    html_append_text(&heading, span_of(title));
    html_append_text(&remark, span_of(note));
    short_text height = short_printf("%d", self->height);
    html_append_template(page, span_of(figure_html),
                         (html_slot[]){{"title", buffer_span(&heading)},
                                       {"note", buffer_span(&remark)},
                                       {"legend", buffer_span(&self->legend)},
                                       {"height", span_of(height.text)},
                                       {"chart", buffer_span(&self->chart)},
                                       {"head", buffer_span(&self->head)},
                                       {"rows", buffer_span(&self->rows)},
                                       {0}});
    buffer_free(&self->legend);
    buffer_free(&self->chart);
    buffer_free(&self->head);
    buffer_free(&self->rows);
}

void append_fact(buffer *facts, const char *name, const char *value) {
    buffer_printf(facts, "<dt>%s</dt>", name);
    append_element(facts, "<dd>", span_of(value), "</dd>\n");
}

void append_input_fact(buffer *facts, const reader_options *input) {
    scoped_buffer names = {0};
    for (size_t i = 0; i < input->input_count && i < FILES_NAMED; i++)
        buffer_printf(&names, "%s%s", i ? ", " : "", display_name(input->inputs[i]));
    if (input->input_count > FILES_NAMED)
        buffer_printf(&names, " and %zu more", input->input_count - FILES_NAMED);
    append_fact(facts, "Input", names.size ? buffer_string(&names) : display_name("-"));
    if (input->skip > 0)
        append_fact(facts, "Skipped", short_printf("the first %" PRIu64, input->skip).text);
    if (input->has_limit)
        append_fact(facts, "Limit", short_printf("%" PRIu64, input->limit).text);
    if (input->filters)
        append_fact(facts, "Filters", input->filters);
}

void write_report(output *out, const char *title, const buffer *facts, const buffer *sections) {
    buffer page = {0};
    html_append_template(&page, span_of(report_html),
                         (html_slot[]){{"title", span_of(title)},
                                       {"style", span_of(report_css)},
                                       {"facts", buffer_span(facts)},
                                       {"sections", buffer_span(sections)},
                                       {"version", span_of(gradoku_version())},
                                       {0}});
    finish_file(out, &page);
}
