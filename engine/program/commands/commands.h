// The commands of the program.
#pragma once

#include "options/command.h"

// Ends with a null.
extern const command *const commands[];

// Returns the exit status.
int run_command_line(int argc, char **argv);
