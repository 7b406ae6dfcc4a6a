#include "generate/digging.h"

#include "search/search.h"

static uint8_t *clue_cell(gk_digging *digging, int cell) {
    return &digging->clue_cells[digging->solution.cells[cell] - '1'][row_of(cell)];
}

static void remove_clue(gk_digging *digging, int cell) {
    digging->puzzle.cells[cell] = '.';
    digging->clues &= ~only_cell(cell);
    *clue_cell(digging, cell) = NO_CELL;
    digging->clue_count--;
}

static void restore_clues(gk_digging *digging, cell_set cells) {
    FOR_EACH_CELL(cell, cells & ~digging->clues) {
        digging->puzzle.cells[cell] = digging->solution.cells[cell];
        *clue_cell(digging, cell) = (uint8_t)cell;
        digging->clue_count++;
    }
    digging->clues |= cells;
}

void gk_set_clues(gk_digging *digging, cell_set clues) {
    FOR_EACH_CELL(cell, digging->clues & ~clues)
        remove_clue(digging, cell);
    restore_clues(digging, clues);
}

void gk_queue_orbits(gk_digging *digging, const gk_plan *plan, cell_set cells, gk_random *random) {
    uint8_t *added = digging->queue + digging->queued;
    int count = 0;
    FOR_EACH_CELL(cell, cells & plan->leaders) {
        int other = random_below(random, count + 1);
        added[count++] = added[other];
        added[other] = (uint8_t)cell;
    }
    digging->queued = (uint8_t)(digging->queued + count);
}

void gk_start_digging(gk_digging *digging, const gk_plan *plan, const gradoku_grid *solution,
                      cell_set clues, gk_random *random) {
    *digging = (gk_digging){.clues = ALL_CELLS, .clue_count = CELLS};
    digging->puzzle = digging->solution = *solution;
    for (int cell = 0; cell < CELLS; cell++) {
        digging->digit_cells[digging->solution.cells[cell] - '1'] |= only_cell(cell);
        *clue_cell(digging, cell) = (uint8_t)cell;
    }
    digging->fewest = (uint8_t)(plan->minimal ? 0 : plan->clues.least);
    gk_set_clues(digging, clues);
    gk_queue_orbits(digging, plan, clues, random);
}

// The blanks in which no clue rules the digit out.
static cell_set places_of(const gk_digging *digging, const gk_plan *plan, int digit) {
    cell_set taken = digging->clues;
    for (int row = 0; row < 9; row++)
        taken |= plan->sights[digging->clue_cells[digit][row]];
    return ~taken;
}

// Swapping two digits in one cell forces a swap in its peers that hold either, and so on. If that
// never reaches a clue, the result is a second solution.
static bool can_swap(const gk_digging *digging, const gk_geometry *geometry, int cell,
                     cell_set both) {
    cell_set swapped = only_cell(cell);
    for (cell_set waiting = swapped; waiting;) {
        cell_set forced = geometry->peers[first_cell(waiting)] & both & ~swapped;
        if (forced & digging->clues)
            return false;
        swapped |= forced;
        waiting = (waiting & (waiting - 1)) | forced;
    }
    return true;
}

typedef enum { SPARE, NEEDED, UNKNOWN } verdict;

// On a clue that has just been removed.
static verdict judge_at_sight(const gk_digging *digging, const gk_plan *plan, int cell) {
    const gk_geometry *geometry = &plan->geometry;
    int digit = digging->solution.cells[cell] - '1';
    cell_set peers = geometry->peers[cell], rivals = peers & places_of(digging, plan, digit);
    const uint8_t *units = geometry->cell_units[cell];
    bool hidden_single = false;
    for (int i = 0; i < 3; i++)
        hidden_single |= !(rivals & geometry->unit_sets[units[i]]);
    if (hidden_single)
        return SPARE;

    unsigned candidates = 0, partners = 0;
    for (int other = 0; other < DIGITS; other++) {
        cell_set seen = peers & digging->digit_cells[other];
        candidates |= (unsigned)!(seen & digging->clues) << other;
        partners |= (unsigned)!(seen & ~rivals) << other;
    }
    if (candidates == 1U << digit)
        return SPARE;
    FOR_EACH_BIT(other, partners & ~(1U << digit))
        if (can_swap(digging, geometry, cell,
                     digging->digit_cells[digit] | digging->digit_cells[other]))
            return NEEDED;
    return UNKNOWN;
}

