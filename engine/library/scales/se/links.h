// The static links of a puzzle. Every strong link joins a truth and a rival.
//
// The homes are numbered without gaps, so that a set of them fits in a word. A group is named by
// its home and its kind.
#pragma once

#include "scales/se/puzzle.h"

// Any number from NO_PARTNER on stands for none. Loops write to such slots rather than
// branch, and the numbers vary so that one write need not wait for the last.
enum {
    MOST_RIVALS = MOST_CANDIDATES - MOST_OPEN,
    NO_RIVAL = UINT16_MAX,
    NO_PARTNER = MOST_OPEN,
    PARTNER_SLOTS = 2 * MOST_OPEN
};

typedef uint64_t home_set;

typedef struct {
    gk_candidate is;
    uint8_t homes[GROUP_KINDS];
} listed_rival;

// A rival with at least one strong link.
typedef struct {
    uint16_t rival;
    uint8_t homes[GROUP_KINDS];
    uint8_t partners[GROUP_KINDS]; // The same, plus NO_PARTNER where the link is only weak.
} linked_rival;

typedef struct {
    int home_count, rival_count, linked_count;
    gk_candidate truths[MOST_OPEN];
    listed_rival rivals[MOST_RIVALS];
    linked_rival linked[MOST_RIVALS];
    uint16_t partners[PARTNER_SLOTS][GROUP_KINDS]; // By group: its only rival, or else NO_RIVAL.
} link_graph;

// Takes in just some `digits`. Unless those are all nine, what it says of cells' groups is of no
// use.
void gk_se_find_links(link_graph *graph, const se_puzzle *s, unsigned digits)
    PER_ISA(gk_se_find_links);
