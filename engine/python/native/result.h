// What the calls that give the library's columns share: their query, and the arrays of the result.
// Rows go into those by the types of their columns, so a new one needs nothing here.
#pragma once

#include "filter/query.h"
#include "native/source.h"

// Its own columns are numbered after the library's.
extern const table_kind python_table;

enum { MOST_FIELDS = 100 }; // _table.py sees to that.

// It starts zeroed, and points into itself.
typedef struct {
    team call;
    schema table;
    query query;
    const uint8_t *fields;        // The column and the tallied pass of each.
    const char *where, *excluded; // The second is the canonical forms of `not_in`, end to end.
    Py_ssize_t fields_size, excluded_size;
    buffer error; // Why the call is wrong.

    PyObject *empty;           // NumPy's.
    PyObject *arrays;          // A list, with one for each field of each part of the result.
    void *values[MOST_FIELDS]; // Those of the latest part: int64_t for numbers, or else objects.
    atomic_bool has_gaps[MOST_FIELDS];
} result;

// "O&" converters, from a Plan and the Filters of _table.py.
int as_plan(PyObject *plan, void *made);
int as_filters(PyObject *filters, void *made);

// Runs the team's work, frees the rest, and returns the arrays. Null if it has raised an exception.
PyObject *result_of(result *self, void (*work)(void *result));

// --- The steps of that work, which runs without the GIL ---

// False if it has set `error`.
bool result_begin(result *self, const table_kind *kind);

void result_add_part(result *self, size_t length);

// Stores the kept rows in the latest part, from `place` on. `given` is where their origins are, or
// null. Many threads may do so at once.
void result_store(result *self, size_t place, const rows *block, const source *given);
