#include "jobs/tabulate.h"
#include "options/command.h"
#include "options/order_options.h"
#include "options/side_files.h"
#include "pages/reports.h"
#include "tables/kinds.h"

extern const command rate_command;

static void write_summary(output *out, const statistics *totals) {
    buffer text = {0};
    buffer_printf(&text, STATISTICS_HEADER "\n");
    statistics_format(totals, totals->columns, span_of("\n"), &text);
    finish_file(out, &text);
}

static void write_report(output *out, const settings *common, const statistics *totals) {
    buffer page = {0};
    report_statistics(&(rated_collection){&common->input, common->table.variant,
                                          common->table.order, .totals = totals},
                      &page);
    finish_file(out, &page);
}

static int run(int argc, char **argv) {
    settings common;
    parse_options(&rate_command, argc, argv, &common, NULL);
    common.table.kind = &rated_table;
    warn_of_inflated_grades(&common.table.order);
    warn_of_misleading_name(common.report, "html");
    if (common.table.bare && common.table.asked[GRADOKU_COLUMN_SOLUTION])
        say("warning: --format line has no solutions");

    output *summary = open_side_file(common.summary);
    output *report = open_side_file(common.report);
    statistics totals = {0};
    int status = tabulate(&common, summary || report ? &totals : NULL);
    if (summary)
        write_summary(summary, &totals);
    if (report)
        write_report(report, &common, &totals);
    statistics_free(&totals);
    settings_free(&common);
    return status;
}

const command rate_command = {
    .name = "rate",
    .operands = "[FILE...]",
    .summary = "Grade puzzles and tally their passes",
    .details = "Writes a CSV row for each record. No FILE, or -, is standard input, and an\n"
               "argument of 81 cells is a puzzle.\n",
    .common = OPTIONS_BATCH | OPTIONS_TABLE | OPTIONS_ORDER | OPTIONS_RATING | OPTIONS_SAMPLE |
              OPTIONS_SORT | OPTIONS_SUMMARY,
    .run = run,
};
