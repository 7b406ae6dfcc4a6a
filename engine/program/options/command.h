// A command is a file that defines one of these, and a row in commands.c. A process runs only one,
// so a command keeps its state in a static variable, and what that holds is never freed.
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
    // Told of each option once it has been stored at `target`. May be null.
    void (*hear)(void *state, const option_row *option, const char *value, const void *target);
    bool is_script; // Users know it as gradoku-NAME.
    // Gets the command line from its own name on, and returns the exit status.
    int (*run)(const struct command *self, int argc, char **argv);
} command;

// Fills `common`, which is zeroed, and returns it. It is the first member of the command's state,
// where its own options go. Exits after --help or a mistake, such as two names for one file.
settings *parse_options(const command *self, int argc, char **argv, settings *common);

// A command's options in the sequence of --help: its own, then the common ones.
enum { MAX_OPTIONS = 64 };
typedef struct {
    const option_row *rows[MAX_OPTIONS];
    size_t count, own_count;
} option_list;

// The hidden ones are those that it accepts but does not list.
option_list options_of(const command *self, bool with_hidden);

// Appends the text of its --help.
void describe_command(const command *self, buffer *text);
