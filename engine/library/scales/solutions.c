// The status, the solution and the number of solutions, by search.
#include "scales/scales.h"
#include "search/search.h"

typedef struct {
    uint64_t found[JOB_PUZZLES];
} job_counts;

gradoku_error gk_fill_solutions(gk_fill *fill) {
    BORROW_MEMORY(job_counts, memory, fill->engine);
    int64_t *statuses = take_column(fill, GRADOKU_COLUMN_STATUS);
    int64_t *counts = take_column(fill, GRADOKU_COLUMN_SOLUTIONS);
    int64_t asked = counts ? fill->limits[GRADOKU_COLUMN_SOLUTIONS] : 0, limit = asked ? asked : 2;
    // It takes two solutions to tell the status, whatever the limit.
    gk_search_job job = {fill->which,
                         fill->count,
                         fill->puzzles,
                         .limit = limit < 2 ? 2 : (uint64_t)limit,
                         .found = memory->found,
                         .solutions = take_column(fill, GRADOKU_COLUMN_SOLUTION)};
    gradoku_error error = gk_search(fill->engine, &job);
    FOR_EACH_PUZZLE(puzzle, fill) {
        int64_t found = (int64_t)job.found[puzzle];
        if (statuses)
            statuses[puzzle] = gk_status_of(&fill->engine->geometry, &fill->puzzles.grids[puzzle],
                                            job.found[puzzle]);
        if (counts)
            counts[puzzle] = found < limit ? found : limit;
    }
    return error;
}
