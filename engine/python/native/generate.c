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
} generating;

static const table_kind generated_table = {.from_library = LIBRARY_COLUMNS,
                                           .own = {&puzzle_column, &variant_column}};

static void notice(void *context, const set_part *Py_UNUSED(part), const rows *block) {
    ((team *)context)->done += block->kept_count;
}

static void deliver(void *context, const rows *block) {
    if (block->kept_count > 0) {
        result_add_part(context, block->kept_count);
        result_store(context, 0, block, NULL);
    }
}

static void generate_all(void *context) {
    generating *job = context;
    team *call = &job->result.call;
    if (!result_begin(&job->result, &generated_table))
        return;
    const char *rarity = NULL;
    for (set_part *part = job->parts; part < job->parts + job->part_count; part++) {
        const char *remark;
        if (!fit_request(&part->request, &job->result.query, &remark, &job->result.error))
            return;
        rarity = remark && part->wanted > 0 ? remark : rarity;
    }
    if (rarity && isinf(job->seconds))
        team_warn(call, "%s, so this may run for very long", rarity);
    generate_parts(&(generation){&job->result.query, &call->crew, call->threads,
                                 clock_seconds() + job->seconds, job, team_should_stop, notice,
                                 deliver},
                   job->parts, job->part_count);
    if (call->done == 0)
        result_add_part(&job->result, 0);
}

PyObject *call_generate(PyObject *Py_UNUSED(module), PyObject *arguments) {
    generating job = {0};
    PyObject *mix;
    if (!PyArg_ParseTuple(arguments, "O&O&O&Od", as_team, &job.result.call, as_plan, &job.result,
                          as_filters, &job.result, &mix, &job.seconds))
        return NULL;
    for (; job.part_count < PyList_Size(mix); job.part_count++) {
        set_part *part = &job.parts[job.part_count];
        const void *request;
        if (!PyArg_ParseTuple(PyList_GetItem(mix, job.part_count), "O&K", as_memory, &request,
                              &part->wanted))
            return NULL;
        memcpy(&part->request, request, sizeof part->request);
    }
    return result_of(&job.result, generate_all);
}
