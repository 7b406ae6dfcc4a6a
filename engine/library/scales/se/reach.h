// What each candidate, supposed true, makes false by static links, level by level.
//
// Level k allows k strong links. A sound conclusion can make only a rival false, so each lane
// stands for one rival, and each plane holds the rivals that one supposition makes false.
#pragma once

#include "scales/se/best_chain.h"
#include "scales/se/links.h"
#include "simd/counting.h"

enum {
    MOST_PARTS = MOST_RIVALS / LANES,
    // A shortest chain meets each true candidate at most twice: once false, and once true.
    MOST_LEVELS = 2 * MOST_OPEN + 2,
};

// Which rivals get suppositions. A single chain passes only through those with a strong link.
typedef enum { NO_RIVALS, LINKED_RIVALS, ALL_RIVALS } supposed_rivals;

typedef struct {
    census groups[GROUP_KINDS];           // Counts `if_false` over each group's rivals.
    lanes if_truth_holds, if_truth_fails; // What is then false, a level ago.
} home_reach;

// A part holds as many rivals as there are lanes.
typedef struct {
    home_reach homes[PARTNER_SLOTS];
    lanes if_false[MOST_RIVALS]; // By rival: what is false if it is.
    lanes refuted;               // The rivals that make themselves false within `links`.
} reach_part;

typedef struct {
    link_graph graph;
    int level, links, part_count;
    supposed_rivals supposed;
    bool one_digit; // Whether links within cells are left out.
    reach_part parts[MOST_PARTS];
    lanes falsified[MOST_LEVELS * MOST_PARTS * MOST_CANDIDATES];
} reach;

// Suppositions are numbered with the truths first, by home, and then the rivals.
static inline int supposing_rival(const reach *r, int rival) {
    return r->graph.home_count + rival;
}

// By supposition, the rivals of one part that it makes false.
static inline lanes *falsified_at(reach *r, int level, int part) {
    return r->falsified + (level * r->part_count + part) * supposing_rival(r, r->graph.rival_count);
}

static inline bool falsifies(reach *r, int level, int supposition, int rival) {
    return has_lane(&falsified_at(r, level, rival / LANES)[supposition], rival % LANES);
}

// Works out level 0 of the `graph`.
void gk_se_begin_reach(reach *r, bool one_digit, supposed_rivals supposed)
    PER_ISA(gk_se_begin_reach);

// Moves on to the next level, as far as `if_false`, and returns whether that adds anything.
bool gk_se_extend_reach(reach *r) PER_ISA(gk_se_extend_reach);

// Works out the rest of that level, and returns whether it adds anything.
bool gk_se_complete_level(reach *r) PER_ISA(gk_se_complete_level);

// Allows `refuted` one more link, and returns false if no longer chain can add to it. A chain is
// found from the rival in its middle, which refutes the victim both by being true and by being
// false. So each half of a level gains a link.
static inline bool lengthen_chains(reach *r) {
    if (++r->links % 2)
        return gk_se_extend_reach(r);
    gk_se_complete_level(r);
    return true;
}
