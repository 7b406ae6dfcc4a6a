// One batch's visit to a sliced stage.
//
// Lanes are independent, so they need not be at the same step of the order. Each step has the set
// of lanes waiting for it, and the step with the most goes next.
#include "rating/state.h"
#include "simd/counting.h"

// What a visit did to one puzzle. It is counted in planes, and comes out by transposition.
typedef struct {
    uint8_t tallies[LONGEST_STAGE]; // By step.
    uint8_t blanks;                 // On the first visit.
    uint8_t effort[EFFORT_BYTES];   // The lowest first.
} visit_report;

enum { COUNT_BITS = 7 }; // Of a count of cells.

typedef struct {
    lanes waiting[LONGEST_STAGE + 1]; // The last entry is for the next stage.
    lanes restarting;                 // For the first stage, if this is not it.
    lanes finished;
    lanes report[PIECE_BYTES][8];
    uint16_t puzzles[LANES];
    int count;
} visit;

static bool is_first_stage(const rater *rate, const stage *at) {
    return at == rate->stages;
}

// Returns the `waiting` lanes that do not skip the pass. What one of those skips is not `settled`.
static lanes leave_out_skipping(const rater *rate, const visit *v, gradoku_pass pass, lanes waiting,
                                pass_set *settled) {
    lanes trying = waiting;
    FOR_EACH_LANE(lane, waiting) {
        pass_set skipped = rate->job->skipped[v->puzzles[lane]];
        if (has_pass(skipped, pass))
            drop_lane(&trying, lane);
        else
            *settled &= ~skipped;
    }
    return trying;
}

static lanes *planes_of_report(visit *v, size_t offset) {
    return ALL_PLANES(v->report) + 8 * offset;
}

// Adds the cost of a round, in the lanes where the pass `fired`.
static void add_effort(visit *v, gradoku_pass pass, const lanes open[COUNT_BITS], lanes fired) {
    lanes *effort = planes_of_report(v, offsetof(visit_report, effort)), cells[COUNT_BITS];
    UNROLLED(bit, COUNT_BITS)
        cells[bit] = open[bit] & fired;
    FOR_EACH_BIT(shift, weight_of(pass)) {
        lanes carry = add_numbers(effort + shift, cells, COUNT_BITS, effort + shift);
        for (int bit = shift + COUNT_BITS; bit < 8 * EFFORT_BYTES; bit++) {
            effort[bit] ^= carry;
            carry &= ~effort[bit];
        }
    }
}

// What a pass uses up: open cells for a single, and candidates for any other.
static uint64_t count_stock(const board_batch *batch, gradoku_pass pass) {
    uint64_t stock = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (is_single(pass))
            stock += (uint64_t)count_lanes(batch->open[cell]);
        else
            for (int digit = 0; digit < DIGITS; digit++)
                stock += (uint64_t)count_lanes(batch->places[digit][cell]);
    }
    return stock;
}

// Runs a pass as its kernel would, and adds what it did to the profile.
static lanes profile_step(gradoku_pass_profile *profile, gradoku_pass pass, board_batch *batch,
                          lanes trying, pass_set settled) {
    uint64_t stock = count_stock(batch, pass);
    uint64_t start = now_ns();
    lanes fired = pass_kernels[pass].sliced(batch, trying, settled);
    profile[pass].ns += now_ns() - start;
    profile[pass].tried += (uint64_t)count_lanes(trying);
    profile[pass].lanes_paid += LANES;
    profile[pass].fired += (uint64_t)count_lanes(fired);
    profile[pass].deductions += stock - count_stock(batch, pass);
    return fired;
}

static void add_to_histories(rater *rate, const visit *v, gradoku_pass pass, lanes fired) {
    gk_history *histories = rate->job->cells.histories;
    FOR_EACH_LANE(lane, fired)
        note_round(&histories[v->puzzles[lane]], pass);
    if (is_single(pass))
        gk_count_wave(&rate->waves, rate->batch.open, fired);
}

static void run_step(rater *rate, const stage *at, int step, visit *v) {
    gradoku_pass pass = rate->job->order->passes[at->first + step];
    pass_set settled = passes_before(rate->job->order, at->first + step);
    lanes waiting = v->waiting[step];
    lanes trying =
        rate->job->skipped ? leave_out_skipping(rate, v, pass, waiting, &settled) : waiting;
    lanes open[COUNT_BITS];
    bool wants_effort = rate->job->efforts;
    if (wants_effort)
        count_81(rate->batch.open, open);
    lanes fired = rate->job->profile
                      ? profile_step(rate->job->profile, pass, &rate->batch, trying, settled)
                      : pass_kernels[pass].sliced(&rate->batch, trying, settled);
    increment(v->report[step], 8, fired);
    if (wants_effort)
        add_effort(v, pass, open, fired);
    if (rate->job->cells.histories)
        add_to_histories(rate, v, pass, fired);
    v->waiting[step] = NO_LANES;
    v->waiting[step + 1] |= waiting & ~fired;
    lanes going_on = fired & any_plane(rate->batch.open);
    v->finished |= fired & ~going_on;
    // Their next round starts from the first pass, which only the first stage has at hand.
    if (is_first_stage(rate, at))
        v->waiting[0] |= going_on;
    else
        v->restarting |= going_on;
}

