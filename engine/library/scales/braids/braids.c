// Trial depth and braid ratings. docs/braids.md defines them.
//
// A rating gives the depth up to 2, and B up to 1. The rest is found one puzzle at a time.
// All its false candidates play rounds of singles together, one in each lane. A short braid would
// break the board within as many rounds, so few are left for the exact search.
#include "rating/job.h"
#include "scales/braids/rules.h"
#include "scales/scales.h"

// A rating tells the depths below this one. No limit is higher than NO_LIMIT.
enum { FIRST_UNRATED_DEPTH = 3, NO_LIMIT = 99 };

enum { HIGHEST_KNOWN_BXBB = 2 };

// Trials remove all that the passes between them and the singles do. Those only get there sooner.
static const gradoku_order by_trials = {7,
                                        {GRADOKU_HIDDEN_SINGLE, GRADOKU_NAKED_SINGLE,
                                         GRADOKU_POINTING, GRADOKU_CLAIMING, GRADOKU_AIC,
                                         GRADOKU_TRIAL, GRADOKU_NESTED_TRIAL}};

// How many of its passes solve each depth, and how many are B(1).
static const uint8_t passes_for_depth[FIRST_UNRATED_DEPTH] = {2, 6, 7};
enum { PASSES_OF_B1 = 4 };

// `which` lists numbers that index the other arrays. The boards are those that B(1) leaves.
typedef struct {
    const uint16_t *which;
    const gk_board *boards;
    const gradoku_grid *solutions;
    int64_t *depths, *braids; // A depth of 3 may yet become 4. `braids` may be null.
    int braid_limit;
} braid_job;

typedef struct {
    gk_rating ratings[JOB_PUZZLES];
    gk_board boards[JOB_PUZZLES];
    uint16_t unsettled[JOB_PUZZLES];
    int64_t depths[JOB_PUZZLES];
} braids_memory;

// The least length from `first` that solves the loaded puzzle, or else `limit`.
static int find_length(braid_solver *solver, int depth, int first, int limit) {
    int length = first;
    while (length < limit && !gk_solve_by_braids(solver, depth - 1, length))
        length++;
    return length < limit ? length : limit;
}

static void settle_puzzle(const braid_job *job, uint16_t puzzle, braid_solver *solver,
                          gradoku_engine *engine) {
    const gk_board *board = &job->boards[puzzle];
    int depth = (int)job->depths[puzzle], first = depth == 1 ? 2 : 1;
    gk_load_braid_solver(solver, engine, board, &job->solutions[puzzle]);
    // Any length that solves it proves depth 3. Only if the usual ones fail may it be deeper.
    if (depth == FIRST_UNRATED_DEPTH) {
        first = job->braids ? find_length(solver, depth, 1, HIGHEST_KNOWN_BXBB + 1) : ANY_LENGTH;
        if (first > HIGHEST_KNOWN_BXBB) {
            job->depths[puzzle] += !gk_solve_by_braids(solver, depth - 1, ANY_LENGTH);
            gk_load_braid_solver(solver, engine, board, &job->solutions[puzzle]);
        }
    }
    if (job->braids)
        job->braids[puzzle] = job->depths[puzzle] > depth
                                  ? GRADOKU_EMPTY
                                  : find_length(solver, depth, first, job->braid_limit);
}

static gradoku_error settle_braids(const void *work, size_t begin, size_t end,
                                   gradoku_engine *engine) {
    const braid_job *job = work;
    BORROW_MEMORY(braid_solver, solver, engine);
    for (size_t i = begin; i < end && !gk_should_stop(engine); i++)
        settle_puzzle(job, job->which[i], solver, engine);
    return gk_should_stop(engine) ? GRADOKU_ERROR_STOPPED : GRADOKU_SUCCESS;
}

static int depth_of(const gk_rating *rating, int limit) {
    if (rating->left > 0)
        return limit < FIRST_UNRATED_DEPTH ? limit : FIRST_UNRATED_DEPTH;
    return rating->hardest == GRADOKU_NESTED_TRIAL ? 2 : rating->grade > GRADOKU_EASY;
}

static int limit_of(const gk_fill *fill, gradoku_column column) {
    int64_t limit = fill->limits[column];
    return limit > 0 && limit < NO_LIMIT ? (int)limit : NO_LIMIT;
}

gradoku_error gk_fill_braids(gk_fill *fill) {
    BORROW_MEMORY(braids_memory, memory, fill->engine);
    const int64_t *known = filled_column(fill, GRADOKU_COLUMN_DEPTH);
    int64_t *depths = take_column(fill, GRADOKU_COLUMN_DEPTH);
    braid_job job = {memory->unsettled,
                     memory->boards,
                     fill->values[GRADOKU_COLUMN_SOLUTION],
                     memory->depths,
                     take_column(fill, GRADOKU_COLUMN_BRAID),
                     limit_of(fill, GRADOKU_COLUMN_BRAID)};
    int limit = job.braids ? NO_LIMIT : limit_of(fill, GRADOKU_COLUMN_DEPTH);
    gradoku_order order = by_trials;
    if (known || limit <= FIRST_UNRATED_DEPTH)
        order.length = known ? PASSES_OF_B1 : passes_for_depth[limit - 1];
    gk_rate_job rating = {fill->which,
                          fill->count,
                          &order,
                          fill->puzzles,
                          memory->ratings,
                          .known_solutions = job.solutions,
                          .may_take_shortcuts = true};
    gradoku_error error = gk_rate(fill->engine, &rating);
    if (error)
        return error;

    rating.which = memory->unsettled;
    rating.count = 0;
    FOR_EACH_PUZZLE(puzzle, fill) {
        int64_t depth = job.depths[puzzle] =
            known ? known[puzzle] : depth_of(&memory->ratings[puzzle], limit);
        if (job.braids)
            job.braids[puzzle] = depth > FIRST_UNRATED_DEPTH ? GRADOKU_EMPTY : depth;
        if (depth <= FIRST_UNRATED_DEPTH && memory->ratings[puzzle].grade > GRADOKU_MEDIUM &&
            (job.braids || (depth == FIRST_UNRATED_DEPTH && limit > depth)))
            memory->unsettled[rating.count++] = (uint16_t)puzzle;
    }
    order.length = PASSES_OF_B1;
    rating.boards = memory->boards;
    error = gk_rate(fill->engine, &rating);
    if (!error)
        error = gk_share(fill->engine, (size_t)rating.count, 1, settle_braids, &job);
    limit = limit_of(fill, GRADOKU_COLUMN_DEPTH);
    FOR_EACH_PUZZLE(puzzle, fill)
        if (depths)
            depths[puzzle] = job.depths[puzzle] < limit ? job.depths[puzzle] : limit;
    return error;
}
