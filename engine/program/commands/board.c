#include "board/session.h"
#include "options/command.h"
#include "process/exit.h"

#include <stdlib.h>

static int run(const command *self, int argc, char **argv) {
    static settings common;
    parse_options(self, argc, argv, &common);
    if (common.input.input_count > 1)
        fail_usage("board takes one puzzle or file");
    run_board(&common);
    return EXIT_SUCCESS;
}

const command board_command = {
    .name = "board",
    .operands = "[PUZZLE or FILE]",
    .summary = "Enter, edit and solve one puzzle in the terminal",
    .details = "Starts with an empty grid, or with the file's first record after --skip. The keys\n"
               "are shown on the screen.\n",
    .common = OPTIONS_ISA | OPTIONS_VARIANT | OPTIONS_ORDER | OPTIONS_INPUT,
    .run = run,
};
