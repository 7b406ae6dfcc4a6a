#include "commands/commands.h"
#include "process/exit.h"

int main(int argc, char **argv) {
    reserve_standard_streams();
    catch_signals();
    return run_command_line(argc, argv);
}
