#include "base/failure.h"
#include "commands/commands.h"
#include "process/exit.h"
#include "process/threads.h"

static int argument_count, status;

static void run(void *arguments) {
    status = run_command_line(argument_count, arguments);
}

static void *run_or_fail(void *arguments) {
    gradoku_error error = attempt(run, arguments);
    if (error)
        fail("%s", gradoku_error_message(error));
    return NULL;
}

int main(int argc, char **argv) {
    reserve_standard_streams();
    catch_signals();
    argument_count = argc;
    if (!call_with_enough_stack(run_or_fail, argv))
        fail(
            "cannot start a thread; raise the limit on processes or memory (ulimit -u, ulimit -v)");
    return status;
}
