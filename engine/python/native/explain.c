// Explanations and hints: a string of JSON for each puzzle.
#include "native/calls.h"
#include "native/source.h"
#include "tasks/records.h"

typedef struct explaining {
    team call;
    source puzzles;
    gradoku_order order;
    marks_source marks; // A position's, or for a hint the player's.
    PyObject **records;
    void (*write)(buffer *json, const struct explaining *job, size_t row, gradoku_engine *engine);

    int is_short, with_board;
    source grids;
    const gradoku_marks *ruled_out; // Or null.
} explaining;

static void write_explanation(buffer *json, const explaining *job, size_t row,
                              gradoku_engine *engine) {
    gradoku_grid grid;
    gradoku_marks ruled_out;
    refusal why;
    json_subject subject = {job->call.variant, &grid, job->marks.are_given ? &ruled_out : NULL};
    read_grids(&job->puzzles, row, row + 1, &grid, &why);
    if (job->marks.are_given)
        read_positions(&job->puzzles, &job->marks, subject.variant, row, row + 1, &grid, &ruled_out,
                       &why);
    append_explanation(json, engine, &job->order, subject, (json_style){.boards = job->with_board},
                       job->is_short, &why);
}

static void write_hint(buffer *json, const explaining *job, size_t row, gradoku_engine *engine) {
    gradoku_grid puzzle, grid;
    gradoku_marks notes;
    refusal why;
    read_grids(&job->puzzles, row, row + 1, &puzzle, &why);
    if (!is_empty_grid(&puzzle))
        read_grids(&job->grids, row, row + 1, &grid, &why);
    if (is_empty_grid(&puzzle) || is_empty_grid(&grid) ||
        !read_notes(&job->marks, row, &notes, &why))
        grid = (gradoku_grid){0};
    gradoku_game game = {&puzzle, &grid, &notes,
                         .ruled_out = job->ruled_out ? &job->ruled_out[row] : NULL};
    append_hint(json, engine, &job->order, job->call.variant, &game, &why);
}

typedef struct {
    dealt_items items; // Just one.
    buffer json;
} block;

static bool make_record(void *context, void *data, worker *self) {
    explaining *job = context;
    size_t row = ((block *)data)->items.begin;
    buffer *json = &((block *)data)->json;
    json->size = 0;
    job->write(json, job, row, team_engine(&job->call, self));
    PyGILState_STATE before = PyGILState_Ensure();
    leave_gil(before, store(&job->records[row],
                            PyUnicode_FromStringAndSize(json->data, (Py_ssize_t)json->size)));
    return true;
}

static void release(void *data) {
    buffer_free(&((block *)data)->json);
}

static PyObject *make_records(explaining *job) {
    job->call.task = (block_task){
        job->puzzles.count, 1, 1, {{[1].run = make_record}, .block_size = sizeof(block), release}};
    return team_run(&job->call, run_blocks) ? Py_NewRef(Py_None) : NULL;
}

#define COMMON_ARGUMENTS(job)                                                                      \
    as_team, &(job).call, as_source, &(job).puzzles, as_order, &(job).order, as_marks,             \
        &(job).marks, as_memory, &(job).records

PyObject *call_explain(PyObject *Py_UNUSED(module), PyObject *arguments) {
    explaining job = {.write = write_explanation};
    return PyArg_ParseTuple(arguments, "O&O&O&O&O&pp", COMMON_ARGUMENTS(job), &job.is_short,
                            &job.with_board)
               ? make_records(&job)
               : NULL;
}

PyObject *call_hint(PyObject *Py_UNUSED(module), PyObject *arguments) {
    explaining job = {.write = write_hint};
    return PyArg_ParseTuple(arguments, "O&O&O&O&O&O&O&", COMMON_ARGUMENTS(job), as_source,
                            &job.grids, as_memory, &job.ruled_out)
               ? make_records(&job)
               : NULL;
}
