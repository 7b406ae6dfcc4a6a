#include "base/failure.h"
#include "commands/commands.h"
#include "process/exit.h"

typedef struct {
    int argc;
    char **argv;
    int status;
} invocation;

static void run(void *context) {
    invocation *call = context;
    call->status = run_command_line(call->argc, call->argv);
}

int main(int argc, char **argv) {
    reserve_standard_streams();
    catch_signals();
    invocation call = {argc, argv, 0};
    gradoku_error error = attempt(run, &call);
    if (error)
        fail("%s", gradoku_error_message(error));
    return call.status;
}
