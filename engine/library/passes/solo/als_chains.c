// Chains of almost locked sets.
//
// A set that is robbed of a truth has its spare, and so robs its mates of that digit. One that is
// robbed of its spare is as the solution has it, and any chain on from there is also found from its
// other end. So a rival is refuted if, passing on only spares, it robs some set of two digits.
#include "passes/solo/sets.h"
#include "simd/counting.h"

#define FOR_EACH_PART(part, parts)                                                                 \
    UNROLLED(part, KEPT_PARTS)                                                                     \
        if ((part) < (parts))

// Some of the kept sets.
typedef struct {
    lanes parts[KEPT_PARTS];
} some_sets;

typedef struct {
    const set_space *sets;
    // By lane, counting through the parts. Here a set may overlap its mates.
    some_sets mates[KEPT_SETS];
    uint8_t spares[KEPT_SETS];
} set_graph;

SPECIALISED void find_mates(set_graph *graph, const position *at, int parts) {
    const set_space *sets = graph->sets;
    for (int i = 0; i < sets->list.count; i++) {
        set_word owner = sets->list.sets[i];
        int spare = __builtin_ctz(SPARES_OF(owner)), within = i % LANES;
        int lane = i - within + within % WORDS_EACH * WORD_BITS + within / WORDS_EACH;
        some_sets mates = {0};
        FOR_EACH_PART(part, parts)
        mates.parts[part] = ALL_LANES;
        FOR_EACH_BIT(truth, TRUTHS_OF(owner)) {
            int cell = at->graph.home[truth][owner >> UNIT_AT];
            uint64_t lacks_spare = (uint64_t)has_cell(at->board->places[spare], cell) - 1;
            FOR_EACH_PART(part, parts)
            mates.parts[part] &= sets->kept[part].from[cell].in_sight[spare] | lacks_spare;
        }
        FOR_EACH_PART(part, parts)
        graph->mates[lane].parts[part] = mates.parts[part];
        graph->spares[lane] = (uint8_t)spare;
    }
}

// Each turn robs the sets that are one further from the rival.
SPECIALISED bool is_refuted(const set_graph *graph, gk_candidate rival, int turns, int parts) {
    const set_lanes *kept = graph->sets->kept;
    lanes robbed[KEPT_PARTS][DIGITS], direct[KEPT_PARTS] = {0}, owners[KEPT_PARTS] = {0},
                                      done[KEPT_PARTS] = {0}, any = NO_LANES;
    FOR_EACH_PART(part, parts) {
        direct[part] = kept[part].from[rival.cell].in_sight[rival.digit];
        any |= done[part] = owners[part] = direct[part] & kept[part].with_truth[rival.digit];
        UNROLLED(digit, DIGITS)
            robbed[part][digit] = NO_LANES;
        robbed[part][rival.digit] = direct[part];
    }
    for (int turn = 1; any_lane(any) && turn <= turns; turn++) {
        FOR_EACH_PART(of, parts) {
            FOR_EACH_LANE(lane, owners[of]) {
                const some_sets *mates = &graph->mates[of * LANES + lane];
                FOR_EACH_PART(part, parts)
                robbed[part][graph->spares[of * LANES + lane]] |= mates->parts[part];
            }
        }
        lanes twice = any = NO_LANES;
        FOR_EACH_PART(part, parts) {
            // With three sets at most, the second turn counts only where the rival itself robs.
            twice |=
                census_of_nine(robbed[part], 1, 3).two & (turn == turns ? direct[part] : ALL_LANES);
            lanes of_truth = NO_LANES;
            UNROLLED(digit, DIGITS)
                of_truth |= robbed[part][digit] & kept[part].with_truth[digit];
            any |= owners[part] = of_truth & ~done[part];
            done[part] |= of_truth;
        }
        if (any_lane(twice))
            return true;
    }
    return false;
}

SPECIALISED bool remove_refuted(position *at, set_graph *graph, int turns, int parts) {
    find_mates(graph, at, parts);
    bool removed = false;
    for (int i = 0; i < at->graph.rival_count; i++) {
        if (is_refuted(graph, at->graph.rivals[i], turns, parts)) {
            remove_rival(at->board, at->graph.rivals[i]);
            removed = true;
        }
    }
    return removed;
}

static bool apply_chains(position *at, gradoku_pass pass, int turns) {
    set_graph graph;
    graph.sets = sets_at(at);
    int parts = graph.sets->parts;
    if (parts > KEPT_PARTS)
        return apply_plainly(at, pass);
    return parts == 1 ? remove_refuted(at, &graph, turns, 1)
                      : parts > 0 && remove_refuted(at, &graph, turns, parts);
}

bool gk_als_xy_wing(position *at) {
    return apply_chains(at, GRADOKU_ALS_XY_WING, 2);
}

bool gk_als_chain(position *at) {
    return apply_chains(at, GRADOKU_ALS_CHAIN, ANY);
}
