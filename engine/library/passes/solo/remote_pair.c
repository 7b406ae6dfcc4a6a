// Remote pairs. Cells {x,y} that see each other are twins, and take different digits. So along any
// run of twins the truths are the two colours, and whatever sees both colours loses x and y.
#include "passes/solo/position.h"

bool gk_remote_pair(position *at) {
    const pair_cells *pairs = pairs_at(at);
    if (!pairs)
        return apply_plainly(at, GRADOKU_REMOTE_PAIR);
    pair_set twins[MOST_PAIRS], unvisited = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        twins[i] = pairs->forces[i] & pairs->with_rival[pairs->truth[i]];
        unvisited |= twins[i];
    }
    cell_vector *places = (cell_vector *)at->board->places, removed = {0};
    while (unvisited) {
        size_t first = (size_t)__builtin_ctzll(unvisited), x = pairs->truth[first],
               y = pairs->rival[first];
        cell_vector seeing_colour[2] = {0};
        for (pair_set waiting = unvisited & -unvisited; waiting; waiting &= unvisited) {
            size_t i = (size_t)__builtin_ctzll(waiting);
            unvisited ^= waiting & -waiting;
            waiting |= twins[i];
            seeing_colour[pairs->truth[i] == x] |= VECTOR_OF(at->geometry->peers[pairs->cell[i]]);
        }
        cell_vector victims = seeing_colour[0] & seeing_colour[1];
        removed |= victims & (places[x] | places[y]);
        places[x] &= ~victims;
        places[y] &= ~victims;
    }
    return any_cell(removed);
}
