// Small steps in making Python objects. All need the GIL.
#pragma once

#include <Python.h>

#include "idioms.h"

#include <stdio.h>

// An "O&" converter from a contiguous NumPy array to its memory, or from None to null. NumPy never
// moves the memory of an array that is referred to, as an argument is throughout its call.
static inline int as_memory(PyObject *array, void *memory) {
    Py_buffer view = {0};
    if (array != Py_None && PyObject_GetBuffer(array, &view, PyBUF_SIMPLE) < 0)
        return false;
    *(void **)memory = view.buf;
    PyBuffer_Release(&view);
    return true;
}

// An "O&" converter from the bytes of an order's passes.
static inline int as_order(PyObject *passes, void *made) {
    gradoku_order *order = made;
    *order = (gradoku_order){.length = (uint8_t)PyBytes_Size(passes)};
    memcpy(order->passes, PyBytes_AsString(passes), order->length);
    return true;
}

// Hands a new object over to a place in an array of objects. False if it could not be made.
static inline bool store(PyObject **place, PyObject *object) {
    if (object) {
        Py_DECREF(*place);
        *place = object;
    }
    return object;
}

// Takes over both objects, and passes on a null, so that one check at the end finds it.
static inline PyObject *with_item(PyObject *list, PyObject *item) {
    if (list && (!item || PyList_Append(list, item) < 0))
        Py_CLEAR(list);
    Py_XDECREF(item);
    return list;
}

// None for an empty value.
static inline PyObject *grid_object(const gradoku_grid *grid) {
    return grid->cells[0] ? PyUnicode_FromStringAndSize(grid->cells, GRADOKU_CELLS)
                          : Py_NewRef(Py_None);
}
