// Sets of generated puzzles.
#include "native/calls.h"
#include "native/result.h"
#include "pipeline/pace.h"
#include "tasks/generation.h"

typedef struct {
    result result;
    set_part parts[GRADOKU_BEYOND + 1];
    int part_count;
    double seconds;
    PyObject *warn; // It is given the reason if the puzzles are very rare.
} generating;

static const table_kind generated_table = {.from_library = LIBRARY_COLUMNS,
                                           .own = {&puzzle_column, &variant_column}};

// From a Request of _generate.py.
static int as_request(PyObject *tuple, void *made) {
    gradoku_request *request = made;
    gradoku_range *clues = &request->clues, *rounds = &request->rounds;
    int hardest, minimal;
    unsigned long long seed;
    const char *pattern;
    PyObject *aims;
    if (!PyArg_ParseTuple(tuple, "Kibp(HH)(HH)sO", &seed, &hardest, &request->symmetry, &minimal,
                          &clues->least, &clues->most, &rounds->least, &rounds->most, &pattern,
                          &aims))
        return false;
    Py_ssize_t room = Py_ARRAY_LENGTH(request->aims), count = PyList_Size(aims);
    if (count > room) {
        PyErr_Format(PyExc_ValueError, "aims: expected at most %zd columns, not %zd", room, count);
        return false;
    }
    for (gradoku_aim *aim = request->aims; aim < request->aims + count; aim++)
        if (!PyArg_ParseTuple(PyList_GetItem(aims, aim - request->aims), "H(HH)", &aim->column,
                              &aim->range.least, &aim->range.most))
            return false;
    request->seed = seed;
    request->hardest = (int8_t)hardest;
    request->minimal = (uint8_t)minimal;
    for (int cell = 0; pattern[cell] && cell < GRADOKU_CELLS; cell++)
        request->pattern[cell / 8] |= (uint8_t)((pattern[cell] != '.') << cell % 8);
    return true;
}

static void prepare(void *context, rows *block, buffer *text, worker *self) {
    (void)context, (void)text;
    rows_fill(block, block->plan->needed, self);
}

static void notice(void *context, const set_part *part, const rows *block) {
    (void)part;
    ((team *)context)->done += block->kept_count;
}

static void deliver(void *context, const rows *block, span text) {
    (void)text;
    result_add(&((generating *)((team *)context)->job)->result, block, NULL);
}

static void generate_all(void *context) {
    team *call = context;
    generating *job = call->job;
    if (!result_begin(&job->result, &generated_table, call))
        return;
    const char *rarity = NULL;
    for (set_part *part = job->parts; part < job->parts + job->part_count; part++) {
        const char *remark;
        if (!fit_request(&part->request, &job->result.query, &remark, &job->result.error))
            return;
        rarity = remark && part->wanted > 0 ? remark : rarity;
    }
    if (rarity)
        team_tell(call, job->warn, rarity);
    generate_parts(&(generation){&job->result.query, &call->crew, call->threads,
                                 clock_seconds() + job->seconds, call, team_should_stop, prepare,
                                 notice, deliver},
                   job->parts, job->part_count);
}

PyObject *call_generate(PyObject *Py_UNUSED(module), PyObject *arguments) {
    generating job = {0};
    team call;
    gradoku_request request = gradoku_default_request();
    PyObject *mix;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&OdO", as_team, &call, as_plan, &job.result,
                          as_filters, &job.result, as_request, &request, &mix, &job.seconds,
                          &job.warn))
        return NULL;
    request.order = job.result.table.order;
    for (; job.part_count < PyList_Size(mix); job.part_count++) {
        int grade;
        unsigned long long wanted;
        if (!PyArg_ParseTuple(PyList_GetItem(mix, job.part_count), "iK", &grade, &wanted))
            return NULL;
        request.grade = (int8_t)grade;
        job.parts[job.part_count] = (set_part){request, .wanted = wanted};
    }
    return result_of(&job.result, &call, generate_all, &job);
}
