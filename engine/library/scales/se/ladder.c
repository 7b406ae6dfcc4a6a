#include "scales/se/ladder.h"

#include "passes/matrix/matrix.h"
#include "scales/se/direct.h"
#include "scales/se/ratings.h"

typedef struct {
    int rating;
    int superseded; // The rating from which other rungs do all that this one does, or else NEVER.
    gradoku_pass pass; // GRADOKU_NONE if the catalogue lacks it.
    sliced_pass *apply;
} rung;

enum { NEVER = SE_UNSOLVED };

// The catalogue's fish take digits, and not whole boards.
static lanes remove_by_fish(board_batch *batch, int size, lanes trying, pass_set settled) {
    for (int digit = 0; digit < DIGITS; digit++) {
        lanes candidates[CELLS];
        for (int cell = 0; cell < CELLS; cell++)
            candidates[cell] = batch->places[digit][cell] & batch->open[cell];
        gk_find_fish(candidates, size, trying, settled, batch->victims[digit]);
    }
    return gk_remove_victims(batch);
}

static lanes x_wings(board_batch *batch, lanes trying, pass_set settled) {
    return remove_by_fish(batch, 2, trying, settled);
}

static lanes swordfish(board_batch *batch, lanes trying, pass_set settled) {
    return remove_by_fish(batch, 3, trying, settled);
}

// The wings need no `apply`: no direct technique can stand in for one, so their ceilings are exact.
static const rung rungs[] = {
    {SE_LAST_VALUE, SE_LINE_SINGLE, GRADOKU_NONE, gk_se_last_value},
    {SE_BOX_SINGLE, SE_LINE_SINGLE, GRADOKU_NONE, gk_se_box_single},
    {SE_LINE_SINGLE, NEVER, GRADOKU_HIDDEN_SINGLE, gk_hidden_single},
    {SE_DIRECT_POINTING, SE_POINTING, GRADOKU_NONE, gk_se_direct_pointing},
    {SE_DIRECT_PAIR, SE_HIDDEN_PAIR, GRADOKU_NONE, gk_se_direct_pair},
    {SE_NAKED_SINGLE, NEVER, GRADOKU_NAKED_SINGLE, gk_naked_single},
    {SE_DIRECT_TRIPLET, SE_HIDDEN_TRIPLET, GRADOKU_NONE, gk_se_direct_triplet},
    {SE_POINTING, NEVER, GRADOKU_POINTING, gk_pointing},
    {SE_CLAIMING, NEVER, GRADOKU_CLAIMING, gk_claiming},
    {SE_NAKED_PAIR, NEVER, GRADOKU_NAKED_PAIR, gk_naked_pair},
    {SE_X_WING, NEVER, GRADOKU_X_WING, x_wings},
    {SE_HIDDEN_PAIR, NEVER, GRADOKU_HIDDEN_PAIR, gk_hidden_pair},
    {SE_NAKED_TRIPLET, NEVER, GRADOKU_NAKED_TRIPLE, gk_naked_triple},
    {SE_SWORDFISH, NEVER, GRADOKU_SWORDFISH, swordfish},
    {SE_HIDDEN_TRIPLET, NEVER, GRADOKU_HIDDEN_TRIPLE, gk_hidden_triple},
    {SE_XY_WING, NEVER, GRADOKU_XY_WING, NULL},
    {SE_XYZ_WING, NEVER, GRADOKU_XYZ_WING, NULL},
};

enum { RUNGS = COUNT_OF(rungs) };

gradoku_order gk_se_ladder_order(int top) {
    gradoku_order order = {0};
    for (int i = 0; i < RUNGS; i++)
        if (rungs[i].pass != GRADOKU_NONE && rungs[i].rating <= top)
            order.passes[order.length++] = (uint8_t)rungs[i].pass;
    return order;
}

int gk_se_ceiling(const gk_rating *rating) {
    int ceiling = SE_NOTHING;
    for (int i = 0; i < RUNGS; i++)
        if (rungs[i].pass != GRADOKU_NONE && rating->tallies[rungs[i].pass])
            ceiling = rungs[i].rating;
    return ceiling;
}

// A board is done when it is full or, given the cells open at the `start`, when it has filled one.
static lanes lanes_not_done(const board_batch *batch, const lanes *start) {
    lanes any_open = NO_LANES, any_filled = NO_LANES;
    for (int cell = 0; cell < CELLS; cell++) {
        if (start)
            any_filled |= start[cell] & ~batch->open[cell];
        else
            any_open |= batch->open[cell];
    }
    return start ? ~any_filled : any_open;
}

// The rungs up to `top` that are of use: those of the catalogue, then the costlier direct ones.
static int list_rungs(int top, sliced_pass *passes[RUNGS]) {
    int count = 0;
    for (int direct = 0; direct < 2; direct++)
        for (int i = 0; i <= top; i++)
            if ((rungs[i].pass == GRADOKU_NONE) == direct &&
                rungs[i].superseded > rungs[top].rating)
                passes[count++] = rungs[i].apply;
    return count;
}

// Applies the rungs up to `top` to boards on which those below it are stuck, for as long as any
// fires. Returns the lanes that this changed.
static lanes exhaust(board_batch *batch, lanes trying, int top, const lanes *start) {
    sliced_pass *passes[RUNGS];
    int count = list_rungs(top, passes);
    lanes changed = rungs[top].apply(batch, trying, 0);
    lanes waiting[RUNGS + 1] = {changed}; // By pass: the boards that try it next.
    for (int step = 0; step < count;) {
        lanes here = waiting[step] & lanes_not_done(batch, start);
        lanes fired = any_lane(here) ? passes[step](batch, here, 0) : NO_LANES;
        waiting[step] = NO_LANES;
        waiting[step + 1] |= here & ~fired;
        waiting[0] |= fired;
        step = any_lane(fired) ? 0 : step + 1;
    }
    return changed;
}

int gk_se_climb(board_batch *batch, gk_puzzles puzzles, uint16_t *which, int count,
                gk_board *boards, int64_t *tenths, int64_t *first_step) {
    for (int top = 0; count > 0 && rungs[top].apply; top++) {
        int left = 0;
        for (int first = 0; first < count; first += LANES) {
            int size = count - first < LANES ? count - first : LANES;
            if (top == 0)
                gk_start_boards(batch, puzzles, which + first, size);
            else
                gk_load_boards(batch, boards, NULL, which + first, size);
            lanes open_at_start[CELLS];
            const lanes *start =
                first_step ? memcpy(open_at_start, batch->open, sizeof open_at_start) : NULL;
            lanes changed = exhaust(batch, first_lanes(size), top, start);
            lanes open = lanes_not_done(batch, start);
            gk_store_boards(batch, open & (top == 0 ? first_lanes(size) : changed), boards,
                            which + first);
            for (int lane = 0; lane < size; lane++) {
                uint16_t puzzle = which[first + lane];
                if (first_step && !first_step[puzzle] && has_lane(&changed, lane))
                    first_step[puzzle] = rungs[top].rating;
                if (!has_lane(&open, lane))
                    tenths[puzzle] = rungs[top].rating;
                else if (tenths[puzzle] > rungs[top + 1].rating) // Or else the ceiling is exact.
                    which[left++] = puzzle;
            }
        }
        count = left;
    }
    return count;
}
