// An attempt has three moves, and rates the puzzle after each.
//
//   dig     while the puzzle is too easy, remove one more orbit
//   ease    if it is too hard, give one back
//   shake   where neither can be done, give some back and dig the others out afresh
//
// The result of easing or shaking is dropped if it is further from the request than the best so
// far.
#include "generate/attempt.h"

#include "generate/grids.h"

// Each kind of miss outweighs all those before it.
enum { PROMISING = 1000, TOO_HARD = 2000, TOO_EASY = 3000, PER_PASS = 16, PER_CLUE = 4000 };
static_assert(TOO_EASY + PER_PASS * (RANK_SEARCH + 1) < PER_CLUE,
              "passes must not outweigh a clue");

enum { SHAKEN_ORBITS = 2 };

static bool wanted_pass_fired(const gk_plan *plan, const gk_rating *rating) {
    for (int rank = plan->hardest.least; rank <= plan->hardest.most; rank++)
        if (rank == RANK_NONE || rating->tallies[gradoku_pass_at_rank(rank)] > 0)
            return true;
    return false;
}

gk_miss gk_measure(const gk_plan *plan, const gk_rating *rating, bool steep) {
    gk_miss miss = {.distance = outside(rating->clues, plan->clues) * PER_CLUE};
    int hardest = gradoku_pass_rank(rating->hardest);
    if (hardest > plan->hardest.most) {
        miss.too_hard = true;
        miss.promising = wanted_pass_fired(plan, rating);
        miss.distance += (miss.promising ? PROMISING : TOO_HARD) + rating->left;
    } else if (hardest < plan->hardest.least && steep) {
        miss.too_easy = true;
        miss.distance += TOO_EASY;
    } else if (hardest < plan->hardest.least) {
        miss.too_easy = true;
        int effort = rating->hardest == GRADOKU_NONE ? 0 : rating->tallies[rating->hardest];
        miss.distance += TOO_EASY + PER_PASS * (plan->hardest.least - hardest) -
                         (effort < PER_PASS ? effort : PER_PASS - 1);
    } else {
        miss.too_hard = rating->rounds > plan->rounds.most;
        miss.too_easy = rating->rounds < plan->rounds.least;
        miss.distance += outside(rating->rounds, plan->rounds);
    }
    return miss;
}

static void start(gk_attempt *attempt, const gk_plan *plan, const gradoku_grid *solution,
                  gk_random random) {
    gk_start_digging(&attempt->digging, plan, solution, ALL_CELLS, &random);
    gk_span stops = plan->first_stop;
    attempt->digging.stop =
        (uint8_t)(stops.least + random_below(&random, stops.most - stops.least + 1));
    attempt->random = random;
    attempt->move = DIGGING;
    attempt->setbacks = 0;
}

void gk_start_attempts(gk_digging *const *diggings, int count, const gk_plan *plan,
                       uint64_t first) {
    for (int done = 0; done < count; done += DRAWN_AT_ONCE) {
        int size = count - done < DRAWN_AT_ONCE ? count - done : DRAWN_AT_ONCE;
        gk_random randoms[DRAWN_AT_ONCE];
        gradoku_grid solutions[DRAWN_AT_ONCE];
        for (int i = 0; i < size; i++)
            randoms[i].state = random_next(
                &(gk_random){plan->seed + first + attempt_of(diggings[done + i])->place});
        gk_draw_grids(plan, randoms, solutions, size);
        for (int i = 0; i < size; i++)
            start(attempt_of(diggings[done + i]), plan, &solutions[i], randoms[i]);
    }
}

// The set must hold whole orbits, and at least one.
static cell_set random_orbit(gk_attempt *attempt, const gk_plan *plan, cell_set cells) {
    return plan->orbits[random_cell(&attempt->random, cells)];
}

// Empty if every orbit that has room has been tried.
static cell_set orbit_to_give_back(gk_attempt *attempt, const gk_plan *plan) {
    int room = plan->clues.most - count_cells(attempt->best);
    for (cell_set blanks; room > 0 && (blanks = ALL_CELLS & ~attempt->best & ~attempt->tried);) {
        cell_set orbit = random_orbit(attempt, plan, blanks);
        attempt->tried |= orbit;
        if (plan->orbit_sizes[first_cell(orbit)] <= room)
            return orbit;
    }
    return 0;
}

