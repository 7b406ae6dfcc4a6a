#include "native/result.h"

#include <math.h>

const table_kind python_table = {
    .from_library = LIBRARY_COLUMNS,
    .own = {&puzzle_column, &variant_column, &origin_column, &marks_column}};

enum { MOST_NAMES = GRADOKU_SEARCH + 1 - GRADOKU_EMPTY, ROWS_IN_CACHE = 128 };

static bool is_numeric(const gradoku_column_info *info) {
    return info->type == GRADOKU_TYPE_NUMBER || info->type == GRADOKU_TYPE_TALLIES;
}

static PyObject *new_array(const result *self, const gradoku_column_info *info, Py_ssize_t length) {
    if (is_by_cell(info))
        return PyObject_CallFunction(self->empty, "(ni)s", length, GRADOKU_CELLS,
                                     info->type == GRADOKU_TYPE_CELL_WORDS ? "u2" : "u1");
    return PyObject_CallFunction(self->empty, "nO", length,
                                 is_numeric(info) ? &PyLong_Type : &PyBaseObject_Type);
}

void result_add_part(result *self, size_t length) {
    PyGILState_STATE before = PyGILState_Ensure();
    for (size_t i = 0; self->arrays && i < self->table.fields.count; i++) {
        PyObject *array = new_array(self, self->table.fields.at[i].info, (Py_ssize_t)length);
        if (array && !as_memory(array, &self->values[i]))
            Py_CLEAR(array);
        self->arrays = with_item(self->arrays, array);
    }
    leave_gil(before, self->arrays);
}

// A few rows at a time, since each tally is a column of its own here, and the rows have them side
// by side. The arrays are too many for the CPU to foresee which memory comes next, so it is told.
static void store_numbers(result *self, size_t place, const rows *block) {
    bool has_tallies = has_column(block->plan->needed, GRADOKU_COLUMN_TALLIES);
    gradoku_tallies *tallies = block->values[GRADOKU_COLUMN_TALLIES];
    for (size_t row = 0; row < block->count;) {
        size_t kept[ROWS_IN_CACHE] = {0}, count = 0;
        bool all_rated = has_tallies;
        for (; row < block->count && count < ROWS_IN_CACHE; row++) {
            kept[count] = row;
            count += block->kept[row];
            all_rated = all_rated && row_status(block, row) == GRADOKU_OK;
        }
        for (size_t i = 0; i < self->table.fields.count; i++) {
            const table_field field = self->table.fields.at[i];
            int64_t *restrict numbers = (int64_t *)self->values[i] + place, all_bits = 0;
            for (size_t k = 0; is_numeric(field.info) && k < count; k += 8)
                __builtin_prefetch(numbers + count + k, 1);
            if (all_rated && field.column == GRADOKU_COLUMN_TALLIES)
                for (size_t k = 0; k < count; k++)
                    numbers[k] = tallies[kept[k]][field.index];
            else if (is_numeric(field.info))
                for (size_t k = 0; k < count; k++)
                    all_bits |= numbers[k] = row_number(block, kept[k], &field);
            if (all_bits < 0) // Only an empty value is negative.
                self->has_gaps[i] = true;
        }
        place += count;
    }
}

static void store_cells(char *array, size_t place, const table_field *field, const rows *block) {
    size_t size = field->info->size;
    FOR_EACH_KEPT_ROW(row, block)
        memcpy(array + size * place++, (const char *)block->values[field->column] + size * row,
               size);
}

