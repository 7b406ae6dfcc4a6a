// Explanations and hints: a string of JSON for each puzzle.
#include "native/calls.h"
#include "native/source.h"
#include "tasks/explanation_json.h"

typedef struct {
    team call;
    source puzzles;
    gradoku_order order;
    int is_hint, is_short, with_board;
    const gradoku_marks *ruled_out; // Or null.
    PyObject **records;
} explaining;

static gradoku_error write_explanation(buffer *json, const explaining *job,
                                       const gradoku_grid *grid, const fault *why,
                                       gradoku_engine *engine) {
    char detail[sizeof *why + 32];
    const gradoku_summary *summary =
        &(gradoku_summary){.detail = detail, .status = GRADOKU_MALFORMED};
    gradoku_explanation *explanation = NULL;
    if (is_empty_grid(grid)) {
        snprintf(detail, sizeof detail, "This is no puzzle: %s.", why->text);
    } else {
        check_library(
            gradoku_explain(engine, &job->order, grid, NULL, job->is_short, &explanation));
        summary = gradoku_explanation_summary(explanation);
    }
    explanation_json object =
        json_begin(json, (json_style){.boards = job->with_board}, job->call.variant, grid, summary);
    const gradoku_turn *turn;
    gradoku_error error = GRADOKU_SUCCESS;
    while (explanation && !(error = gradoku_next_turn(explanation, &turn)) && turn)
        json_add_turn(&object, turn);
    json_end(&object);
    gradoku_explanation_free(explanation);
    return error;
}

typedef struct {
    dealt_items items; // Just one.
    buffer json;
} block;

static bool explain_puzzle(void *context, void *data, worker *self) {
    explaining *job = context;
    gradoku_engine *engine = team_engine(&job->call, self);
    size_t row = ((block *)data)->items.begin;
    buffer *json = &((block *)data)->json;
    json->size = 0;
    gradoku_grid grid;
    fault why;
    read_grids(&job->puzzles, row, row + 1, &grid, &why);
    if (job->is_hint) {
        gradoku_step hint = {.status = GRADOKU_MALFORMED};
        if (!is_empty_grid(&grid))
            check_library(gradoku_next_step(engine, &job->order, &grid,
                                            job->ruled_out ? &job->ruled_out[row] : NULL, &hint));
        json_append_hint(json, job->call.variant, &grid, &hint);
    } else {
        check_library(write_explanation(json, job, &grid, &why, engine));
    }
    PyGILState_STATE before = PyGILState_Ensure();
    leave_gil(before, store(&job->records[row],
                            PyUnicode_FromStringAndSize(json->data, (Py_ssize_t)json->size)));
    return true;
}

static void release(void *data) {
    buffer_free(&((block *)data)->json);
}

PyObject *call_explain(PyObject *Py_UNUSED(module), PyObject *arguments) {
    explaining job;
    if (!PyArg_ParseTuple(arguments, "O&O&O&(pppO&)O&", as_team, &job.call, as_source, &job.puzzles,
                          as_order, &job.order, &job.is_hint, &job.is_short, &job.with_board,
                          as_memory, &job.ruled_out, as_memory, &job.records))
        return NULL;
    job.call.task =
        (block_task){job.puzzles.count,
                     1,
                     1,
                     {{[1].run = explain_puzzle}, .block_size = sizeof(block), release}};
    return team_run(&job.call, run_blocks) ? Py_NewRef(Py_None) : NULL;
}
