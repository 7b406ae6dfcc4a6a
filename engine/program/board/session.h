// The terminal board: one puzzle, to enter, edit and solve.
#pragma once

// Returns the exit status when the user quits. It starts with the first record of the input if one
// is named, or if standard input is not a terminal.
int run_board(void);
