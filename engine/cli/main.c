#include "cli/command.h"
#include "io/exit.h"

int main(int argc, char **argv) {
    catch_signals();
    return run_command_line(argc, argv);
}
