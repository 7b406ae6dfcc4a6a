// Sets of generated puzzles.
#include "native/calls.h"
#include "native/result.h"
#include "pipeline/pace.h"
#include "tasks/generation.h"

typedef struct {
    result result;
    gradoku_request request;
    level_list levels;
    double seconds;
} generating;

// In place of `origin`, since a generated puzzle comes from no other.
static void *level_places(rows *block, void *room, worker *Py_UNUSED(self)) {
    for (size_t row = 0; row < block->count; row++)
        ((int64_t *)room)[row] = (int64_t)((const set_level *)block->source)->place;
    return room;
}

static const table_kind generated_table = {
    .from_library = LIBRARY_COLUMNS,
    .own = {&puzzle_column, &variant_column,
            &(const own_column){{"place", .size = sizeof(int64_t)}, .values = level_places}}};

static void notice(void *context, const set_level *Py_UNUSED(level), const rows *block) {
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
    const char *rarity;
    if (!fit_levels(&job->levels, job->request, &job->result.query, &rarity, &job->result.error))
        return;
    if (rarity && isinf(job->seconds))
        team_warn(call, "%s, so this may run for very long", rarity);
    generate_levels(&(generation){&job->result.query, &call->crew, call->threads,
                                  clock_seconds() + job->seconds, job, team_should_stop, notice,
                                  deliver},
                    &job->levels);
    if (call->done == 0)
        result_add_part(&job->result, 0);
}

static bool take_level(level_list *levels, PyObject *item) {
    const char *name, *filter;
    unsigned long long wanted;
    scoped_buffer error = {0};
    if (!PyArg_ParseTuple(item, "zzK", &name, &filter, &wanted))
        return false;
    if (!name)
        *LIST_ADD(*levels) = (set_level){.wanted = wanted};
    else if (!add_level(levels, span_of(name), span_of(filter), wanted, &error))
        PyErr_Format(PyExc_ValueError, "the level %s: %s", name, buffer_string(&error));
    return error.size == 0;
}

PyObject *call_generate(PyObject *Py_UNUSED(module), PyObject *arguments) {
    generating job = {0};
    PyObject *levels;
    const void *request;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&Od", as_team, &job.result.call, as_plan, &job.result,
                          as_filters, &job.result, as_memory, &request, &levels, &job.seconds))
        return NULL;
    memcpy(&job.request, request, sizeof job.request);
    bool is_sound = true;
    for (Py_ssize_t i = 0; is_sound && i < PyList_Size(levels); i++)
        is_sound = take_level(&job.levels, PyList_GetItem(levels, i));
    PyObject *arrays = is_sound ? result_of(&job.result, generate_all) : NULL;
    levels_free(&job.levels);
    return arrays;
}

PyObject *call_read_levels(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *origin, *text;
    if (!PyArg_ParseTuple(arguments, "sz", &origin, &text))
        return NULL;
    if (!text && !(text = level_set_text(origin)))
        return Py_NewRef(Py_None);
    level_list levels = {0};
    scoped_buffer error = {0};
    PyObject *list = add_levels(&levels, span_of(text), origin, 0, &error)
                         ? PyList_New(0)
                         : PyErr_Format(PyExc_ValueError, "levels: %s", buffer_string(&error));
    for (size_t i = 0; list && i < levels.count; i++)
        list = with_item(list, Py_BuildValue("ss", levels.at[i].name, levels.at[i].filter));
    levels_free(&levels);
    return list;
}
