// Trials: a candidate whose placing leads to a contradiction is false.
//
// At depth 1 only singles follow it. At depth 2, trials of depth 1 help whenever singles run out.
// Every such move stays possible after any other, so their sequence does not change the verdict.
#include "passes/plain/finder.h"
#include "passes/plain/line.h"

static bool fails(gk_line *line, gk_candidate candidate, int depth);

// Removes one candidate that fails at this depth. `*next` carries the search on from call to call,
// since the candidates that have just passed are the least likely to fail now.
static bool refute_one(gk_line *line, int depth, int *next) {
    for (int tried = 0; tried < CANDIDATES; tried++) {
        gk_candidate candidate = candidate_at(*next / DIGITS, *next % DIGITS);
        *next = (*next + 1) % CANDIDATES;
        if (!has_candidate(&line->board, candidate))
            continue;
        gk_line inner = *line;
        if (fails(&inner, candidate, depth)) {
            gk_line_play(line, (gk_move){candidate, GRADOKU_MOVE_REFUTED, NO_UNIT});
            return true;
        }
    }
    return false;
}

static bool fails(gk_line *line, gk_candidate candidate, int depth) {
    assume(line, candidate);
    int next = 0;
    while (gk_line_settle(line))
        if (depth == 1 || !refute_one(line, depth - 1, &next))
            return false;
    return true;
}

static bool rules_out(const gk_geometry *geometry, gk_move move, gk_candidate candidate) {
    if (move.kind == GRADOKU_MOVE_REFUTED)
        return same_candidate(move.candidate, candidate);
    if (move.candidate.cell == candidate.cell)
        return move.candidate.digit != candidate.digit;
    return move.candidate.digit == candidate.digit &&
           has_cell(geometry->peers[candidate.cell], move.candidate.cell);
}

// Marks, among the first `length` moves, those that took candidates from the group.
static void need_group(const gk_finder *finder, const gk_move *moves, int length, gk_group group,
                       bool *needed) {
    gk_candidate candidates[DIGITS];
    int count = gk_group_candidates(finder->geometry, finder->board, group, candidates);
    for (int i = 0; i < count; i++) {
        int cause = 0;
        while (cause < length && !rules_out(finder->geometry, moves[cause], candidates[i]))
            cause++;
        if (cause < length)
            needed[cause] = true;
    }
}

static void need_moves(const gk_finder *finder, const gk_line *line, int first, bool *needed);

// Plays an inner trial again, to learn which of the moves before it were needed.
static void need_refutation(const gk_finder *finder, const gk_move *moves, int index,
                            bool *needed) {
    gk_move replayed[MAX_MOVES];
    gk_line inner = {finder->geometry, *finder->board, .moves = replayed};
    for (int i = 0; i < index; i++)
        gk_line_play(&inner, moves[i]);
    fails(&inner, moves[index].candidate, 1);
    bool inner_needed[MAX_MOVES] = {false};
    need_moves(finder, &inner, index, inner_needed);
    for (int i = 0; i < index; i++)
        needed[i] |= inner_needed[i];
}

// Works back from the contradiction to move `first`, marking the moves that it rests on.
static void need_moves(const gk_finder *finder, const gk_line *line, int first, bool *needed) {
    need_group(finder, line->moves, line->length, line->contradiction, needed);
    for (int i = line->length - 1; i > first; i--) {
        gk_move move = line->moves[i];
        if (!needed[i])
            continue;
        if (move.kind == GRADOKU_MOVE_REFUTED)
            need_refutation(finder, line->moves, i, needed);
        else if (move.unit == NO_UNIT)
            need_group(finder, line->moves, i, cell_group(move.candidate.cell), needed);
        else
            need_group(finder, line->moves, i, unit_group(move.unit, move.candidate.digit), needed);
    }
}

static void drop_idle_moves(const gk_finder *finder, gk_line *line) {
    bool needed[MAX_MOVES] = {true};
    need_moves(finder, line, 0, needed);
    int kept = 0;
    for (int i = 0; i < line->length; i++)
        if (needed[i])
            line->moves[kept++] = line->moves[i];
    line->length = kept;
}

static void try_candidate(gk_finder *finder, gk_candidate candidate) {
    gk_move moves[MAX_MOVES];
    gk_line line = {finder->geometry, *finder->board, .moves = moves};
    if (!fails(&line, candidate, finder->size))
        return;
    if (finder->listener)
        drop_idle_moves(finder, &line);
    gk_step step = {.path = moves, .path_length = line.length, .contradiction = line.contradiction};
    step.reason[0] = "With {digit0} in {cell0}, {contradiction}";
    ADD(step, cell, candidate.cell);
    ADD(step, digit, candidate.digit);
    if (line.contradiction.unit != NO_UNIT)
        ADD(step, unit, line.contradiction.unit);
    step.removals[candidate.digit] = only_cell(candidate.cell);
    gk_report_step(finder, &step);
}

void gk_plain_trial(gk_finder *finder) {
    FOR_EACH_CELL(cell, finder->board->open)
        FOR_EACH_BIT(digit, gk_digits_in(finder->result, cell))
            try_candidate(finder, candidate_at(cell, digit));
}
