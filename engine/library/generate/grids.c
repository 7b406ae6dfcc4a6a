#include "generate/grids.h"

#include "grid/transform.h"
#include "simd/cell_vector.h"

// A search that takes longer has made an early mistake, and is cheaper to start again than to mend.
enum { STEPS_ALLOWED = 400 };

typedef struct {
    cell_vector lost; // The places that it took from its digit.
    gk_candidate at;
    uint16_t untried;
} placement;

// Only the open cells of `counts` and of the board's `places` have a meaning here.
typedef struct {
    gk_board board;
    cell_vector counts[4]; // The bits of each cell's number of candidates.
    int steps;
    placement *next, placements[CELLS];
} drawing;

static void clear_board(drawing *at) {
    at->board.open = ALL_CELLS;
    for (int digit = 0; digit < DIGITS; digit++)
        at->board.places[digit] = ALL_CELLS;
    for (int bit = 0; bit < 4; bit++)
        at->counts[bit] = (cell_vector)(DIGITS >> bit & 1 ? ALL_CELLS : 0);
    at->steps = 0;
    at->next = at->placements;
}

// A cell with the fewest candidates, counted up to three. Failing that, the diagonals go first.
static int tightest_cell(const drawing *at, const gk_geometry *geometry) {
    cell_vector few = VECTOR_OF(at->board.open) & ~(at->counts[2] | at->counts[3]);
    cell_set one = (cell_set)(few & ~at->counts[1]),
             two = (cell_set)(few & ~(at->counts[1] & at->counts[0]));
    if (two)
        return first_cell((const cell_set[]){one, two}[!one]);
    cell_set diagonals = geometry->unit_sets[DIAGONAL] | geometry->unit_sets[ANTIDIAGONAL];
    return first_cell(at->board.open & diagonals ? at->board.open & diagonals : at->board.open);
}

// Makes a placement, or takes it back.
static inline void toggle(drawing *at, const gk_plan *plan, placement made, bool is_undone) {
    *(cell_vector *)&at->board.open ^= VECTOR_OF(plan->cells[made.at.cell]);
    *(cell_vector *)&at->board.places[made.at.digit] ^= made.lost;
    UNROLLED(bit, 4) {
        at->counts[bit] ^= made.lost;
        made.lost &= is_undone ? ~at->counts[bit] : at->counts[bit];
    }
}

// Lists the candidates of the chosen cell. If it has none, an earlier placement is tried again.
static void find_untried(drawing *at, const gk_plan *plan) {
    at->next->untried = (uint16_t)digits_in(&at->board, at->next->at.cell);
    while (!at->next->untried)
        toggle(at, plan, *--at->next, true);
}

// Returns whether that has filled the board.
static bool place(drawing *at, const gk_plan *plan) {
    placement *made = at->next++;
    made->untried ^= (uint16_t)(1U << made->at.digit);
    made->lost = VECTOR_OF(at->board.places[made->at.digit]) &
                 VECTOR_OF(plan->geometry.peers[made->at.cell]);
    toggle(at, plan, *made, false);
    bool is_full = at->next == at->placements + CELLS;
    if (!is_full && ++at->steps == STEPS_ALLOWED)
        clear_board(at);
    return is_full;
}

// Each step waits on the one before, so the CPU is kept busy only if several grids take it in turn.
void gk_draw_grids(const gk_plan *plan, gk_random *randoms, gradoku_grid *grids, int count) {
    drawing drawings[DRAWN_AT_ONCE];
    for (drawing *at = drawings; at < drawings + count; at++)
        clear_board(at);
    for (unsigned unfinished = (1U << count) - 1; unfinished;) {
        FOR_EACH_BIT(i, unfinished)
            drawings[i].next->at.cell = (uint8_t)tightest_cell(&drawings[i], &plan->geometry);
        FOR_EACH_BIT(i, unfinished)
            find_untried(&drawings[i], plan);
        FOR_EACH_BIT(i, unfinished)
            drawings[i].next->at.digit =
                (uint8_t)random_digit(plan, &randoms[i], drawings[i].next->untried);
        FOR_EACH_BIT(i, unfinished)
            if (place(&drawings[i], plan))
                unfinished ^= 1U << i;
    }
    for (int i = 0; i < count; i++) {
        for (const placement *made = drawings[i].placements; made < drawings[i].next; made++)
            grids[i].cells[made->at.cell] = (char)('1' + made->at.digit);
        // Otherwise the cells that are filled first would differ in kind from the last.
        gk_transform transform = gk_random_transform(&randoms[i], variant_of(&plan->geometry));
        grids[i] = gk_transform_grid(&transform, &grids[i]);
    }
}

gk_move_base gk_base_for_moves(const gradoku_grid *puzzle) {
    gk_move_base base = {*puzzle, .clues = gk_clue_cells(puzzle)};
    FOR_EACH_CELL(cell, base.clues) {
        base.digit_clues[digit_at(puzzle, cell)] |= only_cell(cell);
        base.cells[base.clue_count++] = (uint8_t)cell;
    }
    int listed = base.clue_count;
    FOR_EACH_CELL(cell, ALL_CELLS & ~base.clues)
        base.cells[listed++] = (uint8_t)cell;
    return base;
}

static int random_clue(const gk_move_base *base, gk_random *random) {
    return base->cells[random_below(random, base->clue_count)];
}

static cell_set random_blanks(const gk_move_base *base, const gk_plan *plan, gk_random *random) {
    int blanks = CELLS - base->clue_count;
    return blanks ? plan->orbits[base->cells[base->clue_count + random_below(random, blanks)]] : 0;
}

// Empties some cells, and then gives others random digits that fit, and that they did not have.
static bool exchange(const gk_move_base *base, const gk_plan *plan, gk_random *random,
                     cell_set emptied, cell_set filled, gradoku_grid *result) {
    cell_set digit_clues[DIGITS];
    for (int digit = 0; digit < DIGITS; digit++)
        digit_clues[digit] = base->digit_clues[digit] & ~emptied;
    *result = base->puzzle;
    FOR_EACH_CELL(cell, emptied)
        result->cells[cell] = '.';
    FOR_EACH_CELL(cell, filled) {
        unsigned fitting = 0;
        for (int digit = 0; digit < DIGITS; digit++)
            fitting |= (unsigned)(!(digit_clues[digit] & plan->geometry.peers[cell]) &
                                  (digit != base->puzzle.cells[cell] - '1'))
                       << digit;
        if (!fitting)
            return false;
        int digit = random_digit(plan, random, fitting);
        digit_clues[digit] |= only_cell(cell);
        result->cells[cell] = (char)('1' + digit);
    }
    return true;
}

bool gk_make_move(const gk_move_base *base, const gk_plan *plan, gk_random *random,
                  gradoku_grid *result) {
    // Out of sixteen. Single changes are few, and so soon tried.
    enum { CHANGE_ONE = 2, CHANGE_TWO = 8, ADD = 9, REMOVE = 10, MOVE = 16 };
    int kind = random_below(random, plan->pattern ? CHANGE_TWO : MOVE);
    int clue = random_clue(base, random);
    cell_set emptied = plan->orbits[clue], filled = 0;
    if (kind < CHANGE_ONE)
        emptied = filled = only_cell(clue);
    else if (kind < CHANGE_TWO)
        emptied = filled = only_cell(clue) | only_cell(random_clue(base, random));
    else if (kind < ADD)
        emptied = 0, filled = random_blanks(base, plan, random);
    else if (kind >= REMOVE)
        filled = random_blanks(base, plan, random);
    return exchange(base, plan, random, emptied, filled, result);
}
