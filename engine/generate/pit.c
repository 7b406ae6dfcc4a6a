#include "generate/pit.h"

#include "generate/grids.h"

static uint8_t *clue_cell(gk_pit *pit, int cell) {
    return &pit->clue_cells[pit->solution.cells[cell] - '1'][row_of(cell)];
}

void gk_pit_open(gk_pit *pit, const gk_plan *plan, gk_random *random) {
    *pit = (gk_pit){.clues = ALL_CELLS, .clue_count = CELLS};
    pit->puzzle = pit->solution = gk_draw_grid(&plan->geometry, random);
    for (int cell = 0; cell < CELLS; cell++) {
        pit->digit_cells[pit->solution.cells[cell] - '1'] |= only_cell(cell);
        *clue_cell(pit, cell) = (uint8_t)cell;
    }
}

static void remove_clue(gk_pit *pit, int cell) {
    pit->puzzle.cells[cell] = '.';
    pit->clues &= ~only_cell(cell);
    *clue_cell(pit, cell) = NO_CELL;
    pit->clue_count--;
}

static void restore_clues(gk_pit *pit, cell_set cells) {
    FOR_EACH_CELL(cell, cells & ~pit->clues) {
        pit->puzzle.cells[cell] = pit->solution.cells[cell];
        *clue_cell(pit, cell) = (uint8_t)cell;
        pit->clue_count++;
    }
    pit->clues |= cells;
}

void gk_pit_set_clues(gk_pit *pit, cell_set clues) {
    FOR_EACH_CELL(cell, pit->clues & ~clues)
        remove_clue(pit, cell);
    restore_clues(pit, clues);
}

void gk_pit_queue(gk_pit *pit, const gk_plan *plan, cell_set cells, gk_random *random) {
    uint8_t *added = pit->queue + pit->queued;
    int count = 0;
    FOR_EACH_CELL(cell, cells & plan->leaders) {
        int other = random_below(random, count + 1);
        added[count++] = added[other];
        added[other] = (uint8_t)cell;
    }
    pit->queued = (uint8_t)(pit->queued + count);
}

// The blanks in which no clue rules the digit out.
static cell_set places_of(const gk_pit *pit, const gk_plan *plan, int digit) {
    cell_set taken = pit->clues;
    for (int row = 0; row < 9; row++)
        taken |= plan->sights[pit->clue_cells[digit][row]];
    return ~taken;
}

// Swapping two digits in one cell forces a swap in its peers that hold either, and so on. If that
// never reaches a clue, the result is a second solution.
static bool can_swap(const gk_pit *pit, const gk_geometry *geometry, int cell, cell_set both) {
    cell_set swapped = only_cell(cell);
    for (cell_set waiting = swapped; waiting;) {
        cell_set forced = geometry->peers[first_cell(waiting)] & both & ~swapped;
        if (forced & pit->clues)
            return false;
        swapped |= forced;
        waiting = (waiting & (waiting - 1)) | forced;
    }
    return true;
}

typedef enum { SPARE, NEEDED, UNKNOWN } verdict;

// On a clue that has just been removed.
static verdict judge_at_sight(const gk_pit *pit, const gk_plan *plan, int cell) {
    const gk_geometry *geometry = &plan->geometry;
    int digit = pit->solution.cells[cell] - '1';
    cell_set peers = geometry->peers[cell], rivals = peers & places_of(pit, plan, digit);
    const uint8_t *units = geometry->cell_units[cell];
    bool hidden_single = false;
    for (int i = 0; i < 3; i++)
        hidden_single |= !(rivals & geometry->unit_sets[units[i]]);
    if (hidden_single)
        return SPARE;

    unsigned candidates = 0, partners = 0;
    for (int other = 0; other < DIGITS; other++) {
        cell_set seen = peers & pit->digit_cells[other];
        candidates |= (unsigned)!(seen & pit->clues) << other;
        partners |= (unsigned)!(seen & ~rivals) << other;
    }
    if (candidates == 1U << digit)
        return SPARE;
    FOR_EACH_BIT(other, partners & ~(1U << digit))
        if (can_swap(pit, geometry, cell, pit->digit_cells[digit] | pit->digit_cells[other]))
            return NEEDED;
    return UNKNOWN;
}

void gk_pit_answer(gk_pit *pit, const gk_plan *plan, bool solvable) {
    if (solvable) {
        restore_clues(pit, plan->orbits[pit->cell]);
        pit->doomed = 0;
    }
}

static bool take_orbit(gk_pit *pit, const gk_plan *plan) {
    while (pit->queued > 0 && pit->clue_count > pit->stop) {
        int leader = pit->queue[--pit->queued];
        if (pit->clue_count - plan->orbit_sizes[leader] >= pit->fewest) {
            pit->doomed = plan->orbits[leader];
            return true;
        }
    }
    return false;
}

// A clue that is needed once is needed in every puzzle dug from there, so one try of each orbit
// leaves a minimal puzzle.
bool gk_pit_dig(gk_pit *pit, const gk_plan *plan) {
    while (pit->doomed || take_orbit(pit, plan)) {
        int cell = first_cell(pit->doomed);
        pit->doomed &= pit->doomed - 1;
        remove_clue(pit, cell);
        pit->cell = (uint8_t)cell;
        verdict found = judge_at_sight(pit, plan, cell);
        if (found == UNKNOWN)
            return true;
        gk_pit_answer(pit, plan, found == NEEDED);
    }
    return false;
}
