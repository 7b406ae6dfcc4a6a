#include "passes/solo/implications.h"

SPECIALISED void follow(implications *all, size_t count, int vectors) {
    for (size_t via = 0; via < count; via++) {
        uint64_t forced = all->forced.of[via], clashing = all->clashing.of[via];
        UNROLLED(i, vectors) {
            lanes heirs = words_with_bit(all->forced.vectors[i], via);
            all->forced.vectors[i] |= heirs & forced;
            all->clashing.vectors[i] |= heirs & clashing;
        }
    }
}

// The usual sizes each get a loop of their own, with no inner one.
void gk_follow_implications(implications *all, size_t count) {
    enum { MOST_UNROLLED = 12 };
    int vectors = (int)vectors_for(count);
    UNROLLED(size, MOST_UNROLLED + 1) {
        if (vectors == size) {
            follow(all, count, size);
            return;
        }
    }
    follow(all, count, vectors);
}
