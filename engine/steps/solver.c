// Counting solutions by singles and backtracking.
//
// The search branches on the slot with the fewest candidates for each failure that it has caused.
// By size alone it can spend minutes on a sparse grid, meeting one local contradiction again and
// again under guesses that have nothing to do with it.
#include "steps/line.h"
#include "steps/plain.h"

enum { MAX_SLOTS = CELLS + MAX_UNITS * DIGITS };

typedef struct {
    gk_census census;
    uint64_t limit;
    uint64_t failures[MAX_SLOTS];
} solver;

static int index_of(gk_slot slot) {
    return slot.unit == NO_UNIT ? slot.cell : CELLS + slot.unit * DIGITS + slot.digit;
}

static gk_slot slot_at(int index) {
    return index < CELLS ? cell_slot(index)
                         : unit_slot((index - CELLS) / DIGITS, (index - CELLS) % DIGITS);
}

static gk_slot choose_slot(const solver *search, const gk_line *line) {
    int best = 0;
    uint64_t best_size = 1;
    uint64_t best_weight = 0;
    for (int index = 0; index < CELLS + line->geometry->unit_count * DIGITS; index++) {
        gk_candidate candidates[DIGITS];
        uint64_t size =
            (uint64_t)gk_slot_candidates(line->geometry, &line->board, slot_at(index), candidates);
        uint64_t weight = search->failures[index] + 1;
        if (size > 0 && size * best_weight < best_size * weight) {
            best = index;
            best_size = size;
            best_weight = weight;
        }
    }
    return slot_at(best);
}

static void count_from(solver *search, gk_line *line) {
    gk_census *census = &search->census;
    if (!gk_line_settle(line)) {
        search->failures[index_of(line->contradiction)]++;
        return;
    }
    if (!line->board.open) {
        if (census->count < COUNT_OF(census->solutions))
            census->solutions[census->count] = gk_filled_cells(&line->board);
        census->count++;
        return;
    }
    gk_candidate guesses[DIGITS];
    int count =
        gk_slot_candidates(line->geometry, &line->board, choose_slot(search, line), guesses);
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
