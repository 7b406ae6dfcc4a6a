// gradoku_verify, with the detail of each verdict.
#include "native/calls.h"
#include "native/source.h"
#include "tasks/credit.h"
#include "tasks/records.h"

// A block lies on the stack.
enum { BLOCK = 256 };

typedef struct {
    team call;
    source grids, puzzles;
    bool has_puzzles;
    PyObject **puzzle, **grid, **verdict, **detail;
    int64_t (*credits)[CREDITS]; // Null unless they are wanted.
} verifying;

typedef struct {
    gradoku_grid grids[BLOCK], puzzles[BLOCK];
    refusal faults[BLOCK];
    judgement results[BLOCK];
} block;

static void give_credit(const block *rows, size_t count, gradoku_engine *engine,
                        int64_t (*credits)[CREDITS]) {
    gradoku_grid solutions[BLOCK] = {0};
    uint8_t is_sound[BLOCK];
    for (size_t i = 0; i < count; i++)
        is_sound[i] = rows->results[i].verdict != GRADOKU_VERDICT_MALFORMED;
    check_library(gradoku_fill(engine, NULL, rows->puzzles, is_sound, count,
                               &(gradoku_array){GRADOKU_COLUMN_SOLUTION, .values = solutions}, 1));
    for (size_t i = 0; i < count; i++)
        for (int kind = 0; kind < CREDITS; kind++)
            credits[i][kind] = credit_of(kind, &rows->puzzles[i], &solutions[i], &rows->grids[i]);
}

static bool verify_block(void *context, void *items, worker *self) {
    verifying *job = context;
    size_t begin = ((dealt_items *)items)->begin, end = ((dealt_items *)items)->end;
    gradoku_engine *engine = team_engine(&job->call, self);
    block rows;
    if (job->has_puzzles)
        read_grids(&job->puzzles, begin, end, rows.puzzles, rows.faults);
    read_grids(&job->grids, begin, end, rows.grids, rows.faults);
    for (size_t i = 0; i < end - begin; i++)
        judge_grid(&rows.results[i], engine, job->has_puzzles ? &rows.puzzles[i] : NULL,
                   &rows.grids[i], &rows.faults[i]);
    if (job->credits)
        give_credit(&rows, end - begin, engine, job->credits + begin);

    PyGILState_STATE before = PyGILState_Ensure();
    bool all_made = true;
    for (size_t i = 0, row = begin; row < end && all_made; i++, row++)
        all_made =
            store(&job->verdict[row],
                  PyUnicode_InternFromString(gradoku_verdict_name(rows.results[i].verdict))) &&
            store(&job->detail[row], PyUnicode_FromString(rows.results[i].detail)) &&
            store(&job->grid[row], puzzle_object(&job->grids, row, &rows.grids[i])) &&
            (!job->has_puzzles ||
             store(&job->puzzle[row], puzzle_object(&job->puzzles, row, &rows.puzzles[i])));
    leave_gil(before, all_made);
    return true;
}

PyObject *call_verify(PyObject *Py_UNUSED(module), PyObject *arguments) {
    verifying job;
    PyObject *puzzles;
    if (!PyArg_ParseTuple(arguments, "O&O&OO&O&O&O&O&", as_team, &job.call, as_source, &job.grids,
                          &puzzles, as_memory, &job.credits, as_memory, &job.puzzle, as_memory,
                          &job.grid, as_memory, &job.verdict, as_memory, &job.detail))
        return NULL;
    job.has_puzzles = puzzles != Py_None;
    if (job.has_puzzles && !as_source(puzzles, &job.puzzles))
        return NULL;
    job.grids.inside = LIKE_FULL;
    job.puzzles.inside = LIKE_PUZZLE;
    job.call.task = (block_task){job.grids.count,
                                 BLOCK,
                                 BLOCK,
                                 {{[1].run = verify_block}, .block_size = sizeof(dealt_items)}};
    return team_run(&job.call, run_blocks) ? Py_NewRef(Py_None) : NULL;
}
