// Stands in for this folder in a build without ncurses.
#include "board/session.h"
#include "process/exit.h"

void run_board(gradoku_variant variant, gradoku_isa isa, const gradoku_order *order,
               const reader_options *input) {
    (void)variant, (void)isa, (void)order, (void)input;
    fail("this build has no board; install ncurses (libncurses-dev) and build again");
}
