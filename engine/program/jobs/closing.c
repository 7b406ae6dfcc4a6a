#include "jobs/closing.h"

#include "jobs/scan.h"
#include "output/progress.h"
#include "process/colours.h"
#include "process/message.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { HISTOGRAM_WIDTH = 40, HISTOGRAM_MARGIN = 36, FEWEST_TO_TIME = 100 };

void count_rows(row_counts *counts, const rows *block, bool only_kept) {
    counts->rows += only_kept ? block->kept_count : block->count;
    if (!has_column(block->filled, GRADOKU_COLUMN_STATUS)) {
        for (size_t row = 0; row < block->count; row++)
            counts->statuses[GRADOKU_MALFORMED] += is_empty_grid(&block->puzzles[row]);
        return;
    }
    bool has_grades = only_kept && has_column(block->filled, GRADOKU_COLUMN_GRADE);
    uint64_t ok = 0;
    for (size_t row = 0; row < block->count; row++) {
        if (only_kept && !block->kept[row])
            continue;
        gradoku_status status = row_status(block, row);
        if (status != GRADOKU_OK) {
            counts->statuses[status]++;
            continue;
        }
        ok++;
        if (has_grades)
            counts->grades[row_value(block, row, GRADOKU_COLUMN_GRADE)]++;
    }
    counts->statuses[GRADOKU_OK] += ok;
}

void add_counts(row_counts *counts, const row_counts *more) {
    counts->rows += more->rows;
    for (gradoku_status status = 0; status <= GRADOKU_MALFORMED; status++)
        counts->statuses[status] += more->statuses[status];
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++)
        counts->grades[grade] += more->grades[grade];
}

uint64_t count_failures(rows *block, worker *self) {
    rows_fill(block, block->plan->needed | ONLY_COLUMN(STATUS), self);
    row_counts counts = {0};
    count_rows(&counts, block, false);
    return counts.rows - counts.statuses[GRADOKU_OK];
}

void tell_of_left_out(uint64_t failures) {
    if (failures > 0)
        say("left out %s that %s not ok", so_many(failures, "record").text,
            failures == 1 ? "is" : "are");
}

void print_counts(const uint64_t *counts, const char *const *names) {
    for (int value = 0, listed = 0; names[value]; value++)
        if (counts[value] > 0)
            fprintf(stderr, "%c %s %s", listed++ ? ',' : ':', grouped(counts[value]).text,
                    names[value]);
    fprintf(stderr, ".\n");
}

void print_totals(const char *verb, const row_counts *counts, double seconds) {
    fprintf(stderr, "%s %s in %s", verb, so_many(counts->rows, "puzzle").text,
            duration(seconds).text);
    if (counts->rows >= FEWEST_TO_TIME)
        fprintf(stderr, " (%s a second)", rounded((double)counts->rows / seconds).text);
    print_counts(counts->statuses, info_of(GRADOKU_COLUMN_STATUS)->names);
}

static void append_grade_bar(buffer *text, gradoku_grade grade, double fraction) {
    int width = screen_width(STDERR_FILENO) - HISTOGRAM_MARGIN;
    bool coloured = wants_colour(STDERR_FILENO);
    buffer_printf(text, coloured ? "  \033[%dm" : "  ", grade_colour(grade));
    append_bar(text, fraction, width < HISTOGRAM_WIDTH ? width : HISTOGRAM_WIDTH);
    while (text->data[text->size - 1] == ' ')
        text->size--;
    buffer_append(text, span_of(coloured ? "\033[m" : ""));
}

void print_skipped_lines(uint64_t lines, const char *lacking) {
    if (lines > 0)
        fprintf(stderr, "Skipped %s with no %s.\n", so_many(lines, "line").text, lacking);
}

void print_grades(const row_counts *counts) {
    uint64_t most = 0;
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++)
        most = counts->grades[grade] > most ? counts->grades[grade] : most;
    scoped_buffer text = {0};
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++) {
        uint64_t count = counts->grades[grade];
        if (count == 0)
            continue;
        buffer_printf(&text, "  %-8s %*s %5.1f%%", gradoku_grade_name(grade),
                      (int)strlen(grouped(most).text), grouped(count).text,
                      100 * (double)count / (double)counts->statuses[GRADOKU_OK]);
        if (is_screen(STDERR_FILENO))
            append_grade_bar(&text, grade, (double)count / (double)most);
        buffer_put(&text, '\n');
    }
    fputs(buffer_string(&text), stderr);
}

int strict_status(const settings *common, uint64_t bad) {
    uint64_t unread = count_unread();
    if (!common->strict || bad + unread == 0)
        return EXIT_SUCCESS;
    if (bad > 0)
        say("--strict: %s record%s not ok", grouped(bad).text, bad == 1 ? " is" : "s are");
    if (unread > 0)
        say("--strict: in %s place%s, what may be a puzzle was not read", grouped(unread).text,
            plural(unread));
    return EXIT_FAILURE;
}
