// Every file that a command line names, checked in one place before anything is written.
#pragma once

#include "options/option.h"

// A folder is filled with new files. Standard error, which gets the messages, is always in use.
typedef enum { USE_READ, USE_WRITE, USE_FILL, USE_FOR_MESSAGES } file_use;

// A path of "-" or null is the standard stream. `option` is null for an operand.
void name_file(file_use use, const char *path, const option_row *option);

// Ends the program if a stream is closed, or if one use of a file would spoil another.
void check_named_files(void);

// The same for an output whose name is made up later.
void check_late_output(const char *path);
