#include "native/result.h"

#include <math.h>

const table_kind python_table = {.from_library = LIBRARY_COLUMNS,
                                 .own = {&puzzle_column, &variant_column, &origin_column}};

enum { MOST_NAMES = GRADOKU_SEARCH + 1 - GRADOKU_EMPTY, ROWS_IN_CACHE = 128 };

static bool is_numeric(const gradoku_column_info *info) {
    return info->type == GRADOKU_TYPE_NUMBER || info->type == GRADOKU_TYPE_TALLIES;
}

bool arrays_new(array_set *arrays, const output_list *outputs, size_t length) {
    *arrays = (array_set){outputs, length, .dict = PyDict_New()};
    for (int i = 0; arrays->dict && i < outputs->count; i++) {
        PyObject *array =
            PyObject_CallFunction(outputs->empty, "nO", (Py_ssize_t)length, outputs->at[i].dtype);
        if (!array || !as_memory(array, &arrays->values[i]) ||
            PyDict_SetItem(arrays->dict, outputs->at[i].name, array) < 0)
            Py_CLEAR(arrays->dict);
        Py_XDECREF(array);
    }
    return arrays->dict;
}

// A few rows at a time, since each tally is a column of its own here, and the rows have them side
// by side.
static void store_numbers(array_set *arrays, size_t place, const rows *block) {
    for (size_t row = 0; row < block->count;) {
        size_t kept[ROWS_IN_CACHE], count = 0;
        for (; row < block->count && count < ROWS_IN_CACHE; row++) {
            kept[count] = row;
            count += block->kept[row];
        }
        for (int i = 0; i < arrays->outputs->count; i++) {
            const table_field field = arrays->outputs->at[i].field;
            int64_t *restrict numbers = (int64_t *)arrays->values[i] + place, all_bits = 0;
            for (size_t k = 0; is_numeric(field.info) && k < count; k++)
                all_bits |= numbers[k] = row_number(block, kept[k], &field);
            if (all_bits < 0) // Only an empty value is negative.
                arrays->has_gaps[i] = true;
        }
        place += count;
    }
}

static PyObject *words_object(const rows *block, size_t row, const table_field *field) {
    if (row_value(block, row, field->column) == GRADOKU_EMPTY)
        return Py_NewRef(Py_None);
    char scratch[WIDEST_VALUE];
    span text = row_text(block, row, field, scratch);
    PyObject *words = PyUnicode_FromStringAndSize(text.data, (Py_ssize_t)text.size);
    if (words) // They recur, and so take their memory only once.
        PyUnicode_InternInPlace(&words);
    return words;
}

static bool store_objects(PyObject **objects, const table_field *field, const rows *block,
                          const source *given) {
    PyObject *made[MOST_NAMES] = {0}; // By value, from GRADOKU_EMPTY.
    FOR_EACH_KEPT_ROW(row, block) {
        PyObject *object;
        if (given && field->own == &puzzle_column) {
            object = puzzle_object(given, (size_t)block->origins[row] - 1, &block->puzzles[row]);
        } else if (field->info->type == GRADOKU_TYPE_GRID) {
            object = grid_object(row_grid(block, row, field->column));
        } else if (has_names(field->info)) {
            PyObject **same = &made[row_value(block, row, field->column) - GRADOKU_EMPTY];
            object = *same = *same ? Py_NewRef(*same) : words_object(block, row, field);
        } else {
            object = words_object(block, row, field);
        }
        if (!store(objects++, object))
            return false;
    }
    return true;
}

void arrays_store(array_set *arrays, size_t place, const rows *block, const source *given) {
    store_numbers(arrays, place, block);
    PyGILState_STATE before = PyGILState_Ensure();
    bool all_made = true;
    for (int i = 0; i < arrays->outputs->count && all_made; i++) {
        const table_field *field = &arrays->outputs->at[i].field;
        all_made = is_numeric(field->info) ||
                   store_objects((PyObject **)arrays->values[i] + place, field, block, given);
    }
    leave_gil(before, all_made);
}

// In place, with NaN for an empty value.
static void turn_to_floats(int64_t *number, size_t count, int decimals) {
    double unit = pow(10, decimals);
    for (; count > 0; number++, count--) {
        double value = *number == GRADOKU_EMPTY ? NAN : (double)*number / unit;
        memcpy(number, &value, sizeof value);
    }
}

PyObject *arrays_finish(array_set *arrays) {
    PyObject *dict = arrays->dict;
    for (int i = 0; dict && i < arrays->outputs->count; i++) {
        PyObject *name = arrays->outputs->at[i].name;
        int decimals = arrays->outputs->at[i].field.info->decimals;
        if (!arrays->has_gaps[i] && decimals == 0)
            continue;
        turn_to_floats(arrays->values[i], arrays->length, decimals);
        dict = with_key(dict, PyUnicode_AsUTF8AndSize(name, NULL),
                        PyObject_CallMethod(PyDict_GetItem(dict, name), "view", "s", "float64"));
    }
    arrays->dict = NULL;
    return dict;
}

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
        // Parsing each of these by a format would add a tenth to a call on one puzzle.
        PyObject *output = PyTuple_GetItem(outputs, i);
        int column = (int)PyLong_AsLong(PyTuple_GetItem(output, 1));
        int pass = (int)PyLong_AsLong(PyTuple_GetItem(output, 2));
        self->outputs.at[i].name = PyTuple_GetItem(output, 0);
        self->outputs.at[i].dtype = PyTuple_GetItem(output, 3);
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
    assert(arrays.dict); // Or else the call has been given up.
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