// NEEDED if the board has a solution, and UNKNOWN if the guesses run out before that is clear.
static verdict search_alone(const gk_geometry *geometry, gk_board board, int *guesses_left) {
    while (board.open) {
        if (gk_cells_with(&board, 0))
            return SPARE;
        cell_set open = board.open, naked = gk_cells_with(&board, 1);
        for (int digit = 0; digit < DIGITS; digit++) {
            unit_census units = census_of_units(geometry, board.places[digit]);
            if (units.one != (1U << geometry->unit_count) - 1)
                return SPARE;
            cell_set singles = naked;
            FOR_EACH_BIT(unit, units_of(geometry, candidates_of(&board, digit)) & ~units.two)
                singles |= geometry->unit_sets[unit];
            while (singles &= candidates_of(&board, digit))
                gk_place_candidate(geometry, &board, candidate_at(first_cell(singles), digit));
        }
        if (board.open != open)
            continue;
        cell_set pairs = gk_cells_with(&board, 2);
        int cell = first_cell(pairs ? pairs : open);
        gk_candidate guess = candidate_at(cell, __builtin_ctz(digits_in(&board, cell)));
        gk_board guessed = board;
        gk_place_candidate(geometry, &guessed, guess);
        verdict found =
            --*guesses_left < 0 ? UNKNOWN : search_alone(geometry, guessed, guesses_left);
        if (found != SPARE)
            return found;
        gk_remove_candidate(&board, guess);
    }
    return NEEDED;
}

// A few questions would leave the lanes all but idle, and are quicker answered one by one.
static verdict judge_alone(const gk_digging *digging, const gk_plan *plan, int cell) {
    enum { MOST_GUESSES = 32 };
    gk_board board = gk_board_of(&plan->geometry, &digging->puzzle);
    gk_remove_candidate(&board, candidate_at(cell, digit_at(&digging->solution, cell)));
    return search_alone(&plan->geometry, board, &(int){MOST_GUESSES});
}

// If the latest clue to be removed is needed, its whole orbit stays.
static void take_verdict(gk_digging *digging, const gk_plan *plan, verdict found) {
    digging->is_asking = found == UNKNOWN;
    if (found == NEEDED) {
        restore_clues(digging, plan->orbits[digging->cell]);
        digging->doomed = 0;
    }
}

static bool take_orbit(gk_digging *digging, const gk_plan *plan) {
    while (digging->queued > 0 && digging->clue_count > digging->stop) {
        int leader = digging->queue[--digging->queued];
        if (digging->clue_count - plan->orbit_sizes[leader] >= digging->fewest) {
            digging->doomed = plan->orbits[leader];
            return true;
        }
    }
    return false;
}

// True if it has paused to ask whether the latest clue is needed. One that is needed once is needed
// in every puzzle dug from there, so one try of each orbit leaves a minimal puzzle.
static bool dig(gk_digging *digging, const gk_plan *plan, bool is_alone) {
    while (!digging->is_asking && (digging->doomed || take_orbit(digging, plan))) {
        int cell = first_cell(digging->doomed);
        digging->doomed &= digging->doomed - 1;
        remove_clue(digging, cell);
        digging->cell = (uint8_t)cell;
        verdict found = judge_at_sight(digging, plan, cell);
        take_verdict(digging, plan,
                     found == UNKNOWN && is_alone ? judge_alone(digging, plan, cell) : found);
    }
    return digging->is_asking;
}

typedef struct {
    gradoku_grid puzzles[DUG_AT_ONCE];
    uint16_t banned[DUG_AT_ONCE];
    uint64_t found[DUG_AT_ONCE];
} question_batch;

gradoku_error gk_dig(gradoku_engine *engine, const gk_plan *plan, gk_digging **diggings, int *count,
                     int spared, gk_stopping stopping) {
    enum { FEW_DIGGINGS = 8 };
    BORROW_MEMORY(question_batch, batch, engine);
    for (;;) {
        int asked = 0;
        for (int i = 0; i < *count; i++) {
            gk_digging *digging = diggings[i];
            if (!dig(digging, plan, *count <= FEW_DIGGINGS))
                continue;
            batch->puzzles[asked] = digging->puzzle;
            batch->banned[asked] =
                (uint16_t)(digging->cell * DIGITS + digit_at(&digging->solution, digging->cell));
            diggings[i] = diggings[asked];
            diggings[asked++] = digging;
        }
        *count = asked;
        if (asked <= spared)
            return GRADOKU_SUCCESS;
        if (is_stopping(stopping) ||
            gk_search_without(engine, batch->puzzles, batch->banned, asked, batch->found))
            return GRADOKU_ERROR_STOPPED;
        for (int i = 0; i < asked; i++)
            take_verdict(diggings[i], plan, batch->found[i] > 0 ? NEEDED : SPARE);
    }
}

gradoku_error gk_dig_all(gradoku_engine *engine, const gk_plan *plan, gk_digging *diggings,
                         int count) {
    gk_digging *list[DUG_AT_ONCE];
    for (int i = 0; i < count; i++)
        list[i] = &diggings[i];
    return gk_dig(engine, plan, list, &count, 0, (gk_stopping){0});
}
