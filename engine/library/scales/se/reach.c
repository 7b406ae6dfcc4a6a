#include "scales/se/reach.h"

// A rival that is supposed true makes false the other rivals of its groups, and their truths too.
// What follows from its own being false is in the groups' counts, and has to be left out.
SPECIALISED lanes falsified_by_rival(const reach_part *part, int first_kind, const uint8_t *homes,
                                     int rival) {
    census found = {0};
    UNROLLED(kind, GROUP_KINDS) {
        if (kind < first_kind)
            continue;
        const home_reach *home = opaque(part->homes + homes[kind]);
        found.one |= home->groups[kind].one;
        found.two |= home->groups[kind].two | home->if_truth_fails;
    }
    return any_other(found, part->if_false[rival]);
}

// Works out what each supposition makes false at this level. Returns what is new since `before`.
SPECIALISED lanes gather(reach *r, reach_part *part, int first_kind, const lanes *before,
                         lanes *restrict after) {
    const link_graph *graph = &r->graph;
    lanes added = NO_LANES, refuted = NO_LANES;
    for (int home = 0; home < graph->home_count; home++) {
        lanes found = NO_LANES;
        UNROLLED(kind, GROUP_KINDS)
            if (kind >= first_kind)
                found |= part->homes[home].groups[kind].one;
        added |= found ^ part->homes[home].if_truth_holds;
        after[home] = part->homes[home].if_truth_holds = found;
    }
    before += graph->home_count;
    after += graph->home_count;
    for (int i = 0; r->supposed == LINKED_RIVALS && i < graph->linked_count; i++) {
        int rival = graph->linked[i].rival;
        lanes found = falsified_by_rival(part, first_kind, graph->linked[i].homes, rival);
        refuted |= found & part->if_false[rival];
        after[rival] = found;
    }
    for (int rival = 0; r->supposed == ALL_RIVALS && rival < graph->rival_count; rival++) {
        lanes found = falsified_by_rival(part, first_kind, graph->rivals[rival].homes, rival);
        added |= found ^ before[rival];
        after[rival] = found;
    }
    part->refuted = refuted;
    return added;
}

bool gk_se_complete_level(reach *r) {
    lanes added = NO_LANES;
    for (int index = 0; index < r->part_count; index++) {
        // At level 0 any other planes will do, as the answer is not used.
        const lanes *before = falsified_at(r, r->level > 0 ? r->level - 1 : 1, index);
        lanes *after = falsified_at(r, r->level, index);
        reach_part *part = opaque(&r->parts[index]);
        added |= r->one_digit ? gather(r, part, IN_BOX, before, after)
                              : gather(r, part, IN_CELL, before, after);
    }
    return any_lane(added);
}

void gk_se_begin_reach(reach *r, bool one_digit, supposed_rivals supposed) {
    const link_graph *graph = &r->graph;
    r->level = r->links = 0;
    r->part_count = (graph->rival_count + LANES - 1) / LANES;
    r->one_digit = one_digit;
    r->supposed = supposed;
    for (int index = 0; index < r->part_count; index++) {
        reach_part *part = opaque(&r->parts[index]);
        for (int home = 0; home < graph->home_count; home++)
            clear_in_pieces(opaque(&part->homes[home]), sizeof(home_reach));
        memset(part->if_false, 0, (size_t)graph->rival_count * sizeof(lanes));
        for (int lane = 0, rival = index * LANES; lane < LANES && rival < graph->rival_count;
             lane++, rival++) {
            add_lane(&part->if_false[rival], lane);
            UNROLLED(kind, GROUP_KINDS)
                add_lane(&part->homes[graph->rivals[rival].homes[kind]].groups[kind].one, lane);
        }
    }
    gk_se_complete_level(r);
}

// Follows one more strong link, and returns what is new.
SPECIALISED lanes extend_part(reach *r, int index, int first_kind) {
    const link_graph *graph = &r->graph;
    reach_part *part = opaque(&r->parts[index]);
    const lanes *before = falsified_at(r, r->level - 1, index) + graph->home_count;
    lanes added = NO_LANES, refuted = NO_LANES;
    for (int i = 0, count = graph->linked_count; i < count; i++) {
        linked_rival links = graph->linked[i];
        lanes fresh = NO_LANES, if_true = before[links.rival];
        UNROLLED(kind, GROUP_KINDS) {
            if (kind < first_kind)
                continue;
            home_reach *partner = opaque(part->homes + links.partners[kind]);
            fresh |= partner->if_truth_holds;
            partner->if_truth_fails |= if_true;
        }
        refuted |= fresh & if_true;
        added |= fresh &= ~part->if_false[links.rival];
        part->if_false[links.rival] |= fresh;
        UNROLLED(kind, GROUP_KINDS) {
            census *group = &part->homes[links.homes[kind]].groups[kind];
            if (kind >= first_kind)
                *group = census_add(*group, fresh);
        }
    }
    part->refuted = refuted;
    return added;
}

bool gk_se_extend_reach(reach *r) {
    r->level++;
    lanes added = NO_LANES;
    for (int index = 0; index < r->part_count; index++)
        added |= r->one_digit ? extend_part(r, index, IN_BOX) : extend_part(r, index, IN_CELL);
    return any_lane(added);
}
