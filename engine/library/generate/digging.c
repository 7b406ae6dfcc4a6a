#include "generate/digging.h"

#include "simd/cell_vector.h"

// Removes a clue, or gives it back.
static inline void set_clue(gk_digging *digging, const gk_plan *plan, gk_candidate clue,
                            bool is_given) {
    digging->puzzle.cells[clue.cell] = (char)(is_given ? '1' + clue.digit : '.');
    digging->clue_cells[clue.digit][row_of(clue.cell)] = is_given ? clue.cell : NO_CELL;
    digging->clues ^= plan->cells[clue.cell];
    digging->clue_count = (uint8_t)(digging->clue_count + (is_given ? 1 : -1));
}

static gk_candidate clue_in(const gk_digging *digging, int cell) {
    return candidate_at(cell, digging->solution.cells[cell] - '1');
}

static inline void restore_clues(gk_digging *digging, const gk_plan *plan, cell_set cells) {
    FOR_EACH_CELL(cell, cells & ~digging->clues)
        set_clue(digging, plan, clue_in(digging, cell), true);
}

void gk_set_clues(gk_digging *digging, const gk_plan *plan, cell_set clues) {
    FOR_EACH_CELL(cell, digging->clues & ~clues)
        set_clue(digging, plan, clue_in(digging, cell), false);
    restore_clues(digging, plan, clues);
}

void gk_queue_orbits(gk_digging *digging, const gk_plan *plan, cell_set cells, gk_random *random) {
    uint8_t *added = digging->queue + digging->queued;
    int count = 0;
    gk_random own = *random; // A copy can stay in a register while bytes are written.
    FOR_EACH_CELL_OF(cell, (cell_vector)(cells & plan->leaders)) {
        int other = random_below(&own, count + 1);
        added[count++] = added[other];
        added[other] = (uint8_t)cell;
    }
    *random = own;
    digging->queued = (uint8_t)(digging->queued + count);
}

void gk_start_digging(gk_digging *digging, const gk_plan *plan, const gradoku_grid *solution,
                      cell_set clues, gk_random *random) {
    *digging = (gk_digging){.clues = ALL_CELLS, .clue_count = CELLS};
    digging->puzzle = digging->solution = *solution;
    for (int row = 0, cell = 0; row < 9; row++)
        for (int column = 0; column < 9; column++, cell++)
            digging->clue_cells[solution->cells[cell] - '1'][row] = (uint8_t)cell;
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_vector cells = {0};
        UNROLLED(row, 9)
            cells |= VECTOR_OF(plan->cells[digging->clue_cells[digit][row]]);
        UNROLLED(word, 3)
            digging->digit_cells[word][digit / 4][digit % 4] = ((four_words)cells)[word];
    }
    digging->fewest = (uint8_t)(plan->minimal ? 0 : plan->clues.least);
    gk_set_clues(digging, plan, clues);
    gk_queue_orbits(digging, plan, clues, random);
}

// A clue that is needed once is needed in every puzzle dug from there, so one try of each orbit
// leaves a minimal puzzle. False if there is none left to try.
static bool remove_next_clue(gk_digging *digging, const gk_plan *plan) {
    cell_set doomed = digging->doomed;
    int cell = doomed ? first_cell(doomed) : NO_CELL;
    while (!doomed) {
        if (digging->queued == 0 || digging->clue_count <= digging->stop)
            return false;
        cell = digging->queue[--digging->queued];
        if (digging->clue_count - plan->orbit_sizes[cell] >= digging->fewest)
            doomed = plan->orbits[cell];
    }
    digging->doomed = doomed ^ plan->cells[cell];
    set_clue(digging, plan, digging->removed = clue_in(digging, cell), false);
    return true;
}

// If the latest clue to be removed is needed, its whole orbit stays.
static void keep_orbit(gk_digging *digging, const gk_plan *plan) {
    set_clue(digging, plan, digging->removed, true);
    restore_clues(digging, plan, plan->orbits[digging->removed.cell]);
    digging->doomed = 0;
}

// The cells to which the removed digit cannot move: its own, the clues, and the peers of its clues.
static cell_set barred_cells(const gk_digging *digging, const gk_plan *plan) {
    cell_vector barred = VECTOR_OF(plan->cells[digging->removed.cell]);
    UNROLLED(row, 9)
        barred |= VECTOR_OF(plan->sights[digging->clue_cells[digging->removed.digit][row]]);
    return (cell_set)barred | digging->clues;
}

