#include "pipeline/pace.h"

#include <math.h>
#include <time.h>

enum { SLOW_START_PATIENCE = 25, WARY_GROWTH = 4 };

static const double longest_block_seconds = 0.4;
static const double shortest_block_seconds = 0.004;

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double clock_seconds(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

double thread_seconds(void) {
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

static double paced_size(size_t items, double seconds, double items_left, bool slow_start) {
    double items_a_second = (double)items / fmax(seconds, 1e-9);
    double size = items_a_second * longest_block_seconds;
    if (slow_start)
        size *= SLOW_START_PATIENCE;
    else if (items_left >= 0)
        size = fmin(size, fmax(items_left / 3, items_a_second * shortest_block_seconds));
    return fmin(size, LARGEST_BLOCK);
}

size_t next_block_size(size_t items, double seconds, double items_left, bool slow_start) {
    return (size_t)fmax(paced_size(items, seconds, items_left, slow_start), SMALLEST_BLOCK);
}

size_t next_wary_block_size(size_t items, double seconds, double items_left) {
    double size = paced_size(items, seconds, items_left, false);
    return (size_t)fmax(fmin(size, WARY_GROWTH * (double)items), 1);
}
