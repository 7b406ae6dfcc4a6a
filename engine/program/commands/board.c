#include "board/session.h"
#include "options/command.h"

const command board_command = {
    .name = "board",
    .operands = "[PUZZLE or FILE]",
    .summary = "Enter, edit and solve one puzzle in the terminal",
    .details = "Starts with an empty grid, or with the file's first record after --skip. The keys\n"
               "are shown on the screen.\n",
    .common = OPTIONS_ISA | OPTIONS_VARIANT | OPTIONS_ORDER | OPTIONS_INPUT | OPTIONS_MARKS,
    .run = run_board,
};
