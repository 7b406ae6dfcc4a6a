// Trials: a rival is removed if placing it leads to a contradiction.
#include "chains/trials.h"

static int lanes_from(int first, int total) {
    return total - first < LANES ? total - first : LANES;
}

bool gk_trial(position *at) {
    const candidate_graph *graph = graph_at(at);
    group_table *table = &at->trials->table;
    suppositions *state = &at->trials->base[0];
    gk_build_groups(table, graph);
    bool fired = false;
    for (int first = 0; first < graph->rival_count; first += LANES) {
        int count = lanes_from(first, graph->rival_count);
        gk_suppose(state, table, first, count);
        while (gk_place_singles(state, table, NULL))
            continue;
        lanes refuted = first_lanes(count) & ~state->alive;
        fired |= any_lane(refuted);
        FOR_EACH_LANE(lane, refuted)
            remove_rival(at->board, &graph->rivals[first + lane]);
    }
    return fired;
}

// Trials repeated until they find no more. Every candidate has a lane; when a lane dies, its
// candidate is banned in the others, which simply go on. That gives the same result as starting
// again, because a removal never undoes a deduction.
typedef struct {
    trial_space *space;
    suppositions *states;
    int batches;
    lanes unbanned[TRIAL_BATCHES];
} repeated_trials;

// Returns whether there were any.
static bool ban_the_dead(repeated_trials *run) {
    bool any = false;
    for (int batch = 0; batch < run->batches; batch++) {
        lanes dead = run->unbanned[batch] & ~run->states[batch].alive;
        run->unbanned[batch] &= ~dead;
        FOR_EACH_LANE(lane, dead) {
            any = true;
            ban_candidate(&run->space->table, batch * LANES + lane);
            for (int other = 0; other < run->batches; other++)
                run->states[other].alive &= ~run->space->placed[other][batch * LANES + lane];
        }
    }
    return any;
}

// Returns whether any lane survives.
static bool repeat_trials(repeated_trials *run, bool recording) {
    for (bool advanced = true; advanced;) {
        advanced = false;
        while (ban_the_dead(run))
            advanced = true;
        lanes alive = NO_LANES;
        for (int batch = 0; batch < run->batches; batch++) {
            suppositions *state = &run->states[batch];
            if (any_lane(state->alive))
                advanced |= gk_place_singles(state, &run->space->table,
                                             recording ? run->space->placed[batch] : NULL);
            advanced |= any_lane(run->unbanned[batch] & ~state->alive);
            alive |= state->alive;
        }
        if (!any_lane(alive))
            return false;
    }
    return true;
}

static repeated_trials try_every_candidate(trial_space *space) {
    int count = space->table.candidate_count;
    repeated_trials run = {space, space->base, (count + LANES - 1) / LANES, {{0}}};
    for (int batch = 0; batch < run.batches; batch++) {
        int first = batch * LANES;
        gk_suppose(&space->base[batch], &space->table, first, lanes_from(first, count));
        run.unbanned[batch] = space->base[batch].alive;
        memset(space->placed[batch], 0, (size_t)count * sizeof(lanes));
        FOR_EACH_LANE(lane, run.unbanned[batch])
            add_lane(&space->placed[batch][first + lane], lane);
    }
    repeat_trials(&run, true);
    return run;
}

// Places the rival in every lane of the base, and repeats the trials from there.
static bool survives_trials(const repeated_trials *base, int rival) {
    trial_space *space = base->space;
    group_table *table = &space->table;
    repeated_trials run = *base;
    run.states = space->nested;
    for (int batch = 0; batch < run.batches; batch++) {
        suppositions *state = &run.states[batch];
        memcpy(state->filled, space->base[batch].filled,
               (size_t)table->group_count * sizeof(lanes));
        state->filled[ALWAYS_FILLED] = ALL_LANES;
        lanes blocked = NO_LANES;
        UNROLLED(kind, GROUP_KINDS)
            blocked |= state->filled[table->groups_of[rival][kind]];
        UNROLLED(kind, GROUP_KINDS)
            state->filled[table->groups_of[rival][kind]] = ALL_LANES;
        state->alive = space->base[batch].alive & (space->placed[batch][rival] | ~blocked);
    }
    bool survives = repeat_trials(&run, false);
    for (int batch = 0; batch < run.batches; batch++) {
        lanes banned = base->unbanned[batch] & ~run.unbanned[batch];
        FOR_EACH_LANE(lane, banned)
            allow_candidate(table, batch * LANES + lane);
    }
    return survives;
}

bool gk_nested_trial(position *at) {
    const candidate_graph *graph = graph_at(at);
    trial_space *space = at->trials;
    gk_build_groups(&space->table, graph);
    repeated_trials base = try_every_candidate(space);

    lanes refuted[TRIAL_BATCHES];
    for (int batch = 0; batch < base.batches; batch++)
        refuted[batch] = ~space->base[batch].alive;
    for (int rival = 0; rival < graph->rival_count; rival++) {
        if (has_lane(&refuted[rival / LANES], rival % LANES) || survives_trials(&base, rival))
            continue;
        // Whatever leads to this rival by singles meets the same end.
        for (int batch = 0; batch < base.batches; batch++)
            refuted[batch] |= space->placed[batch][rival];
    }

    bool fired = false;
    for (int rival = 0; rival < graph->rival_count; rival++) {
        if (has_lane(&refuted[rival / LANES], rival % LANES)) {
            remove_rival(at->board, &graph->rivals[rival]);
            fired = true;
        }
    }
    return fired;
}
