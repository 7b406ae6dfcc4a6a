// The parts of a report: a list of facts, and then figures. A figure is a chart, and beside it a
// table of the same numbers.
//
// A chart is rows of boxes, to which report.css gives their sizes. A `colour` is a class:
// a grade's name, or "plain". All text is escaped here.
#pragma once

#include "input/reader_options.h"
#include "output/output.h"
#include "text/figures.h"

// Starts zeroed.
typedef struct {
    buffer facts, sections;
    struct figure { // The one in hand.
        buffer chart, head, rows, legend;
        double most;
        bool long_labels; // Set it first, to give the chart's labels more room.
    } figure;
} report;

void add_fact(report *page, const char *name, const char *value);
void add_input_facts(report *page, const reader_options *input);

// The table. Headings end with a null, and cells with an empty one.
void table_head(report *page, const char *const *headings);
void table_row(report *page, span heading, const short_text *cells);

#define HEADINGS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define CELLS(...) ((const short_text[]){__VA_ARGS__, {""}})

// The chart, from the top down. A row's kind is a class of report.css: in "shares" the boxes fill
// it between them, and in "columns" their sizes are fractions of its height.
void chart_row(report *page, const char *kind, span label);
void chart_box(report *page, const char *colour, double size, short_text tip);
void chart_text(report *page, const char *kind, const char *text);
void chart_legend(report *page, gradoku_grade grade);

// A whole row. Bars are drawn to the scale of the longest.
void chart_bar(report *page, span label, const char *colour, double size, short_text value);

void end_figure(report *page, const char *title, const char *note);

// Writes the whole page, frees it, and closes the output.
void write_report(output *out, report *page, const char *title);
