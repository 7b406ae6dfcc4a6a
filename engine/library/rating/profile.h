// Counts and times the passes, for comparing orders.
#ifndef GRADOKU_RATING_PROFILE_H
#define GRADOKU_RATING_PROFILE_H

#include "rating/kernels.h"

uint64_t gk_now_ns(void) PER_ISA(gk_now_ns);

// Runs a pass as its kernel would, and adds what it did to the profile.
lanes gk_profile_sliced(gradoku_pass_profile *profile, gradoku_pass pass, board_batch *batch,
                        lanes trying, pass_set settled) PER_ISA(gk_profile_sliced);

static inline uint64_t count_places(const gk_board *board) {
    uint64_t places = 0;
    for (int digit = 0; digit < DIGITS; digit++)
        places += (uint64_t)count_cells(board->places[digit]);
    return places;
}

#endif
