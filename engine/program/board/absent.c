// Stands in for this folder in a build without ncurses.
#include "board/session.h"
#include "process/exit.h"

void run_board(const settings *common) {
    (void)common;
    fail("this build has no board; install ncurses (libncurses-dev) and build again");
}