static PyObject *text_object(const rows *block, size_t row, const table_field *field) {
    char scratch[WIDEST_VALUE];
    span text = row_text(block, row, field, scratch);
    return text.size > 0 ? PyUnicode_FromStringAndSize(text.data, (Py_ssize_t)text.size)
                         : Py_NewRef(Py_None);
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
        } else if ((field->own && field->own->text) || field->info->type == GRADOKU_TYPE_LETTERS) {
            object = text_object(block, row, field);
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

void result_store(result *self, size_t place, const rows *block, const source *given) {
    store_numbers(self, place, block);
    for (size_t i = 0; i < self->table.fields.count; i++)
        if (is_by_cell(self->table.fields.at[i].info))
            store_cells(self->values[i], place, &self->table.fields.at[i], block);
    PyGILState_STATE before = PyGILState_Ensure();
    bool all_made = true;
    for (size_t i = 0; i < self->table.fields.count && all_made; i++) {
        const table_field *field = &self->table.fields.at[i];
        all_made = is_numeric(field->info) || is_by_cell(field->info) ||
                   store_objects((PyObject **)self->values[i] + place, field, block, given);
    }
    leave_gil(before, all_made);
}

// In place, with NaN for an empty value. False if it has raised an exception.
static bool turn_to_floats(PyObject *arrays, Py_ssize_t index, int decimals) {
    PyObject *array = PyList_GetItem(arrays, index);
    Py_buffer view;
    if (PyObject_GetBuffer(array, &view, PyBUF_SIMPLE) < 0)
        return false;
    double unit = pow(10, decimals);
    for (int64_t *number = view.buf, *end = number + view.len / view.itemsize; number < end;
         number++) {
        double value = *number == GRADOKU_EMPTY ? NAN : (double)*number / unit;
        memcpy(number, &value, sizeof value);
    }
    PyBuffer_Release(&view);
    array = PyObject_CallMethod(array, "view", "O", &PyFloat_Type);
    return array && PyList_SetItem(arrays, index, array) == 0;
}

int as_plan(PyObject *plan, void *made) {
    result *self = made;
    int64_t *limits = self->table.limits;
    PyObject *names;
    return PyArg_ParseTuple(plan, "O&Oy#OLL", as_order, &self->table.order, &names, &self->fields,
                            &self->fields_size, &self->empty, &limits[GRADOKU_COLUMN_SE],
                            &limits[GRADOKU_COLUMN_SOLUTIONS]);
}

int as_filters(PyObject *filters, void *made) {
    result *self = made;
    int is_unique;
    bool is_read = PyArg_ParseTuple(filters, "zy#pi", &self->where, &self->excluded,
                                    &self->excluded_size, &is_unique, &self->query.same_by);
    self->query.is_unique = is_read && is_unique;
    return is_read;
}

bool result_begin(result *self, const table_kind *kind) {
    self->table.kind = kind;
    self->table.variant = self->call.variant;
    self->table.names = (option_names){"count", "diagonal=True", "marks", .keep = NULL};
    self->query.plan = (fill_plan){&self->table, .engines = self->call.engines};
    column_set needed = 0;
    for (const uint8_t *pair = self->fields; pair < self->fields + self->fields_size; pair += 2) {
        table_field field =
            *pair == GRADOKU_COLUMN_TALLIES ? tally_field(pair[1]) : column_field(kind, *pair);
        list_field(&self->table.fields, field);
        needed |= columns_of_field(&field);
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

static bool warn_of_absent_pass(const where *condition) {
    return !condition || condition->absent_pass == GRADOKU_NONE ||
           PyErr_WarnFormat(
               PyExc_RuntimeWarning, 3, "where names %s, which the order lacks; order='%s' has it",
               gradoku_pass_name(condition->absent_pass), order_with(condition->absent_pass)) == 0;
}

PyObject *result_of(result *self, void (*work)(void *result)) {
    self->arrays = PyList_New(0);
    bool is_done = self->arrays && team_run(&self->call, work);
    if (is_done && self->error.size > 0)
        PyErr_Format(PyExc_ValueError, "%s", self->error.data);
    is_done = is_done && self->error.size == 0 && warn_of_absent_pass(self->query.condition);
    for (Py_ssize_t index = 0; is_done && index < PyList_Size(self->arrays); index++) {
        size_t field = (size_t)index % self->table.fields.count;
        int decimals = self->table.fields.at[field].info->decimals;
        if (self->has_gaps[field] || decimals > 0)
            is_done = turn_to_floats(self->arrays, index, decimals);
    }
    if (!is_done)
        Py_CLEAR(self->arrays);
    query_free(&self->query);
    free(self->table.fields.at);
    buffer_free(&self->error);
    return self->arrays;
}