// Only the first stage can loop. It stops when so few lanes are left that they are better off in a
// new batch, unless it is `draining` and there would be no others to join them.
static void run_steps(rater *rate, const stage *at, visit *v, bool draining) {
    bool loops = is_first_stage(rate, at);
    int too_few = !loops || draining ? 0 : LANES * 2 / 5;
    for (int turn = 0; turn < UINT8_MAX; turn++) {
        int busiest = 0, most = 0, total = 0;
        for (int step = 0; step < at->length; step++) {
            int waiting = count_lanes(v->waiting[step]);
            total += waiting;
            if (rate->job->order->passes[at->first + step] != GRADOKU_HIDDEN_SINGLE)
                waiting *= 4; // The others cost less, and hand it lanes that would stand idle.
            if (waiting > most && (most == 0 || loops)) {
                most = waiting;
                busiest = step;
            }
        }
        if (total <= too_few)
            return;
        run_step(rate, at, busiest, v);
    }
}

static void write_reports(rater *rate, const stage *at, const visit *v, bool starting) {
    visit_report reports[LANES];
    gk_unslice_array(ALL_PLANES(v->report), reports, PIECE_BYTES);

    gk_history *histories = rate->job->cells.histories;
    if (histories &&
        (starting || pass_kernels[rate->job->order->passes[at->first]].tier == TIER_CHEAP))
        gk_add_waves(&rate->waves, histories, v->puzzles, v->count, starting);
    gk_rating *ratings = rate->job->ratings;
    for (int lane = 0; starting && lane < v->count; lane++)
        ratings[v->puzzles[lane]] = (gk_rating){.clues = CELLS - reports[lane].blanks};
    for (int lane = 0; rate->job->efforts && lane < v->count; lane++) {
        const uint8_t *added = reports[lane].effort;
        int64_t *effort = &rate->job->efforts[v->puzzles[lane]];
        *effort = (starting ? EFFORT_OF_BLANK * reports[lane].blanks : *effort) +
                  (added[0] | added[1] << 8 | added[2] << 16);
    }
    for (int step = 0; step < at->length; step++) {
        lanes fired = NO_LANES;
        UNROLLED(bit, 8)
            fired |= v->report[step][bit];
        int pass = rate->job->order->passes[at->first + step];
        FOR_EACH_LANE(lane, fired)
            ratings[v->puzzles[lane]].tallies[pass] += reports[lane].tallies[step];
    }
}

// No pass of the first stage assumes that the solution is unique, so finishing with a valid grid
// proves that it is.
static void prove_finished(rater *rate, const visit *v) {
    grid_planes planes = planes_of_batch(&rate->batch);
    lanes valid = v->finished & gk_valid_grids(planes, rate->batch.geometry);
    lanes invalid = v->finished & ~valid;
    if (rate->job->solutions)
        gk_write_grids(planes, valid, rate->job->solutions, v->puzzles);
    FOR_EACH_LANE(lane, invalid)
        rate->job->ratings[v->puzzles[lane]].status = (uint8_t)gk_status_of(
            rate->batch.geometry, &rate->job->puzzles.grids[v->puzzles[lane]], 0);
}

static void leave_stage(rater *rate, stage *at, const visit *v) {
    if (!rate->proved && any_lane(v->finished))
        prove_finished(rate, v);
    lanes changed = is_first_stage(rate, at) ? first_lanes(v->count) & ~v->finished : v->restarting;
    gk_store_boards(&rate->batch, changed, rate->boards, v->puzzles);
    FOR_EACH_LANE(lane, v->restarting)
        restart(rate, v->puzzles[lane]);
    for (int step = 0; step < at->length; step++)
        FOR_EACH_LANE(lane, v->waiting[step])
            enqueue(rate, at, step, v->puzzles[lane]);
    FOR_EACH_LANE(lane, v->waiting[at->length])
        enqueue(rate, at + 1, 0, v->puzzles[lane]);
}

void gk_start_batch(rater *rate, int first, int count) {
    visit v = {.count = count};
    memcpy(v.puzzles, rate->job->which + first, (size_t)count * sizeof *v.puzzles);
    gk_start_boards(&rate->batch, rate->job->puzzles, v.puzzles, count);
    count_81(rate->batch.open, planes_of_report(&v, offsetof(visit_report, blanks)));
    v.waiting[0] = first_lanes(count) & any_plane(rate->batch.open);
    v.finished = first_lanes(count) & ~v.waiting[0];
    gk_history *histories = rate->job->cells.histories;
    for (int lane = 0; histories && lane < count; lane++)
        histories[v.puzzles[lane]].rounds = 0;
    if (histories)
        gk_count_wave(&rate->waves, rate->batch.open, ALL_LANES);

    stage *at = &rate->stages[0];
    run_steps(rate, at, &v, rate->job->count <= LANES);
    write_reports(rate, at, &v, true);
    leave_stage(rate, at, &v);
}

void gk_visit_sliced(rater *rate, stage *at) {
    visit v = {.count = batch_size(0, at->queued)};
    at->queued -= v.count;
    for (int lane = 0; lane < v.count; lane++) {
        v.puzzles[lane] = at->queue[at->queued + lane];
        PREFETCH(rate->boards[v.puzzles[lane]]);
        if (is_first_stage(rate, at)) // Where nearly every puzzle adds to its tallies.
            __builtin_prefetch(rate->job->ratings[v.puzzles[lane]].tallies);
        add_lane(&v.waiting[rate->next_step[v.puzzles[lane]]], lane);
    }
    gk_load_boards(&rate->batch, rate->boards, is_first_stage(rate, at) ? NULL : rate->known,
                   v.puzzles, v.count);
    run_steps(rate, at, &v, v.count < LANES);
    write_reports(rate, at, &v, false);
    leave_stage(rate, at, &v);
}
