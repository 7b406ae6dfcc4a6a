// The larger functions of gradoku._native. _native.pyi says what each takes. They trust the package
// to have checked the arguments, and to have made the arrays to fit.
#pragma once

#include "native/objects.h"

PyObject *call_fill(PyObject *module, PyObject *arguments);
PyObject *call_read_levels(PyObject *module, PyObject *arguments);
PyObject *call_generate(PyObject *module, PyObject *arguments);
PyObject *call_verify(PyObject *module, PyObject *arguments);
PyObject *call_explain(PyObject *module, PyObject *arguments);
PyObject *call_hint(PyObject *module, PyObject *arguments);
