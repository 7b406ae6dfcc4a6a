#include "jobs/tabulate.h"
#include "options/command.h"
#include "tables/kinds.h"

static uint64_t limit;

static const option_row options[] = {
    {"count", 0, "LIMIT", "Add the number of solutions, counting no further than LIMIT",
     set_positive, .into = &limit},
    {0},
};

static int run(void) {
    common.table.limits[GRADOKU_COLUMN_SOLUTIONS] = limit < INT64_MAX ? (int64_t)limit : INT64_MAX;
    return tabulate(limit > 0 ? &counted_table : &solved_table);
}

const command solve_command = {
    .name = "solve",
    .operands = "[FILE...]",
    .summary = "Solve puzzles and check that the solution is unique",
    .details = "Writes a CSV row for each record. No FILE, or -, is standard input, and an\n"
               "argument of 81 cells is a puzzle.\n",
    .common = OPTIONS_BATCH | OPTIONS_TABLE | OPTIONS_MARKS,
    .ignored = OPTIONS_ORDER,
    .options = options,
    .run = run,
};
