// Explanations and hints: a string of JSON for each puzzle.
#include "native/calls.h"
#include "native/source.h"
#include "tasks/explanation_json.h"

typedef struct {
    source puzzles;
    gradoku_order order;
    int is_hint, is_short, with_board;
    const gradoku_marks *ruled_out; // Or null.
    PyObject **records;
} explaining;

static gradoku_error write_explanation(buffer *json, team *call, const gradoku_grid *grid,
                                       gradoku_engine *engine) {
    const explaining *job = call->job;
    gradoku_explanation *explanation;
    check_library(gradoku_explain(engine, &job->order, grid, NULL, job->is_short, &explanation));
    explanation_json object =
        json_begin(json, (json_style){.boards = job->with_board}, call->variant, grid,
                   gradoku_explanation_summary(explanation));
    const gradoku_turn *turn;
    gradoku_error error;
    while (!(error = gradoku_next_turn(explanation, &turn)) && turn)
        json_add_turn(&object, turn);
    json_end(&object);
    gradoku_explanation_free(explanation);
    return error;
}

static void write_fault(buffer *json, gradoku_variant variant, const gradoku_grid *grid,
                        fault why) {
    char detail[sizeof why + 32];
    snprintf(detail, sizeof detail, "This is no puzzle: %s.", why.text);
    gradoku_summary summary = {.detail = detail, .status = GRADOKU_MALFORMED};
    explanation_json object = json_begin(json, (json_style){0}, variant, grid, &summary);
    json_end(&object);
}

static void explain_puzzle(team *call, void *block, size_t row, size_t end, worker *self) {
    const explaining *job = call->job;
    gradoku_engine *engine = team_engine(call, self);
    buffer *json = block;
    json->size = 0;
    gradoku_grid grid;
    fault why;
    read_grids(&job->puzzles, row, end, &grid, &why);
    if (job->is_hint) {
        gradoku_step hint = {.status = GRADOKU_MALFORMED};
        if (!is_empty_grid(&grid))
            check_library(gradoku_next_step(engine, &job->order, &grid,
                                            job->ruled_out ? &job->ruled_out[row] : NULL, &hint));
        json_append_hint(json, call->variant, &grid, &hint);
    } else if (is_empty_grid(&grid)) {
        write_fault(json, call->variant, &grid, why);
    } else {
        check_library(write_explanation(json, call, &grid, engine));
    }
    PyGILState_STATE before = PyGILState_Ensure();
    leave_gil(before, store(&job->records[row],
                            PyUnicode_FromStringAndSize(json->data, (Py_ssize_t)json->size)));
}

static void release(void *json) {
    buffer_free(json);
}

PyObject *call_explain(PyObject *Py_UNUSED(module), PyObject *arguments) {
    explaining job;
    team call;
    if (!PyArg_ParseTuple(arguments, "O&O&O&(pppO&)O&", as_team, &call, as_source, &job.puzzles,
                          as_order, &job.order, &job.is_hint, &job.is_short, &job.with_board,
                          as_memory, &job.ruled_out, as_memory, &job.records))
        return NULL;
    call.task = &(block_task){job.puzzles.count, 1, 1, {explain_puzzle}, sizeof(buffer), release};
    return team_run(&call, run_blocks, &job) ? Py_NewRef(Py_None) : NULL;
}
