// Screens for the passes that assume one solution. The solo forms decide what these let through.
#include "passes/packed/board.h"

// One cell has two rivals, and every other open cell has one.
outcome gk_packed_bug(packed_board *board) {
    int crowded = 0;
    UNROLLED(band, 3)
        crowded += count_of(words_sharing(board->rivals.of[band], board->rivals.of[band] - 1));
    return crowded == 1 ? UNSURE : IDLE;
}
