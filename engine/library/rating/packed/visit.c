// Plays each puzzle of a queue to its end on a packed board.
//
// A pass that has no packed form, or whose form is unsure, runs in its solo form on a copy of the
// board. If it has none of those either, the puzzle stays in the queue, for the stages to finish.
#include "passes/packed/basics.h"
#include "rating/state.h"

#define gk_packed_none NULL
#define gk_packed_basics NULL // Those are inline.

static const struct {
    packed_pass *apply;
    int size, rank;
} packed_forms[GRADOKU_PASS_COUNT] = {
#define PASS(number, name, grade, form, tier, packed, plain, size, ...)                            \
    [GRADOKU_##number] = {gk_packed_##packed, size, RANK_##number},
#include "passes/catalogue.inc"
};

// One puzzle on its way through an order.
typedef struct {
    packed_board board;
    rater *rate;
    uint16_t puzzle;
    gradoku_order order;
    pass_set skipped;
} game;

static outcome apply_solo(game *play, int step) {
    solo_pass *solo = pass_kernels[play->order.passes[step]].solo;
    if (!solo)
        return UNSURE;
    position *at = &play->rate->at;
    gk_board *copy = &play->rate->boards[play->puzzle];
    proved_puzzle *known = &play->rate->known[play->puzzle];
    if (lacks(&play->board, TRUTH_SETS)) {
        UNROLLED(digit, DIGITS)
            known->truths[digit] = cells_with(&play->board.solution, 1U << digit);
        known->rivals_at_stall = 0;
    }
    if (lacks(&play->board, UNPACKED)) {
        unpack(&play->board, copy);
        begin_round(at, copy, &play->rate->solutions[play->puzzle], known->truths);
    }
    at->settled = passes_before(&play->order, step) & ~play->skipped;
    at->rivals_at_stall = &known->rivals_at_stall;
    if (!solo(at))
        return IDLE;
    pack(&play->board, copy);
    return FIRED;
}

static inline outcome apply_costly(game *play, int step) {
    gradoku_pass pass = play->order.passes[step];
    play->board.size = packed_forms[pass].size;
    outcome result = packed_forms[pass].apply ? packed_forms[pass].apply(&play->board) : UNSURE;
    return result == UNSURE ? apply_solo(play, step) : result;
}

static inline bool is_basic(gradoku_pass pass) {
    return pass <= GRADOKU_CLAIMING;
}

// Tries the pass of a step; and, if it may `go_on`, any costly ones that follow a costly one, until
// one is not idle. The rivals and truths stand in for the board's, so that they can stay in
// registers.
SPECIALISED outcome take_steps(game *play, int *step, bands *rivals, bands *truths, bool go_on) {
    packed_board *board = &play->board;
    const uint8_t *passes = play->order.passes;
    gradoku_pass pass = passes[*step];
    if (has_pass(board->idle, pass))
        return IDLE;
    if (pass == GRADOKU_HIDDEN_SINGLE)
        return hidden_singles(rivals, truths);
    if (pass == GRADOKU_NAKED_SINGLE)
        return naked_singles(rivals, truths);
    if (pass == GRADOKU_POINTING)
        return pointing(rivals, truths);
    if (pass == GRADOKU_CLAIMING)
        return claiming(rivals, truths);
    board->rivals = *rivals;
    board->truths = *truths;
    outcome result = apply_costly(play, *step);
    while (go_on && result == IDLE && *step + 1 < play->order.length &&
           !is_basic(passes[*step + 1]))
        if (!has_pass(board->idle, passes[++*step]))
            result = apply_costly(play, *step);
    *rivals = board->rivals;
    *truths = board->truths;
    return result;
}

SPECIALISED outcome profile_step(game *play, int step, bands *rivals, bands *truths) {
    gradoku_pass pass = play->order.passes[step];
    gradoku_pass_profile *profile = &play->rate->job->profile[pass];
    const bands *stock = is_single(pass) ? truths : rivals;
    bool is_timed = !has_pass(play->board.idle, pass);
    int before = count_candidates(stock);
    uint64_t start = is_timed ? now_ns() : 0;
    outcome result = take_steps(play, &step, rivals, truths, false);
    profile->ns += is_timed ? now_ns() - start : 0;
    profile->deductions += (uint64_t)(before - count_candidates(stock));
    profile->tried += result != UNSURE;
    profile->lanes_paid += result != UNSURE;
    profile->fired += result == FIRED;
    for (int earlier = 0; result == UNSURE && earlier < step; earlier++)
        play->rate->job->profile[play->order.passes[earlier]].tried--; // The stages try them again.
    return result;
}

// With shortcuts, a pass above `x_chain` that is the hardest so far moves to just after the first
// stage. It mostly does all that the easier passes would, and cannot raise the grade again.
static void promote(gradoku_order *order, int step, int front) {
    uint8_t pass = order->passes[step];
    memmove(order->passes + front + 1, order->passes + front, (size_t)(step - front));
    order->passes[front] = pass;
}

SPECIALISED void add_to_history(gk_history *history, gradoku_pass pass, const bands *truths) {
    note_round(history, pass);
    if (!is_single(pass))
        return;
    cell_set open = cells_with(truths, NINE_BITS);
    UNROLLED(half, 2) {
        uint8_t *waves = history->waves + 64 * half;
        store_bytes(waves,
                    load_bytes(waves) + keep_bytes((byte_set)(open >> 64 * half), EACH_BYTE(1)));
    }
}

// Starts at the `first` step. Returns IDLE if the order stalls, and FIRED if it has finished the
// puzzle, or has played the one round that was wanted.
SPECIALISED outcome play_rounds(game *play, int first, bool is_watched, bool is_one_round) {
    const gk_rate_job *job = play->rate->job;
    packed_board *board = &play->board;
    uint16_t *tallies = job->ratings[play->puzzle].tallies;
    bool wants_effort = job->efforts;
    gk_history *histories = is_watched ? job->cells.histories : NULL;
    int length = play->order.length, effort = 0;
    int open = count_cells_of(&board->truths);
    int hardest = job->may_take_shortcuts ? RANK_X_CHAIN : RANK_SEARCH;
    bands rivals = board->rivals, truths = board->truths;
    outcome result = IDLE;
    for (int step = first; step < length && result != UNSURE;) {
        result = is_watched && job->profile ? profile_step(play, step, &rivals, &truths)
                                            : take_steps(play, &step, &rivals, &truths, true);
        if (result != FIRED) {
            step++;
            continue;
        }
        gradoku_pass pass = play->order.passes[step];
        tallies[pass]++;
        if (wants_effort) {
            effort += (int)weight_of(pass) * open;
            open = count_cells_of(&truths);
        }
        if (histories)
            add_to_history(&histories[play->puzzle], pass, &truths);
        if ((is_single(pass) && !nonzero_words(in_any_band(&truths))) ||
            (is_watched && is_one_round))
            break;
        if (packed_forms[pass].rank > hardest) {
            hardest = packed_forms[pass].rank;
            promote(&play->order, step, first);
        }
        board->views &= LASTING_VIEWS;
        board->idle = play->skipped;
        step = 0;
    }
    if (wants_effort)
        job->efforts[play->puzzle] += effort;
    board->rivals = rivals;
    board->truths = truths;
    return result;
}

gradoku_error gk_visit_packed(rater *rate, stage *at, bool is_one_round) {
    const gk_rate_job *job = rate->job;
    game play = {.board = {.geometry = rate->at.geometry, .allowed = rate->at.allowed}, rate};
    gk_prepare_cuts(&play.board.cuts, rate->at.geometry);
    int count = at->queued;
    at->queued = 0;
    for (int i = 0; i < count; i++) {
        uint16_t puzzle = play.puzzle = at->queue[i], coming = at->queue[i + 2 < count ? i + 2 : i];
        PREFETCH(rate->boards[coming]);
        PREFETCH(rate->solutions[coming]);
        PREFETCH(job->ratings[coming].tallies);
        if (i % SLOW_VISITORS == 0 && gk_should_stop(rate->engine))
            return GRADOKU_ERROR_STOPPED;
        play.order = *job->order;
        play.board.idle = play.skipped = job->skipped ? job->skipped[puzzle] : 0;
        begin_puzzle(&play.board, &rate->boards[puzzle], &rate->solutions[puzzle]);
        outcome result = job->profile || job->cells.histories || is_one_round
                             ? play_rounds(&play, at->first, true, is_one_round)
                             : play_rounds(&play, at->first, false, false);
        if (!nonzero_words(in_any_band(&play.board.truths)))
            continue;
        unpack(&play.board, &rate->boards[puzzle]);
        if (result == FIRED)
            restart(rate, puzzle);
        else
            enqueue(rate, result == IDLE ? &rate->stages[rate->stage_count] : at, 0, puzzle);
    }
    return GRADOKU_SUCCESS;
}
