// A sparse grid can hide a small contradiction among astronomically many ways to fill the rest, and
// a search that guesses elsewhere first meets it again under every one of them. This search blames
// each dead end on the group (a cell, or a digit in a unit) that ran out of candidates, prefers
// blamed groups when it guesses, and starts afresh now and then so that they reach the top.
#include "search/nodes.h"

// A cell is the group with its own number.
enum { GROUPS = CELLS + DIGITS * MAX_UNITS, FIRST_PATIENCE = 32 };

typedef struct {
    const gk_geometry *geometry;
    gradoku_grid *solution;
    uint64_t found, limit;
    uint64_t dead_ends, patience; // Since the last solution, and how many before a new start.
    uint64_t blame[GROUPS];
} restarting_search;

// A group's number of candidates, and the first of them.
typedef struct {
    int size, digit, cell;
} group_view;

// A filled group has a size of -1.
static group_view view_group(const gk_geometry *geometry, const gk_board *board, int group) {
    if (group >= CELLS) {
        int digit = (group - CELLS) % DIGITS;
        cell_set places = board->places[digit] & geometry->unit_sets[(group - CELLS) / DIGITS];
        if (places & ~board->open)
            return (group_view){.size = -1};
        return (group_view){count_cells(places), digit, places ? first_cell(places) : 0};
    }
    if (!has_cell(board->open, group))
        return (group_view){.size = -1};
    group_view view = {.cell = group};
    for (int digit = DIGITS - 1; digit >= 0; digit--)
        if (has_cell(board->places[digit], group))
            view = (group_view){view.size + 1, digit, group};
    return view;
}

// Places singles, and returns the group to guess in: of size 0 at a dead end, -1 at a solution.
static group_view settle(restarting_search *search, gk_board *board) {
    int groups = CELLS + DIGITS * search->geometry->unit_count;
    for (;;) {
        group_view best = {.size = -1};
        uint64_t best_blame = 0;
        bool placed = false;
        for (int group = 0; group < groups; group++) {
            group_view view = view_group(search->geometry, board, group);
            uint64_t blame = search->blame[group] + 1;
            if (view.size == 0) {
                search->blame[group]++;
                return view;
            }
            if (view.size == 1) {
                gk_place_candidate(search->geometry, board, candidate_at(view.cell, view.digit));
                placed = true;
            } else if (view.size > 1 && (best.size < 0 || blame * (uint64_t)best.size >
                                                              best_blame * (uint64_t)view.size)) {
                best = view;
                best_blame = blame;
            }
        }
        if (!placed)
            return best;
    }
}

// Returns false if it ran out of patience. Each level of recursion fills a cell.
static bool explore(restarting_search *search, gk_board board) {
    while (search->found < search->limit) {
        group_view guess = settle(search, &board);
        if (guess.size == 0)
            return ++search->dead_ends < search->patience;
        if (guess.size < 0) {
            search->dead_ends = 0;
            if (search->found++ == 0 && search->solution)
                *search->solution = gk_filled_cells(&board);
            break;
        }
        gk_board guessed = board;
        gk_place_candidate(search->geometry, &guessed, candidate_at(guess.cell, guess.digit));
        if (!explore(search, guessed))
            return false;
        board.places[guess.digit] &= ~only_cell(guess.cell);
    }
    return true;
}

uint64_t gk_search_with_restarts(const gk_geometry *geometry, const gk_board *board, uint64_t limit,
                                 gradoku_grid *solution) {
    restarting_search search = {geometry, solution, .limit = limit, .patience = FIRST_PATIENCE};
    while (!explore(&search, *board)) {
        search.found = search.dead_ends = 0;
        search.patience += search.patience / 2;
    }
    return search.found;
}