static bool is_hidden_single(const gk_geometry *geometry, int cell, cell_set barred) {
    bool is_single = false;
    UNROLLED(i, CLASSIC_UNITS_EACH)
        is_single |= !(geometry->unit_sets[geometry->cell_units[cell][i]] & ~barred);
    return is_single;
}

// The digits that the solution has in none of the cells.
static digit_set digits_outside(const gk_digging *digging, cell_set cells) {
    four_words words = (four_words)cells, digits = {0};
    UNROLLED(i, 3) {
        four_words inside = {0};
        UNROLLED(word, 3)
            inside |= digging->digit_cells[word][i] & words[word];
        digits |= (four_words)(inside == 0) & (four_words){1, 2, 4, 8} << 4 * i;
    }
    uint64_t two = ((cell_vector)digits)[0] | ((cell_vector)digits)[1];
    return (two | two >> 32) & 0x1ff;
}

static cell_set cells_of_digit(const gk_digging *digging, int digit) {
    cell_set cells = 0;
    UNROLLED(word, 3)
        cells |= (cell_set)((const uint32_t *)digging->digit_cells[word])[digit] << 32 * word;
    return cells;
}

// Swapping two digits in one cell forces a swap in its peers that hold either, and so on. If that
// never reaches a barred cell, the result is a second solution. Two cells go at a time, for speed.
static bool can_swap(const gk_digging *digging, const gk_plan *plan, int other, cell_set barred) {
    cell_set rest =
        cells_of_digit(digging, digging->removed.digit) | cells_of_digit(digging, other);
    rest ^= plan->cells[digging->removed.cell];
    for (cell_set waiting = plan->sights[digging->removed.cell] & rest; !(waiting & barred);) {
        if (!waiting)
            return true;
        int first = first_cell(waiting), last = last_cell(waiting);
        rest &= ~(plan->cells[first] | plan->cells[last]);
        waiting = (waiting | plan->sights[first] | plan->sights[last]) & rest;
    }
    return false;
}

typedef enum { SPARE, NEEDED, UNKNOWN } verdict;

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
static verdict judge_alone(const gk_digging *digging, const gk_plan *plan) {
    enum { MOST_GUESSES = 32 };
    gk_board board = gk_board_of(&plan->geometry, &digging->puzzle);
    gk_remove_candidate(&board, digging->removed);
    return search_alone(&plan->geometry, board, &(int){MOST_GUESSES});
}

// A hand is some diggings that take each step together. Whether one needs a step is a coin toss, so
// that is noted in a set, with a bit for each, in place of a branch.
enum { HAND = 64 };
typedef uint64_t hand_set;

// Digs on to a clue that is no hidden single, and gives its barred cells. False if it finds none.
static bool dig_to_doubt(gk_digging *digging, const gk_plan *plan, cell_set *barred) {
    for (; remove_next_clue(digging, plan); digging->stop -= digging->skips_singles) {
        *barred = barred_cells(digging, plan);
        if (!is_hidden_single(&plan->geometry, digging->removed.cell, *barred))
            return true;
    }
    return false;
}

// Judges the clues just removed, if that is quick. Returns the diggings for which it is not.
static hand_set judge_at_sight(gk_digging *const *hand, const gk_plan *plan, hand_set doubted,
                               const cell_set *barred) {
    digit_set partners[HAND]; // With which a swap could begin.
    hand_set swapping = 0, needed = 0;
    FOR_EACH_BIT(i, doubted) {
        cell_set peers = plan->sights[hand[i]->removed.cell];
        digit_set own = 1U << hand[i]->removed.digit;
        // A clue whose cell sees all eight other digits is a naked single, and so is spare.
        doubted ^= (hand_set)(digits_outside(hand[i], peers & hand[i]->clues) == own) << i;
        partners[i] = digits_outside(hand[i], peers & barred[i]) ^ own;
        swapping |= (hand_set)(partners[i] != 0) << i;
    }
    while (swapping &= ~needed)
        FOR_EACH_BIT(i, swapping) {
            needed |= (hand_set)can_swap(hand[i], plan, __builtin_ctz(partners[i]), barred[i]) << i;
            partners[i] &= partners[i] - 1;
            swapping ^= (hand_set)!partners[i] << i;
        }
    FOR_EACH_BIT(i, needed)
        keep_orbit(hand[i], plan);
    return doubted & ~needed;
}

