// The techniques that work on one puzzle at a time.
#pragma once

#include "scales/se/reach.h"
#include "scales/se/trace.h"
#include "scales/se/walk.h"
#include "work/engine.h"

// Traces lie in pages, which are allocated as boards need them. The largest would need 80 MB.
enum {
    LARGEST_TRACE = sizeof(trace) + (MOST_CANDIDATES + 2) * sizeof(inference),
    PAGE_BYTES = 1 << 20,
    MOST_PAGES = 2 * MOST_CANDIDATES / (PAGE_BYTES / LARGEST_TRACE) + 1,
};

// A search for dynamic chains. Each candidate has two branches: a trace of its being true, and one
// of its being false.
typedef struct {
    chain_base base;
    int level, count;
    uint16_t nodes[CANDIDATES + 8]; // The `count` candidates.
    uint16_t numbers[CANDIDATES];   // By node: its place among those.
    trace *branches[CANDIDATES][2]; // By node: if true, and if false. Null until started.
    unsigned trace_size, traces_in_page;
    char *pages[MOST_PAGES];
} chain_search;

// Before a search on a board with up to so many candidates.
gradoku_error gk_se_make_room(chain_search *search, int candidates, gradoku_engine *engine)
    PER_ISA(gk_se_make_room);

// Room to work in. A technique may use what an earlier one left here in the same step, but no more.
typedef struct {
    gradoku_engine *engine;
    gradoku_error error; // After which nothing else is done.
    reach chains;
    walker walks;
    chain_search dynamic;
} scratch;

// Applies the basics until none of them finds anything. Their order makes no difference, for the
// reason given in ladder.h.
void gk_se_basics(se_puzzle *s) PER_ISA(gk_se_basics);

// Just singles and locked candidates.
void gk_se_easiest_basics(se_puzzle *s) PER_ISA(gk_se_easiest_basics);

// Applies pairs and triplets, naked or hidden, X-wings and swordfish. Returns whether any fired.
bool gk_se_small_subsets(se_puzzle *s) PER_ISA(gk_se_small_subsets);

// Takes one step and returns its rating, or SE_NOTHING. Earlier techniques must have failed.
typedef int technique(se_puzzle *s, scratch *room, int size);

typedef struct {
    technique *apply;
    int least; // No step of it, or of a later one, is rated lower.
    int size;  // Tells apart the rows of one technique.
} technique_row;

// In the sequence in which they are tried. The last row has a null `apply`.
extern const technique_row gk_se_techniques[] PER_ISA(gk_se_techniques);
extern const technique_row gk_sukaku_techniques[] PER_ISA(gk_sukaku_techniques);

// What a dynamic chain may use inside it. Sukaku Explainer has three levels in place of the fifth.
typedef enum {
    PLAIN_LEVEL,
    WITH_PATTERNS,
    WITH_SIMPLE_CHAINS,
    WITH_MULTIPLE_CHAINS,
    WITH_PLAIN_LEVEL,
    WITH_TWO_LEVELS,
    WITH_LEVEL_ONE,
    WITH_LEVEL_TWO,
    WITH_LEVEL_THREE,
} chain_level;

technique gk_se_small_wing PER_ISA(gk_se_small_wing);     // The size is the pivot's candidates.
technique gk_se_large_wing PER_ISA(gk_se_large_wing);     // The size is its cells.
technique gk_se_strong_links PER_ISA(gk_se_strong_links); // The size is their number.
technique gk_se_unique_loop PER_ISA(gk_se_unique_loop);
technique gk_se_quad PER_ISA(gk_se_quad);
technique gk_se_grave PER_ISA(gk_se_grave);
technique gk_se_aligned_pair PER_ISA(gk_se_aligned_pair);
technique gk_se_single_chain PER_ISA(gk_se_single_chain);
technique gk_se_aligned_triplet PER_ISA(gk_se_aligned_triplet);
technique gk_se_nishio PER_ISA(gk_se_nishio);
technique gk_se_multiple_chains PER_ISA(gk_se_multiple_chains);
technique gk_se_dynamic_chains PER_ISA(gk_se_dynamic_chains);
technique gk_se_deeper_chains PER_ISA(gk_se_deeper_chains); // The size is the next chain_level.

// Whether the puzzle is sure to be finished, on any path, with no step above its present rating.
bool gk_se_is_downhill(se_puzzle *s, scratch *room, bool has_risen) PER_ISA(gk_se_is_downhill);

enum { SHORTEST_Y_CYCLE = 4 }; // Fewer cells are a naked set.

// The first two go on with a reach that has just found the shortest chains of their kind.
home_set gk_se_homes_of_mixed_cycles(reach *r, int links) PER_ISA(gk_se_homes_of_mixed_cycles);
home_set gk_se_homes_of_x_cycles(reach *r, const chain_choice *choice)
    PER_ISA(gk_se_homes_of_x_cycles);
home_set gk_se_homes_of_y_cycles(const se_puzzle *s) PER_ISA(gk_se_homes_of_y_cycles);

// Offers the cycles that have one kind of links. Those with victims are known to lie `among` some
// homes, and to have at least `fewest_links`.
void gk_se_offer_cycles(walker *w, const link_graph *graph, const se_puzzle *s, chain_kind kind,
                        home_set among, int fewest_links, chain_choice *choice)
    PER_ISA(gk_se_offer_cycles);

// Finds, in the `graph`, the rivals that the chains from a cell remove within the present rating.
void gk_se_find_cell_victims(const se_puzzle *s, reach *r, lanes victims[MOST_PARTS])
    PER_ISA(gk_se_find_cell_victims);

// Applies the best conclusion on which a group's members agree, and returns its rating.
int gk_se_split_group(se_puzzle *s, chain_search *search, int group) PER_ISA(gk_se_split_group);

// Takes the `merged` cells of a unit as one cell that holds just `extras`. Looks for the first
// naked set of that cell and `count` others that has victims, and returns whether there is one.
bool gk_se_merged_naked_set(const se_puzzle *s, int unit, cell_set merged, unsigned extras,
                            int count, victim_set *victims) PER_ISA(gk_se_merged_naked_set);
