// Reads chains from traces: a supposition that ends in a contradiction is wrong, and a node that is
// reached from every one of several alternatives holds.
#pragma once

#include "scales/se/inner.h"

// Where the chains go: to the `choice` of a step, or, if that is null, to an inner search's list.
typedef struct {
    chain_base *base;
    int rating; // Of the family, before anything is added for length.
    chain_choice *choice;
    inner_chains *inner;
} chain_reader;

void gk_se_offer_contradiction(const chain_reader *reader, const trace *t, int supposed)
    PER_ISA(gk_se_offer_contradiction);

// Offers each node that all the branches agree on. They suppose each member of a `group` true or,
// with NO_REASON, one node true and false.
void gk_se_offer_common(const chain_reader *reader, const trace *const *branches, int count,
                        int group) PER_ISA(gk_se_offer_common);
