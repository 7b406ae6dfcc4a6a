// The simple calls of gradoku.h. Each passes its work on to gradoku_fill_batch.
#include "work/engine.h"

gradoku_error gradoku_fill(gradoku_engine *engine, const char *order, const gradoku_grid *puzzles,
                           const uint8_t *selected, size_t count, const gradoku_array *arrays,
                           size_t array_count) {
    gradoku_order passes;
    gradoku_error error = gradoku_order_parse(order ? order : "standard", &passes, NULL);
    gradoku_batch batch = {puzzles, count, selected, .order = &passes};
    return error ? error : gradoku_fill_batch(engine, &batch, arrays, array_count);
}

// One job's columns, on their way into the caller's structs.
typedef struct {
    int64_t numbers[GRADOKU_COLUMN_COUNT][JOB_PUZZLES];
    gradoku_tallies tallies[JOB_PUZZLES];
} job_columns;

// Zero where a puzzle has no value.
static int64_t number_in(const job_columns *job, gradoku_column column, size_t puzzle) {
    return job->numbers[column][puzzle] == GRADOKU_EMPTY ? 0 : job->numbers[column][puzzle];
}

#define BYTE_IN(column) ((uint8_t)number_in(job, GRADOKU_COLUMN_##column, puzzle))

typedef struct {
    column_set columns;
    int64_t limit;
    void (*gather)(const job_columns *job, size_t puzzle, void *result);
    size_t size; // Of a result.
} result_kind;

static gradoku_error fill_results(gradoku_engine *engine, gradoku_batch whole, result_kind kind,
                                  void *results, gradoku_grid *solutions) {
    if (!engine || (whole.count > 0 && (!whole.puzzles || !results)))
        return GRADOKU_ERROR_ARGUMENT;
    BORROW_MEMORY(job_columns, job, engine);
    gradoku_array arrays[GRADOKU_COLUMN_COUNT];
    size_t count = 0;
    FOR_EACH_BIT(column, kind.columns)
        arrays[count++] = (gradoku_array){column, false,
                                          column == GRADOKU_COLUMN_TALLIES ? (void *)job->tallies
                                                                           : job->numbers[column],
                                          kind.limit};
    // This checks the order and the columns, even if there is no puzzle.
    gradoku_error error =
        gradoku_fill_batch(engine, &(gradoku_batch){.order = whole.order}, arrays, count);
    for (size_t done = 0; done < whole.count && !error; done += JOB_PUZZLES) {
        gradoku_batch part = {whole.puzzles + done, (size_t)job_size(done, whole.count),
                              .order = whole.order};
        arrays[count] =
            (gradoku_array){GRADOKU_COLUMN_SOLUTION, .values = solutions ? solutions + done : NULL};
        error = gradoku_fill_batch(engine, &part, arrays, count + (solutions != NULL));
        for (size_t puzzle = 0; puzzle < part.count; puzzle++)
            kind.gather(job, puzzle, (char *)results + (done + puzzle) * kind.size);
    }
    return error;
}

static void gather_rating(const job_columns *job, size_t puzzle, void *result) {
    gradoku_rating *rating = result;
    *rating = (gradoku_rating){BYTE_IN(STATUS),
                               BYTE_IN(CLUES),
                               BYTE_IN(GRADE),
                               (int8_t)BYTE_IN(HARDEST),
                               (uint16_t)number_in(job, GRADOKU_COLUMN_ROUNDS, puzzle),
                               .left = BYTE_IN(LEFT)};
    memcpy(rating->tallies, job->tallies[puzzle], sizeof rating->tallies);
}

gradoku_error gradoku_rate(gradoku_engine *engine, const gradoku_order *order,
                           const gradoku_grid *puzzles, size_t count, gradoku_rating *ratings,
                           gradoku_grid *solutions) {
    result_kind kind = {ONLY_COLUMN(STATUS) | ONLY_COLUMN(CLUES) | ONLY_COLUMN(GRADE) |
                            ONLY_COLUMN(HARDEST) | ONLY_COLUMN(ROUNDS) | ONLY_COLUMN(LEFT) |
                            ONLY_COLUMN(TALLIES),
                        0, gather_rating, sizeof *ratings};
    return fill_results(engine, (gradoku_batch){puzzles, count, .order = order}, kind, ratings,
                        solutions);
}

static void gather_outcome(const job_columns *job, size_t puzzle, void *result) {
    *(gradoku_outcome *)result = (gradoku_outcome){
        (uint64_t)number_in(job, GRADOKU_COLUMN_SOLUTIONS, puzzle), .status = BYTE_IN(STATUS)};
}

gradoku_error gradoku_solve(gradoku_engine *engine, uint64_t limit, const gradoku_grid *puzzles,
                            size_t count, gradoku_outcome *outcomes, gradoku_grid *solutions) {
    if (limit == 0)
        return GRADOKU_ERROR_ARGUMENT;
    result_kind kind = {ONLY_COLUMN(STATUS) | ONLY_COLUMN(SOLUTIONS),
                        limit < INT64_MAX ? (int64_t)limit : INT64_MAX, gather_outcome,
                        sizeof *outcomes};
    return fill_results(engine, (gradoku_batch){puzzles, .count = count}, kind, outcomes,
                        solutions);
}

static void gather_se_rating(const job_columns *job, size_t puzzle, void *result) {
    *(gradoku_se_rating *)result =
        (gradoku_se_rating){BYTE_IN(STATUS), BYTE_IN(SE), .bound = BYTE_IN(SE_BOUND)};
}

gradoku_error gradoku_rate_se(gradoku_engine *engine, const gradoku_grid *puzzles, size_t count,
                              gradoku_se_rating *ratings) {
    result_kind kind = {ONLY_COLUMN(STATUS) | ONLY_COLUMN(SE) | ONLY_COLUMN(SE_BOUND), 0,
                        gather_se_rating, sizeof *ratings};
    return fill_results(engine, (gradoku_batch){puzzles, .count = count}, kind, ratings, NULL);
}
