#include "generate/grids.h"

#include "grid/transform.h"

// A search that takes longer has made an early mistake, and is cheaper to start again than to mend.
enum { STEPS_ALLOWED = 400 };

typedef struct {
    cell_set places_before; // Of the digit.
    gk_candidate at;
    uint16_t untried;
} placement;

// Only the open cells of the board's `places` have a meaning here.
typedef struct {
    const gk_geometry *geometry;
    gk_board board;
    uint16_t unit_digits[MAX_UNITS + 1]; // The last is for no unit, and stays empty.
    placement placements[CELLS];
} drawing;

// A cell with the fewest candidates, counted up to three. Failing that, the diagonals go first.
static int tightest_cell(const drawing *at) {
    cell_set one = 0, two = 0, three = 0, open = at->board.open;
    for (int digit = 0; digit < DIGITS; digit++) {
        three |= two & at->board.places[digit];
        two |= one & at->board.places[digit];
        one |= at->board.places[digit];
    }
    const cell_set *units = at->geometry->unit_sets;
    const cell_set choices[] = {open & ~two, open & ~three,
                                open & (units[DIAGONAL] | units[ANTIDIAGONAL]), open};
    return first_cell(choices[!choices[0] + !choices[1] + !(choices[1] | choices[2])]);
}

static unsigned candidates_at(const drawing *at, int cell) {
    unsigned taken = 0;
    for (int i = 0; i < 5; i++)
        taken |= at->unit_digits[at->geometry->cell_units[cell][i]];
    return ~taken & 0x1ff;
}

static void toggle(drawing *at, const placement *made) {
    at->board.open ^= only_cell(made->at.cell);
    for (int i = 0; i < 5; i++)
        at->unit_digits[at->geometry->cell_units[made->at.cell][i]] ^=
            (uint16_t)(1U << made->at.digit);
    at->unit_digits[MAX_UNITS] = 0;
}

static bool fill(drawing *at, gk_random *random) {
    at->board.open = ALL_CELLS;
    for (int digit = 0; digit < DIGITS; digit++)
        at->board.places[digit] = ALL_CELLS;
    memset(at->unit_digits, 0, sizeof at->unit_digits);
    placement *next = at->placements;
    for (int step = 0; step < STEPS_ALLOWED && at->board.open; step++, next++) {
        next->at.cell = (uint8_t)tightest_cell(at);
        next->untried = (uint16_t)candidates_at(at, next->at.cell);
        while (!next->untried) {
            toggle(at, --next);
            at->board.places[next->at.digit] = next->places_before;
        }
        next->at.digit = random_digit(random, next->untried);
        next->untried ^= (uint16_t)(1U << next->at.digit);
        next->places_before = at->board.places[next->at.digit];
        at->board.places[next->at.digit] &= ~at->geometry->peers[next->at.cell];
        toggle(at, next);
    }
    return !at->board.open;
}

gradoku_grid gk_draw_grid(const gk_geometry *geometry, gk_random *random) {
    drawing at;
    at.geometry = geometry;
    while (!fill(&at, random))
        continue;
    gradoku_grid grid;
    for (int i = 0; i < CELLS; i++)
        grid.cells[at.placements[i].at.cell] = (char)('1' + at.placements[i].at.digit);

    // Otherwise the cells that are filled first would differ in kind from the last.
    gk_transform transform = gk_random_transform(random, variant_of(geometry));
    return gk_transform_grid(&transform, &grid);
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
static bool exchange(const gk_move_base *base, const gk_geometry *geometry, gk_random *random,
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
            fitting |= (unsigned)(!(digit_clues[digit] & geometry->peers[cell]) &
                                  (digit != base->puzzle.cells[cell] - '1'))
                       << digit;
        if (!fitting)
            return false;
        int digit = random_digit(random, fitting);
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
    return exchange(base, &plan->geometry, random, emptied, filled, result);
}
