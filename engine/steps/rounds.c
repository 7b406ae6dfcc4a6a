// The table of passes, rounds, and the rating that they add up to.
#include "steps/finder.h"
#include "steps/plain.h"

enum { ANY_LENGTH = CANDIDATES };

static const struct {
    void (*find)(gk_finder *finder);
    int size;
} finders[GRADOKU_PASS_COUNT] = {
    [GRADOKU_HIDDEN_SINGLE] = {gk_plain_hidden_single, 0},
    [GRADOKU_NAKED_SINGLE] = {gk_plain_naked_single, 0},
    [GRADOKU_POINTING] = {gk_plain_pointing, 0},
    [GRADOKU_CLAIMING] = {gk_plain_claiming, 0},
    [GRADOKU_NAKED_PAIR] = {gk_plain_naked_subset, 2},
    [GRADOKU_HIDDEN_PAIR] = {gk_plain_hidden_subset, 2},
    [GRADOKU_NAKED_TRIPLE] = {gk_plain_naked_subset, 3},
    [GRADOKU_HIDDEN_TRIPLE] = {gk_plain_hidden_subset, 3},
    [GRADOKU_NAKED_QUAD] = {gk_plain_naked_subset, 4},
    [GRADOKU_HIDDEN_QUAD] = {gk_plain_hidden_subset, 4},
    [GRADOKU_X_WING] = {gk_plain_fish, 2},
    [GRADOKU_SWORDFISH] = {gk_plain_fish, 3},
    [GRADOKU_TURBOT_FISH] = {gk_plain_x_chain, 2},
    [GRADOKU_XY_WING] = {gk_plain_pivot_wing, 2},
    [GRADOKU_XYZ_WING] = {gk_plain_pivot_wing, 3},
    [GRADOKU_W_WING] = {gk_plain_w_wing, 0},
    [GRADOKU_JELLYFISH] = {gk_plain_fish, 4},
    [GRADOKU_X_CHAIN] = {gk_plain_x_chain, ANY_LENGTH},
    [GRADOKU_XY_CHAIN] = {gk_plain_xy_chain, ANY_LENGTH},
    [GRADOKU_AIC] = {gk_plain_aic, ANY_LENGTH},
    [GRADOKU_TRIAL] = {gk_plain_trial, 1},
    [GRADOKU_NESTED_TRIAL] = {gk_plain_trial, 2},
};

void gk_report_step(gk_finder *finder, gk_step *step) {
    bool has_effect = step->places &&
                      has_candidate(finder->result, candidate_at(step->cells[0], step->digits[0]));
    for (int digit = 0; digit < DIGITS; digit++) {
        step->removals[digit] &= candidates_of(finder->result, digit);
        has_effect |= step->removals[digit] != 0;
    }
    if (!has_effect)
        return;
    step->pass = finder->pass;
    finder->fired = true;
    gk_apply_step(finder->geometry, finder->result, step);
    if (finder->listener)
        finder->listener->hear(finder->listener->context, step);
}

bool gk_plain_pass(const gk_geometry *geometry, gradoku_pass pass, gk_board *board,
                   const gk_listener *listener) {
    const gk_board before = *board;
    gk_finder finder = {geometry, &before, board, listener, pass, .size = finders[pass].size};
    finders[pass].find(&finder);
    return finder.fired;
}

gradoku_pass gk_plain_round(const gk_geometry *geometry, const gradoku_order *order,
                            gk_board *board, const gk_listener *listener) {
    for (int i = 0; i < order->length && board->open; i++)
        if (gk_plain_pass(geometry, order->passes[i], board, listener))
            return order->passes[i];
    return GRADOKU_NONE;
}

gradoku_rating gk_plain_rate(const gk_geometry *geometry, const gradoku_order *order,
                             const gradoku_grid *puzzle, gradoku_grid *solution) {
    gk_census census = gk_plain_solve(geometry, puzzle, 2);
    gradoku_rating rating = {.status = (uint8_t)census.status,
                             .clues = (uint8_t)gk_count_clues(puzzle)};
    if (census.status != GRADOKU_OK)
        return rating;
    if (solution)
        *solution = census.solutions[0];

    gk_board board = gk_board_of(geometry, puzzle);
    gradoku_pass hardest = GRADOKU_NONE;
    gradoku_pass pass;
    while ((pass = gk_plain_round(geometry, order, &board, NULL)) != GRADOKU_NONE) {
        rating.tallies[pass]++;
        rating.rounds++;
        if (pass > hardest)
            hardest = pass;
    }
    if (board.open)
        hardest = GRADOKU_SEARCH;
    rating.hardest = (int8_t)hardest;
    rating.grade = (uint8_t)gradoku_pass_grade(hardest);
    rating.left = (uint8_t)count_cells(board.open);
    return rating;
}
