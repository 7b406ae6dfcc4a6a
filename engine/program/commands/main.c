#include "base/failure.h"
#include "commands/commands.h"
#include "process/exit.h"
#include "process/threads.h"

typedef struct {
    int argc;
    char **argv;
    int status;
} invocation;

static void run(void *context) {
    invocation *call = context;
    call->status = run_command_line(call->argc, call->argv);
}

static void *run_or_fail(void *call) {
    gradoku_error error = attempt(run, call);
    if (error)
        fail("%s", gradoku_error_message(error));
    return NULL;
}

int main(int argc, char **argv) {
    reserve_standard_streams();
    catch_signals();
    invocation call = {argc, argv, 0};
    if (!call_with_enough_stack(run_or_fail, &call))
        fail(
            "cannot start a thread; raise the limit on processes or memory (ulimit -u, ulimit -v)");
    return call.status;
}
