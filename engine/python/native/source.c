#include "native/source.h"

int as_source(PyObject *puzzles, void *made) {
    source *from = made;
    if (PyTuple_Check(puzzles)) {
        *from = (source){(size_t)PyTuple_Size(puzzles), 1, .texts = puzzles};
        return true;
    }
    Py_buffer view;
    if (PyObject_GetBuffer(puzzles, &view, PyBUF_C_CONTIGUOUS) < 0)
        return false;
    *from = (source){(size_t)view.shape[0], 1, .digits = view.buf, .width = (size_t)view.itemsize};
    PyBuffer_Release(&view); // As in as_memory.
    return true;
}

int as_marks(PyObject *marks, void *made) {
    marks_source *from = made;
    *from = (marks_source){marks != Py_None, .texts = PyTuple_Check(marks) ? marks : NULL};
    return from->texts || marks == Py_True || as_memory(marks, &from->digits);
}

// A negative number is read as a large one.
static inline bool read_numbers(const char *numbers, size_t width, gradoku_grid *grid) {
    char bytes[GRADOKU_CELLS];
    uint64_t all_bits = 0;
    for (size_t cell = 0; cell < GRADOKU_CELLS; cell++) {
        uint64_t number = 0;
        memcpy(&number, numbers + cell * width, width);
        all_bits |= number;
        bytes[cell] = (char)number;
    }
    return all_bits <= UINT8_MAX && read_plainly(bytes, 0, 0, grid);
}

static void read_digits(const source *from, size_t row, gradoku_grid *grid, refusal *why) {
    const char *numbers = from->digits + row * GRADOKU_CELLS * from->width;
    bool is_read = from->width == 1   ? read_plainly(numbers, 0, 0, grid)
                   : from->width == 2 ? read_numbers(numbers, 2, grid)
                   : from->width == 4 ? read_numbers(numbers, 4, grid)
                                      : read_numbers(numbers, 8, grid);
    if (!is_read) {
        refuse(why, "a number is not from 0 to 9");
        *grid = (gradoku_grid){0};
    }
}

// Null for None, and for a string that is not valid Unicode.
static span text_at(PyObject *texts, size_t row) {
    PyObject *item = texts ? PyTuple_GetItem(texts, (Py_ssize_t)row) : Py_None;
    Py_ssize_t size = 0;
    const char *text = item == Py_None ? NULL : PyUnicode_AsUTF8AndSize(item, &size);
    if (!text && item != Py_None)
        PyErr_Clear();
    return (span){text, text ? (size_t)size : 0};
}

static bool is_missing(const source *from, size_t row) {
    return from->texts && PyTuple_GetItem(from->texts, (Py_ssize_t)row) == Py_None;
}

void read_grids(const source *from, size_t begin, size_t end, gradoku_grid *grids,
                refusal *faults) {
    PyGILState_STATE before = from->texts ? PyGILState_Ensure() : PyGILState_UNLOCKED;
    for (size_t i = 0; i < end - begin; i++) {
        size_t row = (begin + i) / from->copies;
        if (from->texts)
            read_given(text_at(from->texts, row), from->inside, &grids[i],
                       faults ? &faults[i] : NULL);
        else
            read_digits(from, row, &grids[i], faults ? &faults[i] : NULL);
    }
    if (from->texts)
        leave_gil(before, true);
}

// It needs the GIL if the marks are texts. The row must have some.
static bool read_marks_at(const marks_source *marks, size_t row, written_marks *found,
                          refusal *why) {
    if (marks->digits)
        *found = (written_marks){.digits = marks->digits[row]};
    return marks->digits || read_given_marks(text_at(marks->texts, row), found, why);
}

static bool has_marks(const marks_source *marks, size_t row) {
    return marks->digits || text_at(marks->texts, row).size > 0;
}

void read_positions(const source *from, const marks_source *marks, gradoku_variant variant,
                    size_t begin, size_t end, gradoku_grid *grids, gradoku_marks *ruled_out,
                    refusal *faults) {
    PyGILState_STATE before = PyGILState_Ensure();
    for (size_t i = 0, row = begin; row < end; i++, row++) {
        span text = marks->texts || marks->digits ? (span){0} : text_at(from->texts, row);
        text = text.data || is_missing(from, row) ? text : span_of("");
        written_marks beside;
        if (!has_marks(marks, row))
            read_given_position(text, NULL, variant, &grids[i], &ruled_out[i]);
        else if (read_marks_at(marks, row, &beside, faults ? &faults[i] : NULL))
            read_given_position(text, &beside, variant, &grids[i], &ruled_out[i]);
        else
            grids[i] = (gradoku_grid){0};
    }
    leave_gil(before, true);
}

bool read_notes(const marks_source *marks, size_t row, gradoku_marks *notes, refusal *why) {
    written_marks found = {0};
    PyGILState_STATE before = PyGILState_Ensure();
    bool is_read = !has_marks(marks, row) || read_marks_at(marks, row, &found, why);
    leave_gil(before, true);
    *notes = found.digits;
    return is_read;
}

PyObject *puzzle_object(const source *from, size_t index, const gradoku_grid *grid) {
    if (!is_empty_grid(grid) &&
        span_equals(text_at(from->texts, index), (span){grid->cells, GRADOKU_CELLS}))
        return Py_NewRef(PyTuple_GetItem(from->texts, (Py_ssize_t)index));
    return grid_object(grid);
}
