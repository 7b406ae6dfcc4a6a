#include "explain/branching.h"

static int index_of(gk_group group) {
    return group.unit == NO_UNIT ? group.cell : CELLS + group.unit * DIGITS + group.digit;
}

static gk_group group_at(int index) {
    return index < CELLS ? cell_group(index)
                         : unit_group((index - CELLS) / DIGITS, (index - CELLS) % DIGITS);
}

void gk_count_failure(gk_failures *failures, gk_group group) {
    failures->of_group[index_of(group)]++;
}

gk_group gk_choose_group(const gk_geometry *geometry, const gk_board *board,
                         const gk_failures *failures) {
    int best = 0;
    uint64_t best_size = 1;
    uint64_t best_weight = 0;
    for (int index = 0; index < CELLS + geometry->unit_count * DIGITS; index++) {
        gk_candidate candidates[DIGITS];
        uint64_t size = (uint64_t)gk_group_candidates(geometry, board, group_at(index), candidates);
        uint64_t weight = failures->of_group[index] + 1;
        if (size > 0 && size * best_weight < best_size * weight) {
            best = index;
            best_size = size;
            best_weight = weight;
        }
    }
    return group_at(best);
}
