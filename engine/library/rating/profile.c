#include "rating/profile.h"

#include <time.h>

uint64_t gk_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

// What a pass uses up: open cells for a single, and candidates for any other.
static uint64_t count_stock(const board_batch *batch, gradoku_pass pass) {
    uint64_t stock = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (pass == GRADOKU_HIDDEN_SINGLE || pass == GRADOKU_NAKED_SINGLE)
            stock += (uint64_t)count_lanes(batch->open[cell]);
        else
            for (int digit = 0; digit < DIGITS; digit++)
                stock += (uint64_t)count_lanes(batch->places[digit][cell]);
    }
    return stock;
}

lanes gk_profile_sliced(gradoku_pass_profile *profile, gradoku_pass pass, board_batch *batch,
                        lanes trying, pass_set settled) {
    uint64_t stock = count_stock(batch, pass);
    uint64_t start = gk_now_ns();
    lanes fired = gk_pass_kernels[pass].sliced(batch, trying, settled);
    profile[pass].ns += gk_now_ns() - start;
    profile[pass].tried += (uint64_t)count_lanes(trying);
    profile[pass].lanes_paid += LANES;
    profile[pass].fired += (uint64_t)count_lanes(fired);
    profile[pass].deductions += stock - count_stock(batch, pass);
    return fired;
}
