// The scales of Sudoku Explainer and Sukaku Explainer. The lanes take every puzzle as far as the
// basics go, and those that they leave open go on one at a time.
#include "rating/job.h"
#include "scales/scales.h"
#include "scales/se/ladder.h"
#include "scales/se/ratings.h"
#include "scales/se/steps.h"

#include <limits.h>

typedef struct {
    board_batch batch;
    gk_board boards[JOB_PUZZLES];
    gk_rating by_basics[JOB_PUZZLES];
    uint16_t finished[JOB_PUZZLES], unfinished[JOB_PUZZLES];
    int unfinished_count;
    int64_t spare[2][JOB_PUZZLES]; // For a column that is found with another, but not asked for.
} lanes_memory;

static gradoku_error apply_basics(const gk_fill *fill, lanes_memory *memory, const uint16_t *which,
                                  int count, int top) {
    gradoku_order basics = gk_se_ladder_order(top);
    return gk_rate(fill->engine,
                   &(gk_rate_job){which, count, &basics, fill->puzzles, memory->by_basics,
                                  .known_solutions = fill->values[GRADOKU_COLUMN_SOLUTION],
                                  .boards = memory->boards});
}

// Leaves as `unfinished` the puzzles in which the basics place nothing.
static gradoku_error find_first_steps(const gk_fill *fill, lanes_memory *memory,
                                      const se_job *job) {
    uint16_t *which = memory->unfinished;
    FOR_EACH_PUZZLE(puzzle, fill) {
        which[puzzle_index] = (uint16_t)puzzle;
        job->first_placement[puzzle] = SE_UNSOLVED;
        job->first_step[puzzle] = SE_NOTHING;
    }
    int count = gk_se_climb(&memory->batch, fill->puzzles, which, fill->count, memory->boards,
                            job->first_placement, job->first_step);
    for (int top = SE_XY_WING; top <= SE_XYZ_WING; top += SE_XYZ_WING - SE_XY_WING) {
        if (apply_basics(fill, memory, which, count, top))
            return GRADOKU_ERROR_STOPPED;
        int left = 0;
        for (int i = 0; i < count; i++) {
            const gk_rating *rating = &memory->by_basics[which[i]];
            bool has_placed = rating->left < CELLS - rating->clues;
            if (!job->first_step[which[i]] && rating->rounds > 0)
                job->first_step[which[i]] = top;
            job->first_placement[which[i]] = has_placed ? top : SE_NOTHING;
            if (!has_placed && rating->left > 0)
                which[left++] = which[i];
        }
        count = left;
    }
    memory->unfinished_count = count;
    return GRADOKU_SUCCESS;
}

// Leaves as `unfinished` the puzzles that the basics do not finish.
static gradoku_error rate_by_basics(const gk_fill *fill, lanes_memory *memory, const se_job *job) {
    if (apply_basics(fill, memory, fill->which, fill->count,
                     job->is_sukaku ? SE_HIDDEN_TRIPLET : SE_XYZ_WING))
        return GRADOKU_ERROR_STOPPED;
    int finished = 0, unfinished = 0;
    FOR_EACH_PUZZLE(puzzle, fill) {
        int ceiling = gk_se_ceiling(&memory->by_basics[puzzle]);
        job->tenths[puzzle] = ceiling;
        job->bounds[puzzle] = GRADOKU_SE_EXACT;
        if (memory->by_basics[puzzle].left > 0)
            memory->unfinished[unfinished++] = (uint16_t)puzzle;
        else if (ceiling != SE_NOTHING && ceiling < SE_XY_WING)
            memory->finished[finished++] = (uint16_t)puzzle;
    }
    gk_se_climb(&memory->batch, fill->puzzles, memory->finished, finished, memory->boards,
                job->tenths, NULL);
    memory->unfinished_count = unfinished;
    return GRADOKU_SUCCESS;
}

// Takes two columns that are found together, if either is missing.
static void take_pair(gk_fill *fill, gradoku_column first, int64_t **firsts, gradoku_column second,
                      int64_t **seconds, int64_t *spare) {
    *firsts = take_column(fill, first);
    *seconds = take_column(fill, second);
    if (*firsts && !*seconds)
        *seconds = spare;
    if (*seconds && !*firsts)
        *firsts = spare;
}

// Finds what the job has room for: the first steps, the rating up to a `limit`, or both.
static gradoku_error do_job(const gk_fill *fill, lanes_memory *memory, se_job *job, int64_t limit) {
    memory->batch.geometry = &fill->engine->geometry;
    job->which = memory->unfinished;
    job->boards = memory->boards;
    job->solutions = fill->values[GRADOKU_COLUMN_SOLUTION];
    gradoku_error error = job->first_step ? find_first_steps(fill, memory, job) : GRADOKU_SUCCESS;
    if (!error && job->tenths) {
        job->limit = limit && limit < INT_MAX ? (int)limit : INT_MAX;
        error = rate_by_basics(fill, memory, job);
    }
    if (!error)
        error = gk_share(fill->engine, (size_t)memory->unfinished_count, 1, gk_se_take_steps, job);
    // Whether a puzzle was finished on the way to the limit is chance, which must not show.
    FOR_EACH_PUZZLE(puzzle, fill)
        if (job->limit > 0 && job->tenths[puzzle] >= job->limit)
            job->bounds[puzzle] = GRADOKU_SE_AT_LEAST;
    return error;
}

static gradoku_error fill_scale(gk_fill *fill, bool is_sukaku) {
    BORROW_MEMORY(lanes_memory, memory, fill->engine);
    se_job job = {.is_sukaku = is_sukaku};
    const int64_t *limits = fill->limits;
    if (!is_sukaku) {
        take_pair(fill, GRADOKU_COLUMN_SE_EP, &job.first_placement, GRADOKU_COLUMN_SE_ED,
                  &job.first_step, memory->spare[0]);
        take_pair(fill, GRADOKU_COLUMN_SE, &job.tenths, GRADOKU_COLUMN_SE_BOUND, &job.bounds,
                  memory->spare[1]);
        return do_job(
            fill, memory, &job,
            limits[limits[GRADOKU_COLUMN_SE] ? GRADOKU_COLUMN_SE : GRADOKU_COLUMN_SE_BOUND]);
    }
    job.tenths = take_column(fill, GRADOKU_COLUMN_SE_SUKAKU);
    job.bounds = memory->spare[0];
    gradoku_error error = do_job(fill, memory, &job, limits[GRADOKU_COLUMN_SE_SUKAKU]);
    FOR_EACH_PUZZLE(puzzle, fill) // It has no column of bounds, so a limit stands for any more.
        job.tenths[puzzle] = job.tenths[puzzle] < job.limit ? job.tenths[puzzle] : job.limit;
    return error;
}

gradoku_error gk_fill_se(gk_fill *fill) {
    return fill_scale(fill, false);
}

gradoku_error gk_fill_sukaku(gk_fill *fill) {
    return fill_scale(fill, true);
}
