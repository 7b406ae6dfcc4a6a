#include "options/seeds.h"

#include "idioms.h"
#include "process/exit.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

void set_seed(void *target, const char *value, const option_row *option) {
    *(optional_number *)target = (optional_number){parse_count(value, 0, UINT64_MAX, option), true};
}

uint64_t seed_to_use(optional_number seed) {
    if (seed.given)
        return seed.value;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    gk_random random = {(uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec};
    random.state = random_next(&random) + (uint64_t)getpid();
    uint64_t drawn = random_next(&random) >> 16;
    say("using --seed %" PRIu64, drawn);
    return drawn;
}
