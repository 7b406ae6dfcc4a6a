// What the calls that give the library's columns share: their query, and the list of tables that
// make up the result.
#pragma once

#include "filter/query.h"
#include "native/source.h"

// Its own columns are numbered after the library's.
extern const table_kind python_table;

// Rows go into a dict of NumPy arrays by the types of their columns, so a new one needs nothing
// here.
enum { MOST_OUTPUTS = COLUMN_SLOTS + GRADOKU_MAX_PASSES };

// The columns of a result. The objects are borrowed.
typedef struct {
    PyObject *empty; // NumPy's.
    int count;
    struct {
        PyObject *name, *dtype;
        table_field field;
    } at[MOST_OUTPUTS];
} output_list;

typedef struct {
    const output_list *outputs;
    size_t length;
    PyObject *dict;
    void *values[MOST_OUTPUTS]; // Of int64_t for numbers and tallies, and otherwise of objects.
    atomic_bool has_gaps[MOST_OUTPUTS];
} array_set;

// It needs the GIL. False if memory ran out.
bool arrays_new(array_set *arrays, const output_list *outputs, size_t length);

// Stores the kept rows, from `place` on. `given` is where their origins are, or null. Call it
// without the GIL, on any thread.
void arrays_store(array_set *arrays, size_t place, const rows *block, const source *given);

// Hands over the dict, or null. It needs the GIL.
PyObject *arrays_finish(array_set *arrays);

// It starts zeroed, and points into itself.
typedef struct {
    schema table;
    query query;
    output_list outputs;
    const char *where, *excluded; // The second is the canonical forms of `not_in`, end to end.
    Py_ssize_t excluded_size;
    buffer error; // Why the call is wrong.
    PyObject *parts;
} result;

// "O&" converters, from a Plan and then the Filters of _table.py.
int as_plan(PyObject *plan, void *made);
int as_filters(PyObject *filters, void *made);

// The first step of the team's work. False if it has set `error`.
bool result_begin(result *self, const table_kind *kind, team *call);

// Adds a table of the kept rows. Call it without the GIL, for one block at a time.
void result_add(result *self, const rows *block, const source *given);

// Runs the work, frees the rest, and returns the list of tables. Null if it has raised an
// exception.
PyObject *result_of(result *self, team *call, void (*work)(void *team), void *job);
