#include "jobs/tabulate.h"
#include "options/command.h"
#include "options/order_options.h"
#include "process/message.h"
#include "tables/kinds.h"

static int run(void) {
    warn_of_inflated_grades(&common.table.order);
    if (common.table.bare && common.table.asked[GRADOKU_COLUMN_SOLUTION])
        say("warning: --format line has no solutions");
    return tabulate(&rated_table);
}

const command rate_command = {
    .name = "rate",
    .operands = "[FILE...]",
    .summary = "Grade puzzles and tally their passes",
    .details = "Writes a CSV row for each record. No FILE, or -, is standard input, and an\n"
               "argument of 81 cells is a puzzle.\n",
    .common = OPTIONS_ALL,
    .run = run,
};
