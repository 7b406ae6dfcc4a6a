// Counting solutions by singles and backtracking.
#include "explain/solver.h"

#include "passes/plain/line.h"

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

typedef struct {
    gk_census census;
    uint64_t limit;
    gk_failures failures;
} solver;

static void count_from(solver *search, gk_line *line) {
    gk_census *census = &search->census;
    if (!gk_line_settle(line)) {
        gk_count_failure(&search->failures, line->contradiction);
        return;
    }
    if (!line->board.open) {
        if (census->count < COUNT_OF(census->solutions))
            census->solutions[census->count] = gk_filled_cells(&line->board);
        census->count++;
        return;
    }
    gk_candidate guesses[DIGITS];
    gk_group group = gk_choose_group(line->geometry, &line->board, &search->failures);
    int count = gk_group_candidates(line->geometry, &line->board, group, guesses);
    for (int i = 0; i < count && census->count < search->limit; i++) {
        gk_line branch = *line;
        assume(&branch, guesses[i]);
        count_from(search, &branch);
    }
}

gk_census gk_solve_position(const gk_geometry *geometry, gk_puzzles position, uint64_t limit) {
    int clashing[2];
    if (gk_find_conflict(geometry, position.grids, clashing))
        return (gk_census){.status = GRADOKU_CONFLICT};

    solver search = {.limit = limit};
    gk_move moves[MAX_MOVES];
    gk_line line = {geometry, gk_board_of_puzzle(geometry, position, 0), .moves = moves};
    count_from(&search, &line);
    if (search.census.count != 1)
        search.census.status = search.census.count ? GRADOKU_MULTIPLE : GRADOKU_UNSOLVABLE;
    return search.census;
}
