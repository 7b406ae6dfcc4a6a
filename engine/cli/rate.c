#include "cli/command.h"
#include "cli/tabulate.h"
#include "io/exit.h"
#include "io/output.h"

#include <stdlib.h>

extern const command rate_command;

typedef struct {
    const char *summary;
} rate_options;

static const option_row options[] = {
    {"summary", 0, "FILE", "Write statistics of the rows there, as CSV", set_text,
     offsetof(rate_options, summary), 0},
    {0},
};

// Opened before the work, so that a bad name costs no time.
static output *open_beside_rows(const settings *common, const char *path) {
    refuse_overwrite(common, path);
    if (common->output && strcmp(common->output, "-") != 0 && would_overwrite(path, common->output))
        fail_usage("%s cannot hold both the rows and something else", path);
    return output_open(path);
}

static void write_summary(output *out, const statistics *totals) {
    buffer text = {0};
    buffer_printf(&text, STATISTICS_HEADER "\n");
    statistics_format(totals, "\n", &text);
    output_write(out, buffer_span(&text));
    output_close(out);
    buffer_free(&text);
}

static int run(int argc, char **argv) {
    settings common;
    rate_options own = {0};
    parse_options(&rate_command, argc, argv, &common, &own);
    warn_of_inflated_grades(&common.table.order);

    output *summary = own.summary ? open_beside_rows(&common, own.summary) : NULL;
    statistics *totals = summary ? allocate_zeroed(1, sizeof *totals) : NULL;
    int status = tabulate(&common, totals);
    if (summary)
        write_summary(summary, totals);
    free(totals);
    settings_free(&common);
    return status;
}

const command rate_command = {
    .name = "rate",
    .operands = "[FILE...]",
    .summary = "Grade puzzles and tally their passes",
    .details = "Writes a CSV row for each record. No FILE, or -, is standard input, and an\n"
               "argument of 81 cells is a puzzle.\n",
    .common = OPTIONS_BATCH | OPTIONS_TABLE | OPTIONS_ORDER | OPTIONS_RATING,
    .options = options,
    .run = run,
};
