// What the catalogue says of each pass, apart from its kernels.
#pragma once

#include "idioms.h"

// RANK_HIDDEN_SINGLE and so on. Ranks say which pass is harder, and numbers do not.
enum {
    RANK_NONE = -1,
#define PASS(number, ...) RANK_##number,
#include "passes/catalogue.inc"
    RANK_SEARCH,
};

// By rank, from "none" to "search", and then a null.
extern const char *const gk_pass_names[];

// As the size of a chain: more links than any board has.
enum { ANY = 729 };

// The forms of a fast kernel; see catalogue.inc.
typedef enum { FORM_sliced, FORM_digitwise, FORM_solo } kernel_form;

enum {
    DIGITWISE_PASSES = 0
#define PASS(number, name, grade, form, ...) +(FORM_##form == FORM_digitwise)
#include "passes/catalogue.inc"
};

// Bit n stands for gradoku_pass n.
typedef uint64_t pass_set;

static inline pass_set only_pass(gradoku_pass pass) {
    return (pass_set)1 << pass;
}

static inline bool has_pass(pass_set set, gradoku_pass pass) {
    return (set >> pass) & 1;
}

static inline bool is_single(gradoku_pass pass) {
    return pass == GRADOKU_HIDDEN_SINGLE || pass == GRADOKU_NAKED_SINGLE;
}

// Those that an order tries before its nth step.
static inline pass_set passes_before(const gradoku_order *order, int step) {
    pass_set earlier = 0;
    while (step > 0)
        earlier |= only_pass(order->passes[--step]);
    return earlier;
}

// --- Orders of passes ---

gradoku_order gk_standard_order(void);

// Whether the order holds only passes of the catalogue, each at most once.
bool gk_order_is_valid(const gradoku_order *order);

// Whether the order is a start of the standard one. Those passes stall on the same board in
// whatever sequence they are applied, and whether or not each makes all of its deductions at once.
bool gk_order_is_confluent(const gradoku_order *order);
