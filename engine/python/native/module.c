// gradoku._native: its list of functions, and the library's tables of names.
#include "native/calls.h"
#include "native/result.h"
#include "tasks/changes.h"

static PyObject *call_parse_order(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *text, *bad_name = "";
    if (!PyArg_ParseTuple(arguments, "s", &text))
        return NULL;
    gradoku_order order;
    gradoku_error error = gradoku_order_parse(text, &order, &bad_name);
    if (!error)
        return PyBytes_FromStringAndSize((const char *)order.passes, order.length);
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(bad_name, ", \t\r\n"), bad_name);
    return PyErr_Format(PyExc_ValueError, "%s: '%s'", gradoku_error_message(error), name);
}

static PyObject *columns_object(void) {
    PyObject *list = PyList_New(0);
    for (int column = 0;
         column < GRADOKU_COLUMN_COUNT || python_table.own[column - GRADOKU_COLUMN_COUNT];
         column++) {
        const gradoku_column_info *info = column_field(&python_table, column).info;
        list = with_item(list, Py_BuildValue("ssNiNN", info->name, info->meaning,
                                             PyBool_FromLong(info->type == GRADOKU_TYPE_NUMBER),
                                             info->decimals, PyBool_FromLong(info->only_classic),
                                             PyBool_FromLong(info->only_grids)));
    }
    return list;
}

// The list of what `name_of` gives from 0, up to its first null.
#define LIST_NAMES(list, name_of)                                                                  \
    PyObject *list = PyList_New(0);                                                                \
    for (uint8_t value = 0; value < GRADOKU_PASS_COUNT && name_of(value); value++)                 \
    (list) = with_item(list, PyUnicode_InternFromString(name_of(value)))

static int add_tables(PyObject *module) {
    LIST_NAMES(passes, gradoku_pass_name);
    LIST_NAMES(grades, gradoku_grade_name);
    LIST_NAMES(orders, gradoku_order_name);
    LIST_NAMES(symmetries, gradoku_symmetry_name);
    LIST_NAMES(likenesses, likeness_name);
    PyObject *table =
        Py_BuildValue("{sNsNsNsNsNsNsssi}", "PASSES", passes, "GRADES", grades, "ORDERS", orders,
                      "SYMMETRIES", symmetries, "LIKENESSES", likenesses, "COLUMNS",
                      columns_object(), "VERSION", gradoku_version(), "ANY", GRADOKU_ANY);
    int status = table ? PyDict_Update(PyModule_GetDict(module), table) : -1;
    Py_XDECREF(table);
    return status || PyModule_AddIntMacro(module, UNCHANGED) ||
                   PyModule_AddIntMacro(module, DISGUISED) ||
                   PyModule_AddIntMacro(module, MINIMISED) ||
                   PyModule_AddIntMacro(module, WITH_CLUES) ||
                   PyModule_AddIntMacro(module, EASED) ||
                   PyModule_AddIntMacro(module, NEIGHBOURS) ||
                   PyModule_AddIntMacro(module, ALL_MINIMALS)
               ? -1
               : 0;
}

static PyMethodDef functions[] = {
    {"parse_order", call_parse_order, METH_VARARGS, NULL},
    {"fill", call_fill, METH_VARARGS, NULL},
    {"verify", call_verify, METH_VARARGS, NULL},
    {"explain", call_explain, METH_VARARGS, NULL},
    {"hint", call_hint, METH_VARARGS, NULL},
    {"read_levels", call_read_levels, METH_VARARGS, NULL},
    {"generate", call_generate, METH_VARARGS, NULL},
    {0},
};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "gradoku._native",
    .m_methods = functions,
    .m_slots = (PyModuleDef_Slot[]){{Py_mod_exec, add_tables}, {0}},
};

PyMODINIT_FUNC PyInit__native(void) {
    return PyModuleDef_Init(&definition);
}
