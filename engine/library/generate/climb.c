// Each step moves on from the best footholds, and judges the new puzzles that this gives.
//
// A request for very hard puzzles offers no slope by itself: no ordinary puzzle is nearly a
// monster. So a steep climb also goes by the effort that a puzzle takes with only singles and
// trials, which grows as trials find less and less, until one day they find nothing.
#include "generate/attempt.h"
#include "generate/grids.h"
#include "search/search.h"

enum { MOST_OFFERS = 4096, KEPT = 256, SEEN_SLOTS = 1 << 16 };

// Puzzles that get a full judgement in one step. On a steep climb that is costly.
enum { JUDGED = 256, JUDGED_IF_STEEP = 24 };
static_assert((int)JUDGED <= DUG_AT_ONCE, "one call must take them");

typedef struct {
    int parents;  // The footholds that a step moves on from.
    int moves;    // Tried from each, at random. Zero stands for all its neighbours.
    int patience; // After so many steps that come no nearer, a fresh start is the better bet.
} gait;

static const gait towards_one_solution = {2, 128, 50}, by_random_moves = {8, MOST_OFFERS / 8, 50},
                  by_neighbours = {4, 0, 12};

// A puzzle that trials do not finish took long to reach, so it gets this many times the patience.
enum { PATIENCE_PAST_TRIALS = 10 };

// A puzzle on the way. The numbers compare in this sequence, and less is nearer to the request.
typedef struct {
    int solutions; // Only a pattern starts with several.
    int miss;      // Of the clues, passes and rounds.
    int aims_left, aim_miss;
    int ease;     // On a steep climb, minus its effort with singles and trials.
    uint32_t lot; // Settles ties fairly.
    bool stalls;  // Those passes do not finish it.
    gradoku_grid puzzle, solution;
} foothold;

typedef struct {
    gradoku_engine *engine;
    const gk_plan *plan;
    gk_random random;
    gk_summit *summit;

    foothold kept[KEPT + MOST_OFFERS]; // Not yet moved from.
    int kept_count;
    foothold fresh[MOST_OFFERS]; // With one solution, and not yet judged.
    int fresh_count;
    uint32_t seen[SEEN_SLOTS]; // Recent hashes. A mistake only costs a puzzle, or a second look.

    // For calls to the engine.
    gradoku_grid puzzles[MOST_OFFERS], solutions[MOST_OFFERS];
    uint64_t found[MOST_OFFERS];
    int64_t statuses[MOST_OFFERS], efforts[MOST_OFFERS], cells_left[MOST_OFFERS];
    gk_digging diggings[JUDGED];
    gk_judging judging;
} climb;

static int compare_nearness(const foothold *one, const foothold *other) {
    const int differences[] = {one->solutions - other->solutions, one->miss - other->miss,
                               one->aims_left - other->aims_left, one->aim_miss - other->aim_miss,
                               one->ease - other->ease};
    for (size_t i = 0; i < COUNT_OF(differences); i++)
        if (differences[i])
            return differences[i];
    return 0;
}

// No two different puzzles tie, so every qsort gives the same sequence.
static int nearest_first(const void *first, const void *second) {
    const foothold *one = first, *other = second;
    int sign = compare_nearness(one, other);
    if (sign == 0)
        sign = (one->lot > other->lot) - (one->lot < other->lot);
    return sign ? sign : memcmp(&one->puzzle, &other->puzzle, CELLS);
}

static uint64_t hash_of(const gradoku_grid *grid, uint64_t salt) {
    uint64_t hash = salt + (uint8_t)grid->cells[CELLS - 1], word;
    for (size_t at = 0; at + sizeof word < CELLS; at += sizeof word) {
        memcpy(&word, grid->cells + at, sizeof word);
        hash = random_next(&(gk_random){hash ^ word});
    }
    return hash;
}

static bool is_new(climb *self, uint64_t hash) {
    uint32_t *slot = &self->seen[hash % SEEN_SLOTS], before = *slot;
    *slot = (uint32_t)(hash >> 32);
    return *slot != before;
}

static void add_fresh(void *context, size_t origin, const gradoku_grid *puzzle,
                      const gradoku_grid *solution) {
    (void)origin;
    climb *self = context;
    uint64_t hash = hash_of(puzzle, 0);
    if (self->fresh_count < MOST_OFFERS && is_new(self, hash))
        self->fresh[self->fresh_count++] =
            (foothold){1, .lot = (uint32_t)hash, .puzzle = *puzzle, .solution = *solution};
}

