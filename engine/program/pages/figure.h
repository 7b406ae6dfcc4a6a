// The parts of a report: a list of facts, and then figures. A figure is a chart in SVG, and beside
// it a table of the same numbers.
//
// Charts measure across in percent, so that they fit any screen and their text keeps its size.
// A `colour` is a class of report.css: a grade's name, or "plain". All text is escaped here.
#pragma once

#include "output/output.h"
#include "statistics/statistics.h"

// Starts zeroed.
typedef struct {
    buffer chart, head, rows, legend;
    int height;       // Of the chart so far, in pixels.
    bool long_labels; // Set it first, to give the chart's labels more room.
} figure;

// The table. A row goes on until the next one starts.
void figure_column(figure *self, const char *heading);
void figure_columns(figure *self, const char *const *headings); // Up to a null.
void figure_row(figure *self, span heading);
void figure_cell(figure *self, short_text value);

// The chart, from the top down. `length` is a fraction of the longest bar.
void figure_bar(figure *self, span label, double length, const char *colour, short_text value);
void figure_grade_shares(figure *self, span label, const uint64_t counts[GRADE_COUNT]);
void figure_legend(figure *self, gradoku_grade grade);

// Columns for the keys from `first` to `last`, and an axis to go under several such.
typedef struct {
    gradoku_column column;
    int first, last;
} key_range;

void figure_histogram(figure *self, const char *label, const uint64_t *counts, key_range keys,
                      const char *colour, int height);
void figure_axis(figure *self, key_range keys);

// Appends the section, and frees the figure.
void append_figure(buffer *page, figure *self, const char *title, const char *note);

void append_fact(buffer *facts, const char *name, const char *value);
void append_input_fact(buffer *facts, const reader_options *input);

// Writes the whole page, and closes the output.
void write_report(output *out, const char *title, const buffer *facts, const buffer *sections);
