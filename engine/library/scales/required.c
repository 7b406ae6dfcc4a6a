// A fired pass is required if the order, less that pass and those harder than the puzzle's hardest,
// does not finish the puzzle. So each puzzle is rated again for each such pass, many to a job.
#include "rating/job.h"
#include "scales/scales.h"

enum { RERUNS_AT_ONCE = JOB_PUZZLES };

typedef struct {
    int count;
    uint16_t origins[RERUNS_AT_ONCE];
    uint8_t left_out[RERUNS_AT_ONCE];
    pass_set skipped[RERUNS_AT_ONCE];
    gradoku_grid puzzles[RERUNS_AT_ONCE], solutions[RERUNS_AT_ONCE];
    gradoku_marks ruled_out[RERUNS_AT_ONCE];
    gk_rating ratings[RERUNS_AT_ONCE];
} rerun_list;

static gradoku_error rerun(rerun_list *reruns, const gk_fill *fill) {
    int64_t *required = fill->values[GRADOKU_COLUMN_REQUIRED];
    gk_puzzles puzzles = {reruns->puzzles, fill->puzzles.ruled_out ? reruns->ruled_out : NULL};
    gradoku_error error = gk_rate(
        fill->engine, &(gk_rate_job){fill->engine->every_puzzle, reruns->count, fill->order,
                                     puzzles, reruns->ratings, .known_solutions = reruns->solutions,
                                     .skipped = reruns->skipped});
    for (int i = 0; i < reruns->count; i++)
        if (reruns->ratings[i].grade == GRADOKU_BEYOND)
            required[reruns->origins[i]] |= (int64_t)only_pass(reruns->left_out[i]);
    reruns->count = 0;
    return error;
}

gradoku_error gk_fill_required(gk_fill *fill) {
    BORROW_MEMORY(rerun_list, reruns, fill->engine);
    int64_t *required = take_column(fill, GRADOKU_COLUMN_REQUIRED);
    const int64_t *hardest = fill->values[GRADOKU_COLUMN_HARDEST];
    const gradoku_grid *solutions = fill->values[GRADOKU_COLUMN_SOLUTION];
    gradoku_tallies *tallies = fill->values[GRADOKU_COLUMN_TALLIES];
    FOR_EACH_PUZZLE(puzzle, fill)
        required[puzzle] = 0;

    pass_set harder_than[GRADOKU_PASS_COUNT], harder = 0;
    for (int rank = RANK_SEARCH - 1; rank >= 0; rank--) {
        harder_than[gradoku_pass_at_rank(rank)] = harder;
        harder |= only_pass(gradoku_pass_at_rank(rank));
    }

    // Reruns without the same pass are listed together, as one that skips an easy pass costs its
    // whole batch some pruning.
    pass_set tried_later = 0;
    for (int step = fill->order->length - 1; step >= 0; step--) {
        gradoku_pass pass = fill->order->passes[step];
        FOR_EACH_PUZZLE(puzzle, fill) {
            if (tallies[puzzle][pass] == 0 || hardest[puzzle] == GRADOKU_SEARCH)
                continue;
            pass_set too_hard = harder_than[hardest[puzzle]];
            // The last pass allowed fired only where all the others were stuck, which settles it.
            if (!(tried_later & ~too_hard)) {
                required[puzzle] |= (int64_t)only_pass(pass);
                continue;
            }
            int next = reruns->count++;
            reruns->origins[next] = (uint16_t)puzzle;
            reruns->left_out[next] = (uint8_t)pass;
            reruns->skipped[next] = only_pass(pass) | too_hard;
            reruns->puzzles[next] = fill->puzzles.grids[puzzle];
            if (fill->puzzles.ruled_out)
                reruns->ruled_out[next] = fill->puzzles.ruled_out[puzzle];
            reruns->solutions[next] = solutions[puzzle];
            gradoku_error error = reruns->count == RERUNS_AT_ONCE ? rerun(reruns, fill) : 0;
            if (error)
                return error;
        }
        tried_later |= only_pass(pass);
    }
    return rerun(reruns, fill);
}
