// A visit to a stage of solo and digitwise passes.
//
// The digitwise passes go first, wherever they stand in the stage, since they share most of their
// work. What they find is held back until a puzzle gets to that step, as it takes the steps in
// turn.
#include "rating/state.h"

typedef struct {
    uint16_t puzzle;
    int found_at;                // The first step at which a digitwise pass fires, if any does.
    cell_vector victims[DIGITS]; // Of that pass.
} visitor;

typedef struct {
    int count, digit_count;
    visitor visitors[LANES];
    uint16_t owners[LANES + 1]; // By lane: an index into `visitors`, and the digit.
    uint8_t digits[LANES + 1];
} visit;

static bool skips(const rater *rate, uint16_t puzzle, gradoku_pass pass) {
    return rate->job->skipped && has_pass(rate->job->skipped[puzzle], pass);
}

static inline void list_changed_digits(rater *rate, const stage *at, visit *v, uint16_t puzzle) {
    const gk_board *board = &rate->boards[puzzle];
    uint8_t *seen = rate->known[puzzle].places_seen[at->memory];
    size_t lane = (size_t)v->digit_count;
    uint16_t owner = (uint16_t)v->count;
    UNROLLED(digit, DIGITS) {
        int places = count_cells(board->places[digit]);
        cell_vector truths = VECTOR_OF(rate->known[puzzle].truths[digit]);
        rate->digits.sets[lane].truths = truths & VECTOR_OF(board->open);
        rate->digits.sets[lane].rivals = truths ^ VECTOR_OF(board->places[digit]);
        v->owners[lane] = owner;
        v->digits[lane] = (uint8_t)digit;
        lane += (places != seen[digit]) & (places > 9);
        seen[digit] = (uint8_t)places;
    }
    v->digit_count = (int)lane;
}

// Takes puzzles from the queue for as long as all their digits would fit.
static void take_puzzles(rater *rate, stage *at, visit *v) {
    v->digit_count = 0;
    for (v->count = 0; at->queued > 0 && v->count < at->room && v->digit_count <= LANES - DIGITS;
         v->count++) {
        uint16_t puzzle = at->queue[--at->queued];
        v->visitors[v->count].puzzle = puzzle;
        v->visitors[v->count].found_at = at->length;
        uint16_t coming = at->queue[at->queued > 8 ? at->queued - 8 : 0];
        PREFETCH(rate->boards[coming]);
        PREFETCH(rate->known[coming].truths);
        if (at->has_digitwise)
            list_changed_digits(rate, at, v, puzzle);
    }
}

static void load_digits(digit_batch *batch, const visit *v) {
    const char *rows[LANES];
    static const digit_sets nothing;
    for (int lane = 0; lane < LANES; lane++)
        rows[lane] = (const char *)(lane < v->digit_count ? &batch->sets[lane] : &nothing);
    gk_slice(batch->truths, rows, offsetof(digit_sets, truths), SET_BYTES);
    gk_slice(batch->rivals, rows, offsetof(digit_sets, rivals), SET_BYTES);
    batch->has_suspects = batch->has_graph = false;
    memset(batch->has_chain_victims, 0, sizeof batch->has_chain_victims);
}

// Returns the lanes that need no later pass.
static lanes hold_victims(rater *rate, const stage *at, int step, visit *v, lanes trying) {
    lanes fired = any_plane(rate->digits.victims);
    if (!any_lane(fired))
        return NO_LANES;
    cell_vector victims[LANES];
    gk_unslice_array(rate->digits.victims, victims, SET_BYTES);
    memset(rate->digits.victims, 0, sizeof rate->digits.victims);
    lanes done = fired &= trying;
    FOR_EACH_LANE(lane, fired) {
        visitor *owner = &v->visitors[v->owners[lane]];
        if (skips(rate, owner->puzzle, rate->job->order->passes[at->first + step])) {
            drop_lane(&done, lane);
            continue;
        }
        rate->known[owner->puzzle].places_seen[at->memory][v->digits[lane]] = 0;
        if (step < owner->found_at) {
            owner->found_at = step;
            CLEAR_SMALL(owner->victims);
        }
        if (step == owner->found_at)
            owner->victims[v->digits[lane]] = victims[lane];
    }
    return done;
}

