// Stands in for this folder in a build without ncurses.
#include "board/session.h"
#include "process/exit.h"

int run_board(void) {
    fail("this build has no board; install ncurses (libncurses-dev) and build again");
}
