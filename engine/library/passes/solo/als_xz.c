// ALS-XZ: if two almost locked sets cannot both have x, one of them must have their common digit z.
//
// Such an x is restricted: each of its places in one set sees each in the other. It is not true in
// both, so it is the spare of one set, which we call the owner. The other set is the owner's mate.
// Each set gets a lane, and then all the mates of one owner are found at once.
#include "passes/solo/sets.h"
#include "simd/counting.h"

typedef struct {
    const candidate_graph *graph;
    bool is_tidy;
    // For the owners of one part, among the sets of another.
    lanes mates[LANE_WORDS][64 + 1]; // By word and bit of the owner's lane. The last is empty.
    lanes linked_twice[DIGITS];      // Those of the other part, by their owner's spare.
} set_search;

// The sets whose spare is any of some digits, looked up in two halves.
enum { LOW_DIGITS = 5 };
typedef lanes sets_by_spares[2][1 << LOW_DIGITS];

// A set is a mate if the owner's cells that have the spare see all that set's places for it. This
// also notes the mates that are linked twice: the owner is their mate too, by another digit.
static inline lanes mates_of(set_search *search, set_word owner, const set_lanes *others,
                             sets_by_spares by_spares) {
    // A small set's last cell is taken again, which costs less than a loop that may end anywhere.
    enum { USUAL_CELLS = 5, MOST_CELLS = 8 };
    const cell_view *const *views = others->from_truth[owner >> UNIT_AT];
    size_t spare = trailing_zeros(SPARES_OF(owner));
    uint64_t truths = TRUTHS_OF(owner), last = UINT64_C(1) << (63 - __builtin_clzll(truths));
    lanes mates = ALL_LANES;
    lanes mutual = by_spares[0][truths % (1 << LOW_DIGITS)] | by_spares[1][truths >> LOW_DIGITS];
    UNROLLED(i, MOST_CELLS) {
        if (i >= USUAL_CELLS && !truths)
            break;
        const cell_view *view = views[trailing_zeros(truths | last)];
        truths &= truths - 1;
        mates &= view->in_sight[spare];
        mutual &= ~view->unrestricted;
    }
    search->linked_twice[spare] |= mates & mutual;
    return mates;
}

static void find_mates(set_search *search, const set_lanes *owners, const set_lanes *others) {
    sets_by_spares by_spares;
    by_spares[0][0] = by_spares[1][0] = NO_LANES;
    UNROLLED(digit, DIGITS) {
        lanes *half = by_spares[digit / LOW_DIGITS];
        UNROLLED(lower, 1 << digit % LOW_DIGITS)
            half[lower + (1 << digit % LOW_DIGITS)] = half[lower] | others->with_spare[digit];
    }
    CLEAR_SMALL(search->linked_twice);
    // The owners are taken in the sequence of their lanes, which almost_locked.h gives.
    for (int word = 0; word < WORDS_EACH; word++) {
        lanes *next = &search->mates[word / 2][word % 2 * WORD_BITS];
        for (int i = word, count = owners->count; i < count; i += WORDS_EACH)
            *next++ = mates_of(search, owners->sets[i], others, by_spares);
        search->mates[word / 2][64] = NO_LANES;
    }
}

// Takes four owners at a time, so the loop seldom goes round. A missing one reads the empty row.
static inline lanes mates_of_any(const set_search *search, lanes owners) {
    enum { AT_ONCE = 4 };
    lanes mates = NO_LANES;
    UNROLLED(word, LANE_WORDS) {
        const lanes *of_bit = search->mates[word];
        uint64_t bits = owners[word];
        do {
            UNROLLED(i, AT_ONCE) {
                mates |= of_bit[trailing_zeros(bits)];
                bits &= bits - 1;
            }
        } while (bits);
    }
    return mates;
}

// Suppose a rival of digit z true. If it sees every z of an owner, it robs that set of z, so the
// spare is true there. The owner's mates then lose that digit and need z, so the rival is false if
// it sees every z of a mate. A set that is linked twice needs all its digits but the two spares.
//
// On a tidy board, an owner with a lone digit other than z does just as much without that digit's
// cell, and so is passed over.
static bool remove_in_sight(const set_search *search, const set_lanes *owners,
                            const set_lanes *others, gk_board *board) {
    census linked = census_of_nine(search->linked_twice, 1, 3);
    census lone = search->is_tidy ? census_of_nine(owners->with_lone, 1, 3) : (census){0};
    lanes needing[DIGITS], worth_trying[DIGITS];
    UNROLLED(z, DIGITS) {
        needing[z] = any_other(linked, search->linked_twice[z]) & ~others->with_spare[z];
        worth_trying[z] = owners->with_truth[z] & ~any_other(lone, owners->with_lone[z]);
    }
    bool removed = false;
    for (int i = 0; i < search->graph->rival_count; i++) {
        gk_candidate rival = search->graph->rivals[i];
        size_t z = rival.digit;
        lanes robbed = owners->from[rival.cell].in_sight[z] & worth_trying[z];
        if (any_lane(others->from[rival.cell].in_sight[z] &
                     (needing[z] | mates_of_any(search, robbed)))) {
            remove_rival(board, rival);
            removed = true;
        }
    }
    return removed;
}

bool gk_als_xz(position *at) {
    set_space *sets = sets_at(at);
    set_search search;
    search.graph = &at->graph;
    search.is_tidy = sets->is_tidy;
    bool removed = false;
    for (int first = 0; first < sets->parts; first++) {
        const set_lanes *owners = part_of(at, sets, first, 0);
        for (int second = 0; second < sets->parts; second++) {
            const set_lanes *others = part_of(at, sets, second, 1);
            find_mates(&search, owners, others);
            removed |= remove_in_sight(&search, owners, others, at->board);
        }
    }
    return removed;
}