// Digs until each is finished or in doubt about a clue. Returns those that are in doubt.
static hand_set dig_hand(gk_digging *const *hand, const gk_plan *plan, hand_set going,
                         bool is_alone) {
    hand_set asking = 0;
    while (going) {
        cell_set barred[HAND];
        FOR_EACH_BIT(i, going)
            going ^= (hand_set)!dig_to_doubt(hand[i], plan, &barred[i]) << i;
        hand_set doubted = judge_at_sight(hand, plan, going, barred);
        FOR_EACH_BIT(i, is_alone ? doubted : 0) {
            verdict found = judge_alone(hand[i], plan);
            doubted ^= (hand_set)(found != UNKNOWN) << i;
            if (found == NEEDED)
                keep_orbit(hand[i], plan);
        }
        asking |= doubted;
        going ^= doubted;
    }
    return asking;
}

// Digs on from the `first`, and adds those that ask to the questions. After a search, they take
// their answers, except for the `unanswered` of each hand. Otherwise that is null.
static void gather_questions(gk_questions *asked, const gk_plan *plan, gk_digging **diggings,
                             int first, int count, const hand_set *unanswered) {
    enum { FEW_DIGGINGS = 8 };
    uint16_t new_places[DUG_AT_ONCE];
    for (; first < count; first += HAND) {
        gk_digging **hand = diggings + first;
        int size = count - first < HAND ? count - first : HAND;
        hand_set needed = 0, waiting = unanswered ? *unanswered++ : 0;
        hand_set going = UINT64_MAX >> (HAND - size) & ~waiting;
        FOR_EACH_BIT(i, going) {
            PREFETCH(*hand[i]);
            needed |= unanswered ? asked->found[first + i] << i : 0;
        }
        FOR_EACH_BIT(i, needed)
            keep_orbit(hand[i], plan);
        hand_set asking = dig_hand(hand, plan, going, count <= FEW_DIGGINGS);
        FOR_EACH_BIT(i, asking) {
            gk_candidate removed = hand[i]->removed;
            asked->puzzles[first + i] = hand[i]->puzzle;
            asked->banned[first + i] = (uint16_t)(removed.cell * DIGITS + removed.digit);
        }
        FOR_EACH_BIT(i, asking | waiting) {
            gk_digging *digging = hand[i];
            int place = asked->count++;
            asked->puzzles[place] = asked->puzzles[first + i];
            asked->banned[place] = asked->banned[first + i];
            asked->fresh[asked->fresh_count] = new_places[first + i] = (uint16_t)place;
            asked->fresh_count += (int)(asking >> i & 1);
            hand[i] = diggings[place];
            diggings[place] = digging;
        }
    }
    for (int i = 0; unanswered && i < asked->backlog.count; i++)
        asked->backlog.nodes[i].puzzle = new_places[asked->backlog.nodes[i].puzzle];
}

gradoku_error gk_dig(gradoku_engine *engine, const gk_plan *plan, gk_digging **diggings, int count,
                     int spared, gk_questions *asked, gk_stopping stopping) {
    gather_questions(asked, plan, diggings, asked->count, count, NULL);
    while ((count = asked->count) > spared) {
        gk_search_job job = {
            asked->fresh, asked->fresh_count,        {asked->puzzles, NULL}, asked->banned, 1,
            asked->found, .backlog = &asked->backlog};
        if (is_stopping(stopping) || gk_search(engine, &job))
            return GRADOKU_ERROR_STOPPED;
        hand_set unanswered[DUG_AT_ONCE / HAND] = {0};
        for (int i = 0; i < asked->backlog.count; i++) {
            int place = asked->backlog.nodes[i].puzzle;
            unanswered[place / HAND] |= (hand_set)1 << place % HAND;
        }
        asked->count = asked->fresh_count = 0;
        gather_questions(asked, plan, diggings, 0, count, unanswered);
    }
    return GRADOKU_SUCCESS;
}

gradoku_error gk_dig_all(gradoku_engine *engine, const gk_plan *plan, gk_digging *diggings,
                         int count) {
    BORROW_MEMORY(gk_questions, asked, engine);
    forget_questions(asked);
    gk_digging *list[DUG_AT_ONCE];
    for (int i = 0; i < count; i++)
        list[i] = &diggings[i];
    return gk_dig(engine, plan, list, count, 0, asked, (gk_stopping){0});
}
