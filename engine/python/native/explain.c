// Explanations and hints: a string of JSON for each puzzle.
#include "native/calls.h"
#include "native/source.h"
#include "tasks/explanation_json.h"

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

typedef struct {
    char text[sizeof(refusal) + 32];
} sentence;

static sentence no_puzzle(const refusal *why) {
    sentence made;
    snprintf(made.text, sizeof made.text, "This is no puzzle: %s.", why->text);
    return made;
}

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
    sentence detail;
    const gradoku_summary *summary =
        &(gradoku_summary){.detail = detail.text, .status = GRADOKU_MALFORMED};
    gradoku_explanation *explanation = NULL;
    if (is_empty_grid(&grid)) {
        detail = no_puzzle(&why);
    } else {
        check_library(gradoku_explain(engine, &job->order, &grid, subject.ruled_out, job->is_short,
                                      &explanation));
        summary = gradoku_explanation_summary(explanation);
    }
    explanation_json object =
        json_begin(json, (json_style){.boards = job->with_board}, subject, summary);
    const gradoku_turn *turn;
    gradoku_error error = GRADOKU_SUCCESS;
    while (explanation && !(error = gradoku_next_turn(explanation, &turn)) && turn)
        json_add_turn(&object, turn);
    json_end(&object);
    gradoku_explanation_free(explanation);
    check_library(error);
}

static void write_hint(buffer *json, const explaining *job, size_t row, gradoku_engine *engine) {
    gradoku_grid puzzle, grid;
    gradoku_marks notes;
    refusal why;
    read_grids(&job->puzzles, row, row + 1, &puzzle, &why);
    if (!is_empty_grid(&puzzle))
        read_grids(&job->grids, row, row + 1, &grid, &why);
    gradoku_advice *hint = NULL;
    sentence detail;
    const gradoku_advice malformed = {detail.text, .kind = GRADOKU_HINT_STUCK, GRADOKU_MALFORMED};
    gradoku_game game = {&puzzle, &grid, &notes,
                         .ruled_out = job->ruled_out ? &job->ruled_out[row] : NULL};
    if (is_empty_grid(&puzzle) || is_empty_grid(&grid) ||
        !read_notes(&job->marks, row, &notes, &why))
        detail = no_puzzle(&why);
    else
        check_library(gradoku_hint(engine, &job->order, &game, &hint));
    json_open(json, (json_subject){job->call.variant, &puzzle, NULL},
              (hint ? hint : &malformed)->status);
    json_add_hint(json, hint ? hint : &malformed);
    buffer_put(json, '}');
    gradoku_advice_free(hint);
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
