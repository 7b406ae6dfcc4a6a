// What the two trial passes share.
#pragma once

#include "passes/solo/closure.h"
#include "passes/solo/position.h"

// Batches enough to give every candidate a lane.
enum { TRIAL_BATCHES = (CANDIDATES + LANES - 1) / LANES };

// Working memory, too large for a thread's stack.
typedef struct {
    group_table table;
    suppositions base[TRIAL_BATCHES];        // Each candidate, placed on the board itself.
    lanes placed[TRIAL_BATCHES][CANDIDATES]; // What followed from that.
    suppositions nested[TRIAL_BATCHES];      // The same, with one rival placed in every lane.
} trial_space;

static_assert(sizeof(trial_space) <= TRIAL_SPACE_BYTES, "a position must have room for the trials");

static inline trial_space *trials_at(position *at) {
    at->has_sets = false;
    return (trial_space *)at->trial_space;
}

// --- Trials of every candidate of a board, repeated until none of them removes any more ---

// A set of candidates, by their lanes.
typedef struct {
    lanes batches[TRIAL_BATCHES];
} candidate_set;

// A group's members that are not banned. When one is left, the sum of their numbers is its own.
typedef struct {
    uint16_t count, sum;
} remnant;

typedef struct {
    trial_space *space;
    suppositions *states;
    const candidate_set *refuted; // Rivals whose placing is known to end in a contradiction.
    int supposed;                 // The rival that is placed in every lane, or else -1.
    int batches, turns;
    bool contradiction;
    candidate_set unbanned;
    remnant remnants[MAX_GROUPS];
} repeated_trials;

// The candidates that the trials have removed.
static inline candidate_set banned_by(const repeated_trials *run) {
    candidate_set banned = {0};
    for (int batch = 0; batch < run->batches; batch++)
        banned.batches[batch] = ~run->unbanned.batches[batch];
    return banned;
}

// Runs the trials on the position's board, which it does not change. Nested trials then start
// from copies of this run, which is called their base.
void gk_start_trials(repeated_trials *base, position *at, const candidate_set *refuted)
    PER_ISA(gk_start_trials);

// Removes a rival from the base, and if asked repeats the trials from there. The base need not be
// complete, as each test goes on from it.
void gk_rule_out(repeated_trials *base, int rival, bool repeats) PER_ISA(gk_rule_out);

// Places a rival in a copy of the base, repeats the trials, and says if no contradiction came of
// it. If none did, the rival joins the `survivors`, with all that was placed on the way.
bool gk_survives_trials(const repeated_trials *base, int rival, candidate_set *survivors,
                        int *turns) PER_ISA(gk_survives_trials);
