// Columns for the given puzzles, or for others that are made from them.
#include "native/calls.h"
#include "native/result.h"
#include "pipeline/pace.h"

// Fewer puzzles than the first leave lanes idle. So many as the second have thousands of
// neighbours.
enum { FEWEST_IN_BLOCK = 1024, ORIGINS_OF_NEIGHBOURS = 16 };

typedef struct {
    source puzzles;
    int change;
    unsigned long long seed;
    result result;
    array_set whole; // Used if the rows can be counted beforehand, and so be stored at once.
} filling;

typedef struct {
    gradoku_grid *puzzles;
    int64_t *origins;
    size_t count, capacity;
    rows rows;
} block;

static void make_room(block *made, size_t count) {
    if (count <= made->capacity)
        return;
    made->puzzles = grow_array(made->puzzles, &made->capacity, count, sizeof *made->puzzles);
    made->origins = reallocate(made->origins, made->capacity, sizeof *made->origins);
}

// The neighbours of some puzzles. One without exactly one solution stands in place of its own.
typedef struct {
    block *made;
    size_t first, settled;
    gradoku_grid given[ORIGINS_OF_NEIGHBOURS];
    int64_t statuses[ORIGINS_OF_NEIGHBOURS];
} neighbourhood;

static void add_row(neighbourhood *near, size_t origin, const gradoku_grid *puzzle) {
    block *made = near->made;
    make_room(made, made->count + 1);
    made->puzzles[made->count] = *puzzle;
    made->origins[made->count++] = (int64_t)(near->first + origin + 1);
}

static void add_bad_puzzles_before(neighbourhood *near, size_t origin) {
    for (; near->settled < origin; near->settled++)
        if (near->statuses[near->settled] != GRADOKU_OK)
            add_row(near, near->settled, &near->given[near->settled]);
}

static void add_neighbour(void *context, size_t origin, const gradoku_grid *puzzle,
                          const gradoku_grid *solution) {
    (void)solution;
    add_bad_puzzles_before(context, origin);
    add_row(context, origin, puzzle);
}

static void replace_by_neighbours(block *made, size_t first, gradoku_engine *engine) {
    neighbourhood near = {made, .first = first};
    gradoku_grid sound[ORIGINS_OF_NEIGHBOURS] = {0}; // An empty grid has no neighbours.
    size_t count = made->count;
    memcpy(near.given, made->puzzles, count * sizeof *near.given);
    gradoku_array statuses = {GRADOKU_COLUMN_STATUS, .values = near.statuses};
    check_library(
        gradoku_fill_batch(engine, &(gradoku_batch){near.given, .count = count}, &statuses, 1));
    for (size_t i = 0; i < count; i++)
        if (near.statuses[i] == GRADOKU_OK)
            sound[i] = near.given[i];
    made->count = 0;
    check_library(gradoku_neighbours(engine, sound, count, add_neighbour, &near));
    add_bad_puzzles_before(&near, count);
}

static void make_rows(team *call, void *data, size_t begin, size_t end, worker *self) {
    filling *job = call->job;
    gradoku_engine *engine = team_engine(call, self);
    block *made = data;
    size_t count = made->count = end - begin;
    make_room(made, count);
    read_grids(&job->puzzles, begin, end, made->puzzles, NULL);
    for (size_t row = 0; row < count; row++)
        made->origins[row] = (int64_t)((begin + row) / job->puzzles.copies + 1);
    if (job->change == MINIMISED)
        check_library(
            gradoku_minimise(engine, job->seed, begin, made->puzzles, count, made->puzzles, NULL));
    if (job->change == NEIGHBOURS)
        replace_by_neighbours(made, begin, engine);
    // A disguise would turn a malformed puzzle into an empty grid.
    for (size_t row = 0; job->change == DISGUISED && row < count; row++)
        if (!is_empty_grid(&made->puzzles[row]))
            gradoku_disguise(engine, job->seed, begin + row, &made->puzzles[row], 1,
                             &made->puzzles[row]);

    rows_adopt(&made->rows, &job->result.query.plan, made->puzzles, made->count);
    made->rows.origins = made->origins;
    for (size_t row = 0; row < made->count; row++)
        made->rows.has_malformed |= is_empty_grid(&made->puzzles[row]);
    query_match(&job->result.query, &made->rows, self);
}

static void sift_rows(team *call, void *data, size_t begin, size_t end, worker *self) {
    (void)begin, (void)end, (void)self;
    query_sift(&((filling *)call->job)->result.query, &((block *)data)->rows);
}

static void fill_rows(team *call, void *data, size_t begin, size_t end, worker *self) {
    (void)end;
    filling *job = call->job;
    rows *made = &((block *)data)->rows;
    team_engine(call, self);
    rows_fill(made, made->plan->needed, self);
    if (job->whole.dict)
        arrays_store(&job->whole, begin, made, &job->puzzles);
}

static void add_rows(team *call, void *data, size_t begin, size_t end, worker *self) {
    (void)begin, (void)end, (void)self;
    filling *job = call->job;
    result_add(&job->result, &((block *)data)->rows, &job->puzzles);
}

static void release(void *data) {
    block *made = data;
    free(made->puzzles);
    free(made->origins);
    rows_free(&made->rows);
}

static void fill_all(void *context) {
    team *call = context;
    filling *job = call->job;
    bool finds_neighbours = job->change == NEIGHBOURS;
    block_task task = {job->puzzles.count * job->puzzles.copies,
                       finds_neighbours ? 1 : FEWEST_IN_BLOCK,
                       finds_neighbours ? ORIGINS_OF_NEIGHBOURS : LARGEST_BLOCK,
                       {make_rows, job->result.query.is_unique ? sift_rows : NULL, fill_rows,
                        job->whole.dict ? NULL : add_rows},
                       sizeof(block),
                       release};
    call->task = &task;
    if (result_begin(&job->result, &python_table, call))
        run_blocks(call);
}

PyObject *call_fill(PyObject *Py_UNUSED(module), PyObject *arguments) {
    filling job = {0};
    result *wanted = &job.result;
    team call;
    Py_ssize_t copies;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&(iKn)", as_team, &call, as_source, &job.puzzles,
                          as_plan, wanted, as_filters, wanted, &job.change, &job.seed, &copies))
        return NULL;
    job.puzzles.copies = (size_t)copies;
    bool is_counted = !wanted->where && !wanted->excluded_size && !wanted->query.is_unique &&
                      job.change != NEIGHBOURS;
    if (is_counted &&
        !arrays_new(&job.whole, &wanted->outputs, job.puzzles.count * job.puzzles.copies))
        return NULL;
    PyObject *parts = result_of(wanted, &call, fill_all, &job);
    if (parts && is_counted)
        return with_item(parts, arrays_finish(&job.whole));
    Py_XDECREF(job.whole.dict);
    return parts;
}
