// A command is a file that defines one of these, and a row in commands.c. A process runs only one,
// so a command keeps its options and its state in static variables, and never frees them.
#pragma once

#include "options/settings.h"

typedef struct command {
    const char *name;
    const char *operands; // For the usage line. Null if it takes none.
    const char *summary;
    const char *details; // More for --help, as whole lines. May be null.
    unsigned common;     // The groups of common options that it takes.
    unsigned ignored;    // More that it accepts without a word, so that scripts can give all alike.
    const option_row *options; // Its own, which hide common ones of the same name. May be null.
    // Told of each option once it has been stored. May be null.
    void (*hear)(const option_row *option, const char *value);
    bool is_script;   // Users know it as gradoku-NAME.
    int (*run)(void); // Returns the exit status.
} command;

// Stores the options of a command line that starts with the command's name, and runs the command.
// Exits at a mistake, such as two names for one file.
int run_command(const command *self, int argc, char **argv);

// A command's options in the sequence of --help: its own, then the common ones.
enum { MAX_OPTIONS = 64 };
typedef struct {
    const option_row *rows[MAX_OPTIONS];
    size_t count, own_count;
} option_list;

// The hidden ones are those that it accepts but does not list.
option_list options_of(const command *self, bool with_hidden);

// Writes its --help, and returns the exit status.
int show_help(const command *self);
