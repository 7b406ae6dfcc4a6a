// The ways in which the program ends early. Each removes unfinished files first.
#pragma once

#include "process/message.h"

#include <stdbool.h>

// Beside EXIT_SUCCESS and EXIT_FAILURE: a wrong command line.
enum { EXIT_USAGE = 2 };

// Print a message and exit, from any thread: with EXIT_FAILURE, and with EXIT_USAGE.
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void fail_usage(const char *format, ...) PRINTF_LIKE(1);

// Fills the place of each standard stream that is closed, so that no file is given its number and
// with it the messages or rows. Writing to such a stream still fails.
void reserve_standard_streams(void);

// Whether the descriptor was open when the program started.
bool was_inherited(int descriptor);

// Makes the signals that would end the program, such as SIGINT and SIGPIPE, call end_by_signal.
void catch_signals(void);
_Noreturn void end_by_signal(int signal_number);

// From now on the first SIGINT or SIGTERM is only noted, for a command that has work to save.
// `pending_signal` gives it, or zero, and the command passes it to end_by_signal.
void defer_interrupts(void);
int pending_signal(void);

// The same as a gradoku_stop_check.
int is_interrupted(void *context);

// Between these two, a signal waits. A mask would hold it back from one thread only.
void hold_signals(void);
void release_signals(void);

// Sets one more thing to do on an early end. It may run in a signal handler.
void on_early_exit(void (*hook)(void));

// The path must stay valid until it is passed to keep_on_early_exit.
void remove_on_early_exit(const char *path);
void keep_on_early_exit(const char *path);
