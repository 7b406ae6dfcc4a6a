// The choice among the chains of one family.
//
// Sudoku Explainer builds them all and applies the one that sorts first. Only the highest rating on
// the path counts, though. So a chain that is rated no higher than an earlier step is called free,
// and all the free ones are applied together.
#ifndef GRADOKU_SCALES_SE_BEST_CHAIN_H
#define GRADOKU_SCALES_SE_BEST_CHAIN_H

#include "scales/se/puzzle.h"

// In the order in which they break ties.
typedef enum {
    DOUBLE_CHAIN, // A node's being true and its being false lead to the same conclusion.
    X_LINKS,      // One chain or cycle, on one digit.
    Y_LINKS,      // One whose strong links all lie within cells.
    MIXED_LINKS,
    CELL_CHAINS,   // Every candidate of a cell leads to the same conclusion.
    REGION_CHAINS, // Every place of a digit in a unit does.
    CONTRADICTION,
} chain_kind;

// Chains sort as these numbers do: by rating, rounding, nodes, kind, and last by turn.
typedef uint64_t chain_rank;

enum { RATING_AT = 49, ROUNDING_AT = 48, NODES_AT = 32, KIND_AT = 24 };

#define NO_CHAIN UINT64_MAX

static inline chain_rank rank_chain(int base, int nodes, chain_kind kind, int turn) {
    int rating = chain_rating(base, nodes);
    // Sudoku Explainer adds doubles, so 6.6 + 0.1 is just below 6.5 + 0.2. Two more sums are too.
    bool rounds_low = base == SE_X_CHAIN && (rating == 67 || rating == 69 || rating == 72);
    return (chain_rank)rating << RATING_AT | (chain_rank)!rounds_low << ROUNDING_AT |
           (chain_rank)nodes << NODES_AT | (chain_rank)kind << KIND_AT | (chain_rank)turn;
}

static inline int rating_of_rank(chain_rank rank) {
    return (int)(rank >> RATING_AT);
}

typedef struct {
    int free_rating;
    bool has_free;
    chain_rank best;
    victim_set victims; // Of all the free chains, or else of the best.
} chain_choice;

static inline chain_choice begin_choice(const se_puzzle *s) {
    return (chain_choice){.free_rating = s->rating, .best = NO_CHAIN};
}

// Whether a chain of this rank would be applied, as things stand.
static inline bool is_wanted(const chain_choice *choice, chain_rank rank) {
    return rating_of_rank(rank) <= choice->free_rating || rank < choice->best;
}

// The most nodes that a wanted chain can have, in a family whose ratings start at `base`.
static inline int most_wanted_nodes(const chain_choice *choice, int base) {
    int nodes = (int)(choice->best >> NODES_AT & UINT16_MAX);
    while (chain_rating(base, nodes + 1) <= choice->free_rating)
        nodes++;
    return nodes;
}

// Accepts a chain that is wanted, and returns the set to which its victims must be added.
static inline victim_set *accept_chain(chain_choice *choice, chain_rank rank) {
    if (!choice->has_free)
        choice->victims = (victim_set){0};
    choice->has_free = rating_of_rank(rank) <= choice->free_rating;
    choice->best = rank < choice->best ? rank : choice->best;
    return &choice->victims;
}

// Offers a chain that settles one candidate: true if it is the solution's, and false if not.
static inline void offer_chain(chain_choice *choice, const se_puzzle *s, chain_rank rank, int cell,
                               int digit) {
    if (!is_wanted(choice, rank))
        return;
    unsigned digits = 1U << digit;
    doom(accept_chain(choice, rank), digit == true_digit(s, cell) ? ALL_NINE ^ digits : digits,
         only_cell(cell));
}

static inline int apply_choice(se_puzzle *s, const chain_choice *choice) {
    return gk_se_remove_all(s, &choice->victims) ? rating_of_rank(choice->best) : SE_NOTHING;
}

#endif