static void ease(gk_attempt *attempt, const gk_plan *plan, cell_set orbit) {
    gk_set_clues(&attempt->digging, plan, attempt->best | orbit);
    attempt->digging.queued = 0;
    attempt->move = EASING;
}

static void shake(gk_attempt *attempt, const gk_plan *plan) {
    gk_digging *digging = &attempt->digging;
    cell_set added = 0;
    for (int i = 0; i < SHAKEN_ORBITS && (attempt->best | added) != ALL_CELLS; i++)
        added |= random_orbit(attempt, plan, ALL_CELLS & ~attempt->best & ~added);
    gk_set_clues(digging, plan, attempt->best | added);
    // A puzzle that is too hard needs other clues, not fewer.
    int clues = count_cells(attempt->best);
    bool swap = !plan->minimal && attempt->miss.too_hard && clues <= plan->clues.most;
    digging->stop = (uint8_t)(swap ? clues : 0);
    digging->queued = 0;
    gk_queue_orbits(digging, plan, added, &attempt->random);
    gk_queue_orbits(digging, plan, attempt->best, &attempt->random);
    attempt->move = SHAKING;
}

// Beyond this many setbacks in a row, a fresh grid is the better bet.
static int patience(const gk_plan *plan, const gk_miss *miss) {
    if (miss->distance >= PER_CLUE || miss->distance < PROMISING)
        return 40;
    if (miss->too_easy)
        return 0;
    // Some passes fire only once in thousands of grids, so such a find is worth long work.
    if (plan->hardest.least == plan->hardest.most)
        return miss->promising ? 200 : 20;
    return miss->promising ? 16 : 8;
}

static void weigh(gk_attempt *attempt, gk_miss miss, cell_set helpful) {
    bool nearer = attempt->move == DIGGING || miss.distance < attempt->miss.distance;
    attempt->setbacks = nearer ? 0 : attempt->setbacks + 1;
    // A clue that the passes would have found anyway brings a stuck puzzle no further.
    bool idle_clue = attempt->move == EASING && miss.distance >= PROMISING;
    if (nearer || (miss.distance == attempt->miss.distance && !idle_clue)) {
        if (attempt->move != EASING)
            attempt->tried = 0;
        attempt->best = attempt->digging.clues;
        attempt->helpful = helpful;
        attempt->miss = miss;
    }
}

bool gk_attempt_goes_on(gk_attempt *attempt, const gk_plan *plan, const gk_rating *rating,
                        const gk_board *stall) {
    gk_miss miss = gk_measure(plan, rating, false);
    if (miss.distance == 0)
        return false;
    int hardest = gradoku_pass_rank(rating->hardest);
    weigh(attempt, miss,
          plan->is_confluent && hardest > plan->hardest.most ? stall->open : ALL_CELLS);
    gk_digging *digging = &attempt->digging;
    digging->skips_singles = false;
    if (attempt->move == DIGGING && miss.too_easy && digging->queued > 0) {
        digging->stop = (uint8_t)(rating->clues - 1);
        // Removing a clue that is a hidden single leaves the same passes needed, and so too easy.
        digging->skips_singles = plan->is_confluent && plan->leaders == ALL_CELLS &&
                                 hardest != RANK_NONE && hardest < plan->hardest.least;
        return true;
    }
    // An orbit that cannot help is a setback, and needs no rating to show it.
    for (int limit = patience(plan, &attempt->miss); attempt->setbacks < limit;
         attempt->setbacks++) {
        cell_set orbit =
            attempt->miss.too_hard && !plan->minimal ? orbit_to_give_back(attempt, plan) : 0;
        if (!orbit)
            shake(attempt, plan);
        else if (orbit & attempt->helpful)
            ease(attempt, plan, orbit);
        else
            continue;
        return true;
    }
    return false;
}
