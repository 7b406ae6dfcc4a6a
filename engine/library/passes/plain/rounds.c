#include "passes/plain/rounds.h"

#include "passes/catalogue.h"
#include "passes/plain/finder.h"

static const struct {
    pass_finder *find;
    int size;
} finders[GRADOKU_PASS_COUNT] = {
#define PASS(number, name, grade, form, tier, packed, plain, size, ...)                            \
    [GRADOKU_##number] = {gk_plain_##plain, size},
#include "passes/catalogue.inc"
};

bool gk_plain_pass(const gk_geometry *geometry, gradoku_pass pass, gk_board *board,
                   const gk_listener *listener) {
    const gk_board before = *board;
    gk_finder finder = {geometry, &before, board, listener, pass, .size = finders[pass].size};
    finders[pass].find(&finder);
    return finder.fired;
}

bool gk_plain_steps(const gk_geometry *geometry, gradoku_pass pass, const gk_board *board,
                    const gk_board *targets, const gk_listener *listener) {
    gk_board sought = *board;
    cell_set any = 0;
    for (int digit = 0; digit < DIGITS; digit++)
        any |= sought.places[digit] &= candidates_of(targets, digit) & board->open;
    gk_finder finder = {geometry,          board, &sought, listener, pass, finders[pass].size,
                        .only_lists = true};
    if (any)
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
