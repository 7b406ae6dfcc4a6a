// The scales of Sudoku Explainer 1.2.1 and Sukaku Explainer 1.18.1, in tenths.
// docs/se.md describes each technique.
#pragma once

#include <stdbool.h>

enum {
    SE_NOTHING = 0,
    SE_LAST_VALUE = 10,
    SE_BOX_SINGLE = 12,
    SE_LINE_SINGLE = 15,
    SE_DIRECT_POINTING = 17,
    SE_DIRECT_PAIR = 20,
    SE_NAKED_SINGLE = 23,
    SE_DIRECT_TRIPLET = 25,
    SE_POINTING = 26,
    SE_CLAIMING = 28,
    SE_NAKED_PAIR = 30,
    SE_X_WING = 32,
    SE_HIDDEN_PAIR = 34,
    SE_NAKED_TRIPLET = 36,
    SE_SWORDFISH = 38,
    SE_HIDDEN_TRIPLET = 40,
    SE_XY_WING = 42,
    SE_XYZ_WING = 44,
    SE_UNIQUE_RECTANGLE = 45,
    SE_NAKED_QUAD = 50,
    SE_JELLYFISH = 52,
    SE_HIDDEN_QUAD = 54,
    SE_GRAVE = 56,
    SE_ALIGNED_PAIR = 62,
    SE_ALIGNED_TRIPLET = 75,
    // Chains add an increment for their length to these.
    SE_PURE_CYCLE = 65,
    SE_X_CHAIN = 66,
    SE_MIXED_CHAIN = 70,
    SE_NISHIO = 75,
    SE_MULTIPLE_CHAINS = 80,
    SE_DYNAMIC_CHAINS = 85,
    SE_DYNAMIC_PLUS = 90,
    SE_NESTED_CHAINS = 95,
    SE_NESTED_MULTIPLE = 100,
    SE_NESTED_DYNAMIC = 105,
    SE_TWICE_NESTED = 110,
    SE_UNSOLVED = 200,
    // The least ratings of the techniques that Sukaku Explainer adds.
    SUKAKU_TWO_LINKS = 40,
    SUKAKU_THREE_LINKS = 54,
    SUKAKU_WING_OF_4 = 55,
    SUKAKU_FOUR_LINKS = 58,
    SUKAKU_WING_OF_5 = 62,
    SUKAKU_WING_OF_6 = 66,
    SUKAKU_WING_OF_7 = 75,
};

// The rating of a proof of so many nodes. It gains a tenth each time that the nodes, less two,
// pass one of 4, 6, 8, 12, 16, 24, ...
static inline int chain_rating(int base, int nodes) {
    if (nodes <= 6)
        return base;
    // The limits are the powers of two and the points halfway between them.
    unsigned excess = (unsigned)nodes - 3;
    int power = 31 - __builtin_clz(excess), is_past_halfway = (int)(excess >> (power - 1)) & 1;
    return base + 1 + 2 * (power - 2) + is_past_halfway;
}

// Whether any technique has this rating.
static inline bool is_se_rating(int tenths, bool is_sukaku) {
    if (is_sukaku && tenths >= SUKAKU_TWO_LINKS)
        return true;
    if (tenths >= SE_UNIQUE_RECTANGLE)
        return tenths >= SE_PURE_CYCLE || (tenths <= SE_ALIGNED_PAIR && tenths != SE_GRAVE - 1);
    if (tenths >= SE_POINTING)
        return tenths % 2 == 0;
    return tenths == SE_LAST_VALUE || tenths == SE_BOX_SINGLE || tenths == SE_LINE_SINGLE ||
           tenths == SE_DIRECT_POINTING || tenths == SE_DIRECT_PAIR || tenths == SE_NAKED_SINGLE ||
           tenths == SE_DIRECT_TRIPLET;
}
