// Rows into a dict of NumPy arrays. It goes by the types of columns, so a new one needs nothing
// here.
#ifndef GRADOKU_PYTHON_ARRAYS_H
#define GRADOKU_PYTHON_ARRAYS_H

#include "native/source.h"

#include "columns/rows.h"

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

#endif