// Of the first `count` in `puzzles`, takes those with fewer solutions than `limit`, but not none.
static gradoku_error search_offers(climb *self, int count, uint64_t limit) {
    gk_search_job job = {self->engine->every_puzzle, count,
                         {.grids = self->puzzles},   .limit = limit,
                         .found = self->found,       .solutions = self->solutions};
    if (gk_search(self->engine, &job))
        return GRADOKU_ERROR_STOPPED;
    for (int i = 0; i < count; i++) {
        const gradoku_grid *puzzle = &self->puzzles[i];
        if (job.found[i] == 1) {
            add_fresh(self, 0, puzzle, &self->solutions[i]);
        } else if (job.found[i] > 1 && job.found[i] < limit) {
            uint64_t hash = hash_of(puzzle, 0);
            if (is_new(self, hash))
                self->kept[self->kept_count++] =
                    (foothold){(int)job.found[i], .lot = (uint32_t)hash, .puzzle = *puzzle};
        }
    }
    return GRADOKU_SUCCESS;
}

static gradoku_error gauge_ease(climb *self) {
    if (!self->plan->steep)
        return GRADOKU_SUCCESS;
    for (int i = 0; i < self->fresh_count; i++) {
        self->puzzles[i] = self->fresh[i].puzzle;
        self->solutions[i] = self->fresh[i].solution;
        self->statuses[i] = GRADOKU_OK;
    }
    const gradoku_array arrays[] = {
        {GRADOKU_COLUMN_STATUS, .known = true, .values = self->statuses},
        {GRADOKU_COLUMN_SOLUTION, .known = true, .values = self->solutions},
        {GRADOKU_COLUMN_EFFORT, .values = self->efforts},
        {GRADOKU_COLUMN_LEFT, .values = self->cells_left}};
    static const gradoku_order by_trials = {
        3, {GRADOKU_HIDDEN_SINGLE, GRADOKU_NAKED_SINGLE, GRADOKU_TRIAL}};
    gradoku_batch batch = {self->puzzles, (size_t)self->fresh_count, .order = &by_trials};
    gradoku_error error = gradoku_fill_batch(self->engine, &batch, arrays, COUNT_OF(arrays));
    for (int i = 0; i < self->fresh_count && !error; i++) {
        self->fresh[i].ease = -(int)self->efforts[i];
        self->fresh[i].stalls = self->cells_left[i] > 0;
    }
    return error;
}

// Puzzles with one solution grid and one effort are all but the same, and would crowd out the rest.
static void shortlist_fresh(climb *self) {
    bool steep = self->plan->steep;
    qsort(self->fresh, (size_t)self->fresh_count, sizeof(foothold), nearest_first);
    int count = 0;
    for (int i = 0; i < self->fresh_count && count < (steep ? JUDGED_IF_STEEP : JUDGED); i++)
        if (!steep ||
            is_new(self, hash_of(&self->fresh[i].solution, (uint64_t)self->fresh[i].ease)))
            self->fresh[count++] = self->fresh[i];
    self->fresh_count = count;
}

// A pattern keeps its clues, so there any that could go count against the puzzle.
static gradoku_error dig_fresh(climb *self) {
    const gk_plan *plan = self->plan;
    for (int i = 0; i < self->fresh_count; i++)
        gk_start_digging(&self->diggings[i], plan, &self->fresh[i].solution,
                         gk_clue_cells(&self->fresh[i].puzzle), &self->random);
    gradoku_error error = gk_dig_all(self->engine, plan, self->diggings, self->fresh_count);
    for (int i = 0; i < self->fresh_count; i++) {
        if (plan->pattern)
            self->fresh[i].miss = count_cells(plan->pattern) - self->diggings[i].clue_count;
        else
            self->fresh[i].puzzle = self->diggings[i].puzzle;
    }
    return error;
}

static gradoku_error keep_fresh(climb *self) {
    gk_judging *batch = &self->judging;
    for (int i = 0; i < self->fresh_count; i++) {
        batch->puzzles[i] = self->fresh[i].puzzle;
        batch->solutions[i] = self->fresh[i].solution;
        batch->wanted[i] = self->fresh[i].miss == 0;
    }
    gradoku_error error = gk_judge(self->engine, self->plan, batch, (size_t)self->fresh_count);
    for (int i = 0; i < self->fresh_count && !error; i++) {
        foothold *each = &self->fresh[i];
        if (batch->wanted[i] && !self->summit->found)
            *self->summit = (gk_summit){true, each->puzzle, each->solution, batch->ratings[i]};
        each->miss += gk_measure(self->plan, &batch->ratings[i], self->plan->steep).distance;
        // A false summit: trials stall, but some pattern such as a triple gets past.
        if (each->stalls && each->miss)
            each->ease = 0;
        each->aims_left = batch->aims_left[i];
        each->aim_miss = batch->aim_misses[i];
        self->kept[self->kept_count++] = *each;
    }
    self->fresh_count = 0;
    qsort(self->kept, (size_t)self->kept_count, sizeof(foothold), nearest_first);
    self->kept_count = self->kept_count < KEPT ? self->kept_count : KEPT;
    return error;
}

