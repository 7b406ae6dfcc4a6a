#include "pages/figure.h"

#include "input/records.h"
#include "pages/html.h"
#include "text/foreign.h"

#include <inttypes.h>
#include <math.h>

extern const char figure_html[], grades_css[], report_css[], report_html[];

enum { FILES_NAMED = 10 };

// The room for each kind of label, in percent; and what two lines of that hold on a phone.
enum { SHORT_LABEL = 30, LONG_LABEL = 48, SHORT_LABEL_BYTES = 18, LONG_LABEL_BYTES = 40 };

static void append_element(buffer *markup, const char *start, span text, const char *end) {
    buffer_append(markup, span_of(start));
    html_append_text(markup, text);
    buffer_append(markup, span_of(end));
}

void add_fact(report *page, const char *name, const char *value) {
    buffer_printf(&page->facts, "<dt>%s</dt>", name);
    append_element(&page->facts, "<dd>", span_of(value), "</dd>\n");
}

void add_input_facts(report *page, const reader_options *input) {
    scoped_buffer names = {0};
    for (size_t i = 0; i < input->input_count && i < FILES_NAMED; i++)
        buffer_printf(&names, "%s%s", i ? ", " : "", display_name(input->inputs[i]));
    if (input->input_count > FILES_NAMED)
        buffer_printf(&names, " and %zu more", input->input_count - FILES_NAMED);
    add_fact(page, "Input", names.size ? buffer_string(&names) : display_name("-"));
    if (input->skip > 0)
        add_fact(page, "Skipped", short_printf("the first %" PRIu64, input->skip).text);
    if (input->has_limit)
        add_fact(page, "Limit", short_printf("%" PRIu64, input->limit).text);
    if (input->filters)
        add_fact(page, "Filters", input->filters);
}

void table_head(report *page, const char *const *headings) {
    for (; *headings; headings++)
        append_element(&page->figure.head, "<th scope=\"col\">", span_of(*headings), "</th>");
}

void table_row(report *page, span heading, const short_text *cells) {
    append_element(&page->figure.rows, "\n<tr><th scope=\"row\">", heading, "</th>");
    for (; *cells->text; cells++)
        append_element(&page->figure.rows, "<td>", span_of(cells->text), "</td>");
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

// The table has the whole of a long label.
void chart_row(report *page, const char *kind, span label) {
    scoped_buffer scratch = {0};
    label = as_utf8(label, &scratch);
    span shown = shortened(label, page->figure.long_labels ? LONG_LABEL_BYTES : SHORT_LABEL_BYTES);
    buffer_printf(&page->figure.chart, "\n<li class=\"%s\">", kind);
    append_element(&page->figure.chart, "<p>", shown,
                   shown.size < label.size ? "&nbsp;…</p>" : "</p>");
}

void chart_box(report *page, const char *colour, double size, short_text tip) {
    buffer_printf(&page->figure.chart, "<div class=\"%s\" style=\"--size: %g\"", colour, size);
    append_element(&page->figure.chart, " title=\"", span_of(tip.text), "\"></div>");
    page->figure.most = fmax(page->figure.most, size);
}

void chart_text(report *page, const char *kind, const char *text) {
    buffer_printf(&page->figure.chart, "<span class=\"%s\"", kind);
    append_element(&page->figure.chart, ">", span_of(text), "</span>");
}

void chart_legend(report *page, gradoku_grade grade) {
    const char *name = gradoku_grade_name(grade);
    buffer_printf(&page->figure.legend, "<span class=\"key %s\">%s</span> ", name, name);
}

void chart_bar(report *page, span label, const char *colour, double size, short_text value) {
    chart_row(page, "bar", label);
    if (size > 0)
        chart_box(page, colour, size, value);
    chart_text(page, "value", value.text);
}

void end_figure(report *page, const char *title, const char *note) {
    struct figure *done = &page->figure;
    scoped_buffer chart = done->chart, head = done->head, rows = done->rows, legend = done->legend;
    scoped_buffer sizes = formatted("--labels: %d%%; --most: %g",
                                    done->long_labels ? LONG_LABEL : SHORT_LABEL, done->most);
    scoped_buffer heading = {0}, remark = {0};
    html_append_text(&heading, span_of(title));
    html_append_text(&remark, span_of(note));
    html_append_template(&page->sections, span_of(figure_html),
                         (html_slot[]){{"title", buffer_span(&heading)},
                                       {"note", buffer_span(&remark)},
                                       {"legend", buffer_span(&legend)},
                                       {"sizes", buffer_span(&sizes)},
                                       {"chart", buffer_span(&chart)},
                                       {"head", buffer_span(&head)},
                                       {"rows", buffer_span(&rows)},
                                       {0}});
    *done = (struct figure){0};
}

void write_report(output *out, report *page, const char *title) {
    scoped_buffer facts = page->facts, sections = page->sections, text = {0};
    html_append_template(&text, span_of(report_html),
                         (html_slot[]){{"title", span_of(title)},
                                       {"grades", span_of(grades_css)},
                                       {"style", span_of(report_css)},
                                       {"facts", buffer_span(&facts)},
                                       {"sections", buffer_span(&sections)},
                                       {"version", span_of(gradoku_version())},
                                       {0}});
    finish_file(out, &text);
}
