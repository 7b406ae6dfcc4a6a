// Chains of cells with two candidates.
//
// A chain shows that one of its two end cells is z, so one end has the truth z. Start there, and
// suppose that this cell takes its rival. That forces other cells to take theirs, one after
// another. The chain ends where such a cell's rival is z. Or else two of the rivals clash, and the
// rest is a chain of the same sort, read backwards, from a second cell with the truth z.
#include "passes/solo/implications.h"
#include "passes/solo/position.h"

bool gk_xy_chain(position *at) {
    const pair_cells *pairs = pairs_at(at);
    if (!pairs)
        return apply_plainly(at, GRADOKU_XY_CHAIN);
    size_t count = pairs->count;
    implications follows;
    begin_implications(&follows, count);
    DECLARE_BIT_QUEUE(same_truth);
    for (size_t i = 0; i < count; i++) {
        follows.forced.of[i] = pairs->forces[i] | only_pair(i);
        follows.clashing.of[i] = pairs->hits[i] ^ pairs->forces[i];
        queue_bits(&same_truth, i, pairs->with_truth[pairs->truth[i]] & pairs_before(i));
    }
    gk_follow_implications(&follows, count);
    DECLARE_BIT_QUEUE(ends);
    const word_of_lanes *forced = follows.forced.of, *clashing = follows.clashing.of;
    for (size_t start = 0; start < count; start++) {
        pair_set taking_z = forced[start] & pairs->with_rival[pairs->truth[start]];
        bool is_own_end = (forced[start] & clashing[start]) != 0;
        queue_bits(&ends, start, taking_z | (pair_set)is_own_end << start);
    }
    for (size_t start, other; take_bit(&same_truth, &start, &other);)
        queue_bits(&ends, start, (pair_set)((forced[start] & clashing[other]) != 0) << other);
    return remove_between_ends(at, &ends);
}
