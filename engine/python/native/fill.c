// Columns for the given puzzles, or for others that are made from them.
#include "native/calls.h"
#include "native/result.h"
#include "pipeline/pace.h"
#include "tasks/changes.h"

// Fewer puzzles than the first leave lanes idle. So many as the second have thousands of
// neighbours.
enum { FEWEST_IN_BLOCK = 1024, ORIGINS_OF_NEIGHBOURS = 16 };

typedef struct {
    result result;
    source puzzles;
    marks_source marks;
    change change;
    atomic_size_t unmet; // Puzzles for which it had no result.
} filling;

typedef struct {
    dealt_items items;
    gradoku_grid *puzzles;
    gradoku_marks *ruled_out;
    int64_t *origins;
    size_t count, capacity;
    rows rows;
} block;

static void make_room(block *made, size_t count) {
    if (count <= made->capacity)
        return;
    made->puzzles = grow_array(made->puzzles, &made->capacity, count, sizeof *made->puzzles);
    made->ruled_out = reallocate(made->ruled_out, made->capacity, sizeof *made->ruled_out);
    made->origins = reallocate(made->origins, made->capacity, sizeof *made->origins);
}

// The neighbours or minimal forms of some puzzles. One without exactly one solution stands in place
// of its own.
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

static gradoku_error add_minimals(neighbourhood *near, size_t origin, gradoku_engine *engine) {
    gradoku_minimals *search;
    gradoku_error error = gradoku_minimals_new(engine, &near->given[origin], &search);
    const gradoku_grid *found;
    size_t count;
    while (!error && !(error = gradoku_next_minimals(engine, search, &found, &count)) && found)
        for (size_t i = 0; i < count; i++)
            add_neighbour(near, origin, &found[i], NULL);
    gradoku_minimals_free(search);
    return error;
}

static void replace_by_many(const change *how, block *made, size_t first, gradoku_engine *engine) {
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
    if (how->kind == NEIGHBOURS)
        check_library(gradoku_neighbours(engine, sound, count, add_neighbour, &near));
    for (size_t i = 0; how->kind == ALL_MINIMALS && i < count; i++)
        check_library(add_minimals(&near, i, engine));
    add_bad_puzzles_before(&near, count);
}

static bool make_rows(void *context, void *data, worker *self) {
    filling *job = context;
    gradoku_engine *engine = team_engine(&job->result.call, self);
    block *made = data;
    size_t begin = made->items.begin, count = made->count = made->items.end - begin;
    make_room(made, count);
    read_grids(&job->puzzles, begin, begin + count, made->puzzles, NULL);
    if (job->marks.are_given)
        read_positions(&job->puzzles, &job->marks, job->result.call.variant, begin, begin + count,
                       made->puzzles, made->ruled_out, NULL);
    for (size_t row = 0; row < count; row++)
        made->origins[row] = (int64_t)((begin + row) / job->puzzles.copies + 1);
    if (makes_many(&job->change))
        replace_by_many(&job->change, made, begin, engine);
    // A change could fill a malformed grid with blanks, and empties one for which it has no result.
    scoped_buffer flags = {0};
    char *is_malformed = buffer_reserve(&flags, made->count);
    for (size_t row = 0; row < made->count; row++)
        is_malformed[row] = is_empty_grid(&made->puzzles[row]);
    check_library(change_in_place(&job->change, engine, begin, made->puzzles, made->count));

    rows_adopt(&made->rows, &job->result.query.plan, made->puzzles, made->count);
    made->rows.origins = made->origins;
    made->rows.ruled_out = job->marks.are_given ? made->ruled_out : NULL;
    for (size_t row = 0; row < made->count; row++) {
        if (is_malformed[row]) {
            made->puzzles[row] = (gradoku_grid){0};
            made->rows.has_malformed = true;
        } else if (is_empty_grid(&made->puzzles[row])) {
            rows_drop(&made->rows, row);
            job->unmet++;
        }
    }
    query_match(&job->result.query, &made->rows, self);
    return true;
}

static bool sift_rows(void *context, void *data, worker *Py_UNUSED(self)) {
    query_sift(&((result *)context)->query, &((block *)data)->rows, UINT64_MAX);
    return true;
}

// If the rows can be counted beforehand, the result is one part, which all threads fill at once.
static bool is_counted(const filling *job) {
    const result *wanted = &job->result;
    return !wanted->where && !wanted->excluded_size && !wanted->query.is_unique &&
           job->change.kind <= MINIMISED;
}

static bool fill_rows(void *context, void *data, worker *self) {
    filling *job = context;
    block *made = data;
    team_engine(&job->result.call, self);
    rows_fill(&made->rows, made->rows.plan->needed, self);
    if (is_counted(job))
        result_store(&job->result, made->items.begin, &made->rows, &job->puzzles);
    return true;
}

static bool add_part(void *context, void *data, worker *Py_UNUSED(self)) {
    filling *job = context;
    const rows *made = &((block *)data)->rows;
    result_add_part(&job->result, made->kept_count);
    result_store(&job->result, 0, made, &job->puzzles);
    return true;
}

static void release(void *data) {
    block *made = data;
    free(made->puzzles);
    free(made->ruled_out);
    free(made->origins);
    rows_free(&made->rows);
}

static void fill_all(void *context) {
    filling *job = context;
    if (!result_begin(&job->result, &python_table))
        return;
    size_t count = job->puzzles.count * job->puzzles.copies;
    if (is_counted(job) || count == 0)
        result_add_part(&job->result, count);
    pipeline_plan plan = {{[1] = {make_rows, false},
                           {job->result.query.is_unique ? sift_rows : NULL, true},
                           {fill_rows, false},
                           {is_counted(job) ? NULL : add_part, true}},
                          .block_size = sizeof(block),
                          release};
    job->result.call.task = makes_many(&job->change)
                                ? (block_task){count, 1, ORIGINS_OF_NEIGHBOURS, plan}
                                : (block_task){count, FEWEST_IN_BLOCK, LARGEST_BLOCK, plan};
    run_blocks(job);
    if (job->unmet > 0) {
        char count_text[24];
        *put_number(count_text, (int64_t)job->unmet, 0) = '\0';
        team_warn(&job->result.call,
                  "no such form was found for %s of the puzzles, which have no row", count_text);
    }
}

PyObject *call_fill(PyObject *Py_UNUSED(module), PyObject *arguments) {
    filling job = {0};
    result *wanted = &job.result;
    job.change.order = &wanted->table.order;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&(iKni)O&", as_team, &wanted->call, as_source,
                          &job.puzzles, as_plan, wanted, as_filters, wanted, &job.change.kind,
                          &job.change.seed, &job.puzzles.copies, &job.change.amount, as_marks,
                          &job.marks))
        return NULL;
    wanted->table.has_positions = job.marks.are_given;
    return result_of(wanted, fill_all);
}
