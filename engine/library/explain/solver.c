// Counting solutions by singles and backtracking.
#include "explain/solver.h"
#include "explain/branching.h"
#include "passes/plain/line.h"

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

gk_census gk_plain_solve(const gk_geometry *geometry, const gradoku_grid *puzzle, uint64_t limit) {
    int clashing[2];
    if (gk_find_conflict(geometry, puzzle, clashing))
        return (gk_census){.status = GRADOKU_CONFLICT};

    solver search = {.limit = limit};
    gk_move moves[MAX_MOVES];
    gk_line line = {geometry, gk_board_of(geometry, puzzle), .moves = moves};
    count_from(&search, &line);
    if (search.census.count != 1)
        search.census.status = search.census.count ? GRADOKU_MULTIPLE : GRADOKU_UNSOLVABLE;
    return search.census;
}
