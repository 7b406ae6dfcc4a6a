#include "native/result.h"

const table_kind python_table = {.from_library = LIBRARY_COLUMNS,
                                 .own = {&puzzle_column, &variant_column, &origin_column}};

int as_plan(PyObject *plan, void *made) {
    result *self = made;
    PyObject *outputs;
    long long se_limit, count_limit;
    if (!PyArg_ParseTuple(plan, "O&OOLL", as_order, &self->table.order, &outputs,
                          &self->outputs.empty, &se_limit, &count_limit))
        return false;
    self->table.limits[GRADOKU_COLUMN_SE] = se_limit;
    self->table.limits[GRADOKU_COLUMN_SOLUTIONS] = count_limit;
    for (int i = 0; i < PyTuple_Size(outputs); i++, self->outputs.count++) {
        int column, pass;
        if (!PyArg_ParseTuple(PyTuple_GetItem(outputs, i), "OiiO", &self->outputs.at[i].name,
                              &column, &pass, &self->outputs.at[i].dtype))
            return false;
        self->outputs.at[i].field = column == GRADOKU_COLUMN_TALLIES
                                        ? tally_field(pass)
                                        : column_field(&python_table, column);
    }
    return true;
}

int as_filters(PyObject *filters, void *made) {
    result *self = made;
    int is_unique;
    bool is_read = PyArg_ParseTuple(filters, "zy#p", &self->where, &self->excluded,
                                    &self->excluded_size, &is_unique);
    self->query.is_unique = is_read && is_unique;
    return is_read;
}

bool result_begin(result *self, const table_kind *kind, team *call) {
    self->table.kind = kind;
    self->table.variant = call->variant;
    self->table.names = (option_names){"count", "diagonal=True", .full_order = "order='full'"};
    self->query.plan = (fill_plan){&self->table, .engines = call->engines};
    column_set needed = 0;
    for (int i = 0; i < self->outputs.count; i++) {
        list_field(&self->table.fields, self->outputs.at[i].field);
        needed |= columns_of_field(&self->outputs.at[i].field);
    }
    list_filter *excluded = &self->query.lists[LIST_NOT_IN];
    excluded->is_used = self->excluded_size > 0;
    for (Py_ssize_t at = 0; at < self->excluded_size; at += GRADOKU_CELLS)
        listed_add(&excluded->puzzles, (const gradoku_grid *)(self->excluded + at));

    if (self->where) {
        buffer_printf(&self->error, "where: ");
        self->query.condition = where_parse(self->where, &self->error);
        if (!self->query.condition ||
            !where_bind(self->query.condition, &self->table, &self->error))
            return false;
        self->error.size = 0;
    }
    query_need(&self->query, needed);
    return true;
}

void result_add(result *self, const rows *block, const source *given) {
    if (block->kept_count == 0)
        return;
    array_set arrays;
    PyGILState_STATE before = PyGILState_Ensure();
    leave_gil(before, arrays_new(&arrays, &self->outputs, block->kept_count));
    arrays_store(&arrays, 0, block, given);
    before = PyGILState_Ensure();
    self->parts = with_item(self->parts, arrays_finish(&arrays));
    leave_gil(before, self->parts);
}

static bool warn_of_absent_pass(const where *condition) {
    return !condition || condition->absent_pass == GRADOKU_NONE ||
           PyErr_WarnFormat(PyExc_RuntimeWarning, 3,
                            "where names %s, which the order lacks; order='full' has it",
                            gradoku_pass_name(condition->absent_pass)) == 0;
}

PyObject *result_of(result *self, team *call, void (*work)(void *team), void *job) {
    self->parts = PyList_New(0);
    bool is_done = self->parts && team_run(call, work, job);
    if (is_done && self->error.size > 0)
        PyErr_Format(PyExc_ValueError, "%s", self->error.data);
    if (!is_done || self->error.size > 0 || !warn_of_absent_pass(self->query.condition))
        Py_CLEAR(self->parts);
    query_free(&self->query);
    free(self->table.fields.at);
    buffer_free(&self->error);
    return self->parts;
}
