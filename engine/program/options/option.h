// One option of a command line, and the setters that turn its text into a value.
#pragma once

#include "base/buffer.h"
#include "gradoku.h"

// Who heeds an option of `rate` when scripts/rate-cluster does the job. The script refuses an
// option whose row names none of these.
enum {
    BY_SPLIT = 1 << 0,  // `gradoku split`, which reads the input.
    BY_HOSTS = 1 << 1,  // The `gradoku rate` of each shard.
    AS_TUNING = 1 << 2, // The same, but it changes no row, so a resumed job may differ in it.
    BY_SCRIPT = 1 << 3, // The script itself, which learns of it from cluster/plan.c.
};

// A table of these ends with a row that has no name.
typedef struct option_row {
    const char *name;
    char letter;       // Or zero.
    const char *value; // Its name in --help. Null if the option takes none.
    const char *help;  // Null if only our scripts use it. It is then listed nowhere.
    // Stores the value at `target`, or calls fail_usage.
    void (*set)(void *target, const char *value, const struct option_row *option);
    void *into;     // That target.
    unsigned flags; // For a common option, its group; and any of those below.
    // The words that its value is made of, for parsing, messages and completion. It has a list, or
    // a function, or neither. Both end with a null, and "" holds the place of a nameless value.
    const char *const *choices;
    const char *(*choice_at)(int place);
    uint64_t most;             // Of a number, or zero for no limit.
    unsigned sharded;          // See above.
    const char *why_unsharded; // May be null.
} option_row;

#define CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})

// The word at that place, counted from 0. It is null after the last, and if there are none.
const char *option_choice(const option_row *option, int place);

// Every option whose value names a file says so, and is then checked by named_files.h. One that
// writes has set_text as its setter.
enum {
    READS_FILE = 1 << 29,
    READS_AFTER_AT_SIGN = 1 << 28, // If the value is @FILE.
    WRITES_FILE = 1 << 27,
    FILLS_FOLDER = 1 << 26,
};

// The values of an option that may be given more than once.
typedef LIST_OF(const char *) text_list;

typedef struct {
    uint64_t value;
    bool given;
} optional_number;

#define SEED_HELP "The same seed and options give the same puzzles"

// If none was given it draws one, and shows that even with --quiet, since nothing else can repeat
// the run.
uint64_t seed_to_use(optional_number seed);

// Setters, by the type of their target.
typedef void option_setter(void *target, const char *value, const option_row *option);
option_setter set_flag;         // bool
option_setter set_text;         // const char *
option_setter set_column;       // const char *, a name or a number
option_setter add_text;         // text_list
option_setter set_count;        // uint64_t
option_setter set_positive;     // uint64_t, not zero
option_setter set_optional;     // optional_number
option_setter set_seconds;      // double, above zero
option_setter set_choice;       // An enum, which gets the place of the word among the choices.
option_setter set_small_choice; // The same for a bool or a uint8_t.

// For other setters. Each ends the program on a bad value, and lists the good ones. A `most` of
// zero is no limit.
uint64_t parse_count(const char *value, uint64_t least, uint64_t most, const option_row *option);
int parse_choice(span value, const option_row *option);

// The text of a small file that an option names.
buffer read_option_file(const char *path);

// Appends a name to a list for a message.
void list_name(buffer *names, const char *name);
