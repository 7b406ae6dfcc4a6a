// The choice among the chains of one family. Sudoku Explainer builds them all, and applies only the
// one that sorts first.
#pragma once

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

static inline int nodes_of_rank(chain_rank rank) {
    return (int)(rank >> NODES_AT & UINT16_MAX);
}

static inline int turn_of_rank(chain_rank rank) {
    return (int)(rank % (1U << KIND_AT));
}

typedef struct {
    chain_rank best;
    victim_set victims;
} chain_choice;

static inline bool is_wanted(const chain_choice *choice, chain_rank rank) {
    return rank < choice->best;
}

// Offers a chain that settles one candidate: true if it is the solution's, and false if not.
static inline void offer_chain(chain_choice *choice, const se_puzzle *s, chain_rank rank, int cell,
                               int digit) {
    if (!is_wanted(choice, rank))
        return;
    unsigned digits = 1U << digit;
    *choice = (chain_choice){.best = rank};
    doom(&choice->victims, digit == true_digit(s, cell) ? ALL_NINE ^ digits : digits,
         only_cell(cell));
}

static inline int apply_choice(se_puzzle *s, const chain_choice *choice) {
    return gk_se_remove_all(s, &choice->victims) ? rating_of_rank(choice->best) : SE_NOTHING;
}
