#include "jobs/closing.h"

#include "output/progress.h"
#include "process/colours.h"
#include "process/message.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { HISTOGRAM_WIDTH = 40, HISTOGRAM_MARGIN = 36, FEWEST_TO_TIME = 100 };

void tell_of_left_out(const row_counts *counts) {
    uint64_t failures = counts->rows - counts->statuses[GRADOKU_OK];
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

void print_totals(const char *verb, const scan_result *scanned) {
    uint64_t puzzles = scanned->counts.rows;
    fprintf(stderr, "%s %s in %s", verb, so_many(puzzles, "puzzle").text,
            duration(scanned->seconds).text);
    if (puzzles >= FEWEST_TO_TIME)
        fprintf(stderr, " (%s a second)", rounded((double)puzzles / scanned->seconds).text);
    print_counts(scanned->counts.statuses, info_of(GRADOKU_COLUMN_STATUS)->names);
    print_skipped_lines(scanned->skipped_lines, "puzzle");
}

static void append_grade_bar(buffer *text, gradoku_grade grade, double fraction) {
    int width = screen_width(STDERR_FILENO) - HISTOGRAM_MARGIN;
    bool coloured = wants_colour(STDERR_FILENO);
    buffer_printf(text, coloured ? "  \033[%dm" : "  ", grade_colour(grade));
    append_bar(text, fraction, MIN(width, HISTOGRAM_WIDTH));
    while (text->data[text->size - 1] == ' ')
        text->size--;
    buffer_append(text, span_of(coloured ? "\033[m" : ""));
}

void print_skipped_lines(uint64_t lines, const char *lacking) {
    if (lines > 0)
        fprintf(stderr, "Skipped %s with no %s.\n", so_many(lines, "line").text, lacking);
}

void print_grades(const uint64_t *grades, uint64_t whole) {
    uint64_t most = 0, all = 0;
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++) {
        most = MAX(most, grades[grade]);
        all += grades[grade];
    }
    scoped_buffer text = {0};
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++) {
        uint64_t count = grades[grade];
        if (count == 0)
            continue;
        buffer_printf(&text, "  %-8s %*s %5.1f%%", gradoku_grade_name(grade),
                      (int)strlen(grouped(most).text), grouped(count).text,
                      100 * (double)count / (double)(whole ? whole : all));
        if (is_screen(STDERR_FILENO))
            append_grade_bar(&text, grade, (double)count / (double)most);
        buffer_put(&text, '\n');
    }
    fputs(buffer_string(&text), stderr);
}

int strict_status(const scan_result *scanned) {
    uint64_t bad = scanned->counts.rows - scanned->counts.statuses[GRADOKU_OK];
    uint64_t unread = scanned->unread;
    if (!common.strict || bad + unread == 0)
        return EXIT_SUCCESS;
    if (bad > 0)
        say("--strict: %s record%s not ok", grouped(bad).text, bad == 1 ? " is" : "s are");
    if (unread > 0)
        say("--strict: in %s place%s, what may be a puzzle was not read", grouped(unread).text,
            plural(unread));
    return EXIT_FAILURE;
}