static void examine_digits(rater *rate, const stage *at, visit *v) {
    const gk_rate_job *job = rate->job;
    digit_batch *batch = &rate->digits;
    load_digits(batch, v);
    // A solo pass of this stage has not had its turn, and so is not settled.
    pass_set skipped = 0;
    for (int i = 0; job->skipped && i < v->count; i++)
        skipped |= job->skipped[v->visitors[i].puzzle];
    batch->settled = at->earlier & ~skipped;
    batch->trying = first_lanes(v->digit_count);
    for (int step = 0; step < at->length; step++) {
        gradoku_pass pass = job->order->passes[at->first + step];
        if (!pass_kernels[pass].digitwise)
            continue;
        uint64_t start = job->profile ? now_ns() : 0;
        pass_kernels[pass].digitwise(batch);
        batch->trying &= ~hold_victims(rate, at, step, v, batch->trying);
        batch->settled |= only_pass(pass) & ~skipped;
        if (job->profile)
            job->profile[pass].ns += now_ns() - start;
    }
}

static bool take_step(rater *rate, const visitor *who, int step, gradoku_pass pass) {
    solo_pass *solo = pass_kernels[pass].solo;
    if (!solo)
        return step == who->found_at && remove_victims(&rate->at, who->victims);
    return !skips(rate, who->puzzle, pass) && solo(&rate->at);
}

static uint64_t count_places(const gk_board *board) {
    uint64_t places = 0;
    for (int digit = 0; digit < DIGITS; digit++)
        places += (uint64_t)count_cells(board->places[digit]);
    return places;
}

static bool profile_step(rater *rate, const visitor *who, int step, gradoku_pass pass) {
    gradoku_pass_profile *profile = &rate->job->profile[pass];
    bool is_timed = pass_kernels[pass].solo;
    profile->deductions += count_places(rate->at.board);
    uint64_t start = is_timed ? now_ns() : 0;
    bool fired = take_step(rate, who, step, pass);
    profile->ns += is_timed ? now_ns() - start : 0;
    profile->deductions -= count_places(rate->at.board);
    profile->tried++;
    profile->lanes_paid++;
    profile->fired += fired;
    return fired;
}

static void play_round(rater *rate, stage *at, const visitor *who) {
    uint16_t puzzle = who->puzzle;
    rate->at.settled = at->earlier & ~(rate->job->skipped ? rate->job->skipped[puzzle] : 0);
    rate->at.rivals_at_stall = &rate->known[puzzle].rivals_at_stall;
    begin_round(&rate->at, &rate->boards[puzzle], &rate->solutions[puzzle],
                rate->known[puzzle].truths);
    for (int step = 0; step < at->length; step++) {
        gradoku_pass pass = rate->job->order->passes[at->first + step];
        if (rate->job->profile ? profile_step(rate, who, step, pass)
                               : take_step(rate, who, step, pass)) {
            end_round(rate, puzzle, pass);
            return;
        }
    }
    enqueue(rate, at + 1, 0, puzzle);
}

void gk_visit_solo(rater *rate, stage *at) {
    visit v;
    take_puzzles(rate, at, &v);
    if (v.digit_count > 0)
        examine_digits(rate, at, &v);
    for (int i = 0; i < v.count; i++) {
        uint16_t next = v.visitors[i + 1 < v.count ? i + 1 : i].puzzle;
        PREFETCH(rate->boards[next]);
        PREFETCH(rate->known[next].truths);
        PREFETCH(rate->solutions[next]);
        PREFETCH(rate->job->ratings[next].tallies);
        play_round(rate, at, &v.visitors[i]);
    }
}
