// What the calls that give the library's columns share: their query, and the list of tables that
// make up the result.
#ifndef GRADOKU_PYTHON_RESULT_H
#define GRADOKU_PYTHON_RESULT_H

#include "native/arrays.h"

#include "filter/query.h"

// Its own columns are numbered after the library's.
extern const table_kind python_table;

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

#endif
