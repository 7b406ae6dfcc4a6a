// A trace, always called `t`: the consequences of supposing one node true or false on a base board.
// It ends in a contradiction, or else it stalls, with nothing left to follow.
//
// A node keeps the first inference that reaches it, and the size of a proof depends on those. So
// nodes are visited in exactly the order in which Sudoku Explainer visits them.
#pragma once

#include "scales/se/puzzle.h"
#include "simd/vector.h"

enum { NODE_WORDS = NODE_SET_BYTES / 8, NODE_VECTORS = NODE_WORDS / LANE_WORDS };

typedef union {
    lanes vectors[NODE_VECTORS];
    word_of_lanes words[NODE_WORDS];
} node_set;

static inline bool has_node(const node_set *set, size_t node) {
    return (set->words[node / 64] >> node % 64) & 1;
}

static inline void add_node(node_set *set, size_t node) {
    set->words[node / 64] |= UINT64_C(1) << node % 64;
}

static inline void drop_node(node_set *set, size_t node) {
    set->words[node / 64] &= ~(UINT64_C(1) << node % 64);
}

// `break` does not leave it.
#define FOR_EACH_NODE(node, set)                                                                   \
    for (int node##_word = 0, node = 0; node##_word < NODE_WORDS; node##_word++)                   \
        for (uint64_t node##_rest = (set).words[node##_word];                                      \
             node##_rest && ((node) = node##_word * 64 + __builtin_ctzll(node##_rest), true);      \
             node##_rest &= node##_rest - 1)

typedef enum {
    ONE_DIGIT,     // No links within cells.
    STATIC_LINKS,  // Only those that the board has.
    DYNAMIC_LINKS, // Each removal can open new ones.
} link_rules;

enum { NO_NODE = CANDIDATES, NO_REASON = GROUPS, MOST_NEIGHBOURS = 28 };

// The board on which suppositions are made.
typedef struct {
    const se_puzzle *s;
    pencil_marks marks;
    link_rules rules;
    int most_nodes; // A longer proof is of no use, so a trace need not follow one.
    uint8_t neighbour_counts[CANDIDATES];                 // Zero until they are listed.
    uint16_t neighbours[CANDIDATES][MOST_NEIGHBOURS + 4]; // By weak links. NO_NODE pads each list.
} chain_base;

// Why some nodes are false: because one is true, or by a pattern or an inner chain (see inner.h). A
// true node shares its inference with the nodes that it makes false.
typedef struct {
    node_set nodes;  // All that it rests on, with that true node.
    uint16_t size;   // How many those are.
    uint16_t reason; // The group in which the true node was the last, or NO_REASON.
    int inner_size;  // The size of the inner chain, if it is one.
    int least_inner; // A lower bound on what inner chains, this one included, add to a proof.
    uint64_t inner_id;
} inference;

// Zero for a node that is not known. Otherwise its value, and above that the inference's number.
typedef uint16_t node_state;
enum { IS_TRUE = 1, IS_FALSE = 2, VALUE_BITS = 2, VALUE = 3 };

// Two spare bits mark a group that has a true node, so that it never seems to have one member left.
// The search for patterns clears them, and always comes first at a stall.
enum { FILLED = 0xc000 };

typedef struct {
    int true_count, false_count, inference_count;
    int next_true, next_false; // The first of the `trues` and `falses` that are yet to be followed.
    int useful_falses;         // No false node after so many has a short enough proof.
    int tried;                 // How many ways out of the present stall have failed.
    int clash; // The node that came out both true and false, which ends the trace; or NO_NODE.
    node_state clash_state; // What that node came out as the second time.
    pencil_marks marks;     // Less the false nodes that have been followed.
    node_state states[CANDIDATES + 1];
    uint16_t trues[MOST_OPEN + GROUP_KINDS], falses[MOST_CANDIDATES + 1]; // In the order found.
    node_set by_inner_chains; // The nodes that those made false.
    inference inferences[];   // One for each candidate of the base, and two more.
} trace;

static inline const inference *inference_of(const trace *t, node_state state) {
    return &t->inferences[state >> VALUE_BITS];
}

// How many nodes a node depends on, with itself.
static inline int proof_size(const trace *t, node_state state) {
    return inference_of(t, state)->size + ((state & VALUE) == IS_FALSE);
}

void gk_se_set_base(chain_base *base, const se_puzzle *s, const pencil_marks *marks,
                    link_rules rules) PER_ISA(gk_se_set_base);

// Starts a trace, and follows it until it stalls or meets a contradiction.
void gk_se_suppose(trace *t, chain_base *base, int node, node_state value) PER_ISA(gk_se_suppose);

// Goes on from a stall, after false nodes have been added.
void gk_se_resume(trace *t, chain_base *base) PER_ISA(gk_se_resume);

// For a stalled trace. Begin an inference; add its parents, which are the nodes that some groups
// have lost since the base; and then add its victims, listed in rising order. An inference with no
// parent is not kept.
inference *gk_se_begin_inference(trace *t) PER_ISA(gk_se_begin_inference);
void gk_se_add_losses(trace *t, const chain_base *base, int group, unsigned positions)
    PER_ISA(gk_se_add_losses);
void gk_se_add_victims(trace *t, const chain_base *base, uint16_t *victims, int count)
    PER_ISA(gk_se_add_victims);

// Lists, in no order, the groups that have two members, and if asked those with three. Any that are
// the same in `before` are left out. Returns how many there are.
size_t gk_se_list_small_groups(const pencil_marks *marks, const pencil_marks *before,
                               bool with_three, uint16_t groups[GROUPS])
    PER_ISA(gk_se_list_small_groups);

// Adds to a stalled trace the victims of the first kind of pattern that has any.
void gk_se_add_patterns(trace *t, const chain_base *base) PER_ISA(gk_se_add_patterns);
