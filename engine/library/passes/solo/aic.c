// Chains with links of every kind.
//
// A chain removes a candidate exactly when supposing it true leads, by weak and strong links in
// turn, to its being false. A strong link always joins a true candidate and a rival. So such a path
// first alternates between rivals forced on and true candidates forced off; then it crosses a weak
// link between two rivals; and the rest is a path of the first sort, read backwards. It is enough
// to follow the first sort, and to look for two forced rivals in one group.
//
// Only a rival with a strong link can be forced on. There are few of those, and each gets a bit.
#include "passes/solo/implications.h"
#include "passes/solo/position.h"

typedef uint64_t linked_set;

// A row of the implications, in one register.
typedef linked_set consequences __attribute__((vector_size(2 * sizeof(linked_set))));
enum { FORCED, CLASHING };

// What is known about one truth.
typedef struct {
    consequences if_off;                  // What follows if it is supposed false.
    linked_set in_group[DIAGONAL_GROUPS]; // The linked rivals in each of its groups.
} home_facts;

typedef struct {
    implications follows;
    home_facts homes[NO_HOME + 1];
    uint8_t homes_of[MOST_IMPLIED][8];
    size_t linked_count;
    gk_candidate linked[MAX_RIVALS + 1],
        unlinked[MAX_RIVALS]; // The latter start at `linked_count`.
} chain_search;

// Parts the rivals with a strong link from the rest. To spare a branch, each is written to both
// lists, and then taken back from the wrong one.
static inline void sort_rivals(chain_search *restrict search, const candidate_graph *graph) {
    gk_candidate *linked = search->linked, *unlinked = search->unlinked + graph->rival_count;
    size_t linked_count = 0;
    for (const gk_candidate *each = graph->rivals + graph->rival_count; each-- > graph->rivals;) {
        gk_candidate rival = *each;
        size_t is_linked = strong_groups(graph, rival) != 0;
        linked[linked_count] = *--unlinked = rival;
        linked_count += is_linked;
        unlinked += is_linked;
    }
    search->linked_count = linked_count;
}

// A truth that is forced off forces its partners on.
SPECIALISED void find_partners(chain_search *restrict search, const candidate_graph *graph,
                               const gk_geometry *geometry, int groups) {
    for (int i = 0; i < graph->truth_count; i++)
        memset(&search->homes[graph->truths[i].cell], 0,
               sizeof(consequences) + (size_t)groups * sizeof(linked_set));
    linked_set self = 1;
    for (size_t i = 0; i < search->linked_count; i++, self <<= 1) {
        gk_candidate rival = search->linked[i];
        uint32_t strong = strong_groups(graph, rival);
        UNROLLED(which, groups) {
            size_t home = home_of(graph, geometry, rival, which);
            int bit = which == 0 ? CELL_BIT : geometry->cell_units[rival.cell][which - 1];
            search->homes_of[i][which] = (uint8_t)home;
            search->homes[home].in_group[which] |= self;
            search->homes[home].if_off[FORCED] |= (linked_set)((strong >> bit) & 1) << i;
        }
    }
    search->homes[NO_HOME] = (home_facts){0};
}

SPECIALISED void follow_links(chain_search *restrict search, const candidate_graph *graph,
                              int groups) {
    implications *follows = &search->follows;
    begin_implications(follows, search->linked_count);
    linked_set self = 1;
    for (size_t i = 0; i < search->linked_count; i++, self <<= 1) {
        linked_set forced = 0, neighbours = 0;
        UNROLLED(which, groups) {
            const home_facts *home = &search->homes[search->homes_of[i][which]];
            forced |= home->if_off[FORCED];
            neighbours |= home->in_group[which];
        }
        follows->forced.of[i] = forced;
        follows->clashing.of[i] = neighbours ^ self;
    }
    gk_follow_implications(follows, search->linked_count);
    // A truth's partners force one another, so the first stands for all. If there is none, row 0 is
    // read and then masked out, which spares a branch.
    for (int i = 0; i < graph->truth_count; i++) {
        consequences *if_off = &search->homes[graph->truths[i].cell].if_off;
        linked_set partners = (*if_off)[FORCED], any = -(linked_set)(partners != 0);
        int first = __builtin_ctzll(partners | (~any & 1));
        *if_off =
            (consequences){follows->forced.of[first] & any, follows->clashing.of[first] & any};
    }
}

SPECIALISED bool remove_refuted(position *at, chain_search *restrict search, int groups) {
    const candidate_graph *graph = &at->graph;
    const gk_geometry *geometry = at->geometry;
    find_partners(search, graph, geometry, groups);
    follow_links(search, graph, groups);

    // A rival is refuted if two of the rivals that it forces on, itself included, share a group.
    gk_candidate refuted[MAX_RIVALS + 1];
    size_t count = 0, i = 0;
    for (; i < search->linked_count; i++) {
        refuted[count] = search->linked[i];
        count += (search->follows.forced.of[i] & search->follows.clashing.of[i]) != 0;
    }
    for (; i < (size_t)graph->rival_count; i++) {
        gk_candidate rival = search->unlinked[i];
        consequences found = {0};
        linked_set neighbours = 0;
        UNROLLED(which, groups) {
            const home_facts *home = &search->homes[home_of(graph, geometry, rival, which)];
            found |= home->if_off;
            neighbours |= home->in_group[which];
        }
        refuted[count] = rival;
        count += (found[FORCED] & (found[CLASHING] | neighbours)) != 0;
    }
    for (i = 0; i < count; i++)
        remove_rival(at->board, refuted[i]);
    return count > 0;
}

bool gk_aic(position *at) {
    chain_search search;
    sort_rivals(&search, graph_at(at));
    if (search.linked_count > MOST_IMPLIED)
        return apply_plainly(at, GRADOKU_AIC);
    return at->geometry->diagonal ? remove_refuted(at, &search, DIAGONAL_GROUPS)
                                  : remove_refuted(at, &search, CLASSIC_GROUPS);
}
