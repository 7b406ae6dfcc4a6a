#include "process/exit.h"

#include "pipeline/pace.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_UNFINISHED_FILES = 16 };

static const char *_Atomic unfinished_files[MAX_UNFINISHED_FILES];
static void (*_Atomic exit_hook)(void);
static atomic_bool deferring, holding;
static atomic_int deferred_signal, held_signal;

static void clean_up(void) {
    for (int i = 0; i < MAX_UNFINISHED_FILES; i++) {
        const char *path = unfinished_files[i];
        if (path)
            unlink(path);
    }
    void (*hook)(void) = atomic_exchange(&exit_hook, NULL);
    if (hook)
        hook();
    erase_status_line();
}

// Other threads may still be at work, so exit handlers must not run.
static _Noreturn void exit_with(int status, const char *format, va_list arguments) {
    static atomic_flag exiting = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&exiting))
        pause();
    clean_up();
    say_list(format, arguments);
    _exit(status);
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    exit_with(EXIT_FAILURE, format, arguments);
}

void fail_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    exit_with(EXIT_USAGE, format, arguments);
}

void end_by_signal(int signal_number) {
    clean_up();
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, signal_number);
    signal(signal_number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(signal_number);
    _exit(128 + signal_number); // Process 1 of a container survives its own signals.
}

// `timeout` sends its signal twice, once to the process and once to its group.
static bool insists(int signal_number) {
    static _Atomic double first_time;
    double none = 0, now = clock_seconds();
    deferred_signal = signal_number;
    return !atomic_compare_exchange_strong(&first_time, &none, now) && now - first_time > 0.05;
}

static void handle_signal(int signal_number) {
    bool deferrable = deferring && (signal_number == SIGINT || signal_number == SIGTERM);
    if (holding)
        held_signal = signal_number;
    else if (!deferrable || insists(signal_number))
        end_by_signal(signal_number);
}

// `open` gives the lowest free number.
void reserve_standard_streams(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", O_RDONLY | O_CLOEXEC) < 0)
            fail("a standard stream is closed, and /dev/null cannot be opened in its place");
}

// An inherited descriptor cannot be marked close-on-exec, and those of outputs and stand-ins are.
bool was_inherited(int descriptor) {
    return fcntl(descriptor, F_GETFD) == 0;
}

void catch_signals(void) {
    static const int signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGPIPE, SIGQUIT,
                                  SIGABRT, SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2};
    struct sigaction action = {.sa_handler = handle_signal, .sa_flags = SA_RESTART}, before;
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        // A signal that the parent ignores, as nohup does, stays ignored.
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
    signal(SIGXFSZ, SIG_IGN); // A limit on file size is then a failed write like any other.
}

void defer_interrupts(void) {
    deferring = true;
}

int pending_signal(void) {
    return deferred_signal;
}

int is_interrupted(void *context) {
    (void)context;
    return deferred_signal;
}

void hold_signals(void) {
    holding = true;
}

void release_signals(void) {
    holding = false;
    int signal_number = atomic_exchange(&held_signal, 0);
    if (signal_number)
        handle_signal(signal_number);
}

void on_early_exit(void (*hook)(void)) {
    exit_hook = hook;
}

static bool replace_unfinished(const char *old_path, const char *new_path) {
    for (int i = 0; i < MAX_UNFINISHED_FILES; i++) {
        const char *expected = old_path;
        if (atomic_compare_exchange_strong(&unfinished_files[i], &expected, new_path))
            return true;
    }
    return false;
}

void remove_on_early_exit(const char *path) {
    if (!replace_unfinished(NULL, path))
        fail("too many output files");
}

void keep_on_early_exit(const char *path) {
    replace_unfinished(path, NULL);
}