static gradoku_error judge_fresh(climb *self) {
    const gk_plan *plan = self->plan;
    gradoku_error error = gauge_ease(self);
    shortlist_fresh(self);
    // Fewer clues never make a puzzle easier.
    if (!error && (plan->minimal || (plan->steep && !plan->pattern))) {
        error = dig_fresh(self);
        error = error ? error : gauge_ease(self);
    }
    return error ? error : keep_fresh(self);
}

// The limit grows until some grid has fewer solutions.
static gradoku_error start_from_masked_grids(climb *self) {
    enum { GRIDS = 32, MOST_SOLUTIONS = 1 << 17 };
    for (int i = 0; i < GRIDS; i++) {
        self->puzzles[i] = gk_draw_grid(self->plan, &self->random);
        FOR_EACH_CELL(cell, ALL_CELLS & ~self->plan->pattern)
            self->puzzles[i].cells[cell] = '.';
    }
    gradoku_error error = GRADOKU_SUCCESS;
    for (uint64_t limit = 2;
         limit <= MOST_SOLUTIONS && !error && self->kept_count + self->fresh_count == 0; limit *= 4)
        error = search_offers(self, GRIDS, limit);
    return error;
}

static gradoku_error start_from_dug_grids(climb *self) {
    for (int i = 0; i < JUDGED; i++) {
        gradoku_grid grid = gk_draw_grid(self->plan, &self->random);
        add_fresh(self, 0, &grid, &grid);
    }
    return dig_fresh(self);
}

static const gait *gait_of(const climb *self) {
    const gk_plan *plan = self->plan;
    if (self->kept[0].solutions > 1)
        return &towards_one_solution;
    bool any_cell_will_do = !plan->pattern && plan->leaders == ALL_CELLS;
    return plan->steep && any_cell_will_do ? &by_neighbours : &by_random_moves;
}

static gradoku_error move_on(climb *self, const gait *step) {
    int parents = self->kept_count < step->parents ? self->kept_count : step->parents, offers = 0;
    uint64_t limit = (uint64_t)self->kept[parents - 1].solutions + 1;
    for (int i = 0; i < parents; i++) {
        if (step->moves == 0)
            self->puzzles[offers++] = self->kept[i].puzzle;
        gk_move_base base = gk_base_for_moves(&self->kept[i].puzzle);
        for (int move = 0; move < step->moves; move++)
            offers += gk_make_move(&base, self->plan, &self->random, &self->puzzles[offers]);
    }
    self->kept_count -= parents;
    memmove(self->kept, self->kept + parents, (size_t)self->kept_count * sizeof(foothold));
    if (step->moves == 0)
        return gradoku_neighbours(self->engine, self->puzzles, (size_t)offers, add_fresh, self);
    return search_offers(self, offers, limit);
}

gradoku_error gk_climb(gradoku_engine *engine, const gk_plan *plan, uint64_t number,
                       gk_summit *summit) {
    BORROW_MEMORY(climb, self, engine);
    self->engine = engine;
    self->plan = plan;
    self->random = random_for(plan->seed, number);
    self->summit = summit;
    self->kept_count = self->fresh_count = 0;
    memset(self->seen, 0, sizeof self->seen);
    summit->found = false;
    gradoku_error error =
        plan->pattern ? start_from_masked_grids(self) : start_from_dug_grids(self);
    foothold nearest = {.solutions = INT32_MAX};
    for (int setbacks = 0; !error; setbacks++) {
        error = judge_fresh(self);
        if (error || summit->found || self->kept_count == 0)
            break;
        if (compare_nearness(self->kept, &nearest) < 0) {
            nearest = self->kept[0];
            setbacks = 0;
        }
        const gait *step = gait_of(self);
        bool is_past_trials = self->kept[0].stalls && self->kept[0].miss == 0;
        if (setbacks >= step->patience * (is_past_trials ? PATIENCE_PAST_TRIALS : 1))
            break;
        error = move_on(self, step);
    }
    return error;
}
