// The terminal board: one puzzle, to enter, edit and solve.
#pragma once

#include "options/settings.h"

// Returns when the user quits. It starts with the first record of the input if one is named, or if
// standard input is not a terminal.
void run_board(const settings *common);
