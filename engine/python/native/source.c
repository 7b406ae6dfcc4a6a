#include "native/source.h"

static const char blanks[] = ".0_-*xX?", separators[] = " ,\t\r\n", byte_order_mark[] = "\uFEFF";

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

// Is false, after saying why if anyone asks.
#define REFUSE(why, ...) ((why) && (snprintf((why)->text, sizeof(why)->text, __VA_ARGS__), false))

// The usual case, in a loop that compilers vectorise: each byte is `zero` plus 0 to 9, or `blank`.
static bool read_plainly(const char *bytes, char zero, char blank, gradoku_grid *restrict grid) {
    uint8_t strays = 0;
    for (int cell = 0; cell < GRADOKU_CELLS; cell++) {
        uint8_t digit = (uint8_t)((bytes[cell] - zero) & -(bytes[cell] != blank));
        strays |= digit > 9;
        grid->cells[cell] = (char)('0' + digit - (('0' - '.') & -(digit == 0)));
    }
    return !strays;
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

static bool read_digits(const source *from, size_t row, gradoku_grid *grid, fault *why) {
    const char *numbers = from->digits + row * GRADOKU_CELLS * from->width;
    bool is_read = from->width == 1   ? read_plainly(numbers, 0, 0, grid)
                   : from->width == 2 ? read_numbers(numbers, 2, grid)
                   : from->width == 4 ? read_numbers(numbers, 4, grid)
                                      : read_numbers(numbers, 8, grid);
    return is_read || REFUSE(why, "a number is not from 0 to 9");
}

// Null for None, and for a string that is not valid Unicode.
static const char *text_at(const source *from, size_t row, Py_ssize_t *size) {
    PyObject *item = PyTuple_GetItem(from->texts, (Py_ssize_t)row);
    const char *text = item == Py_None ? NULL : PyUnicode_AsUTF8AndSize(item, size);
    if (!text)
        PyErr_Clear();
    return text;
}

static bool read_text(const source *from, size_t row, gradoku_grid *grid, fault *why) {
    Py_ssize_t size;
    const char *text = text_at(from, row, &size);
    if (!text)
        return REFUSE(why, "it is missing");
    if (size == GRADOKU_CELLS && read_plainly(text, '0', '.', grid))
        return true;

    const char *end = text + size;
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0)
        text += strlen(byte_order_mark);
    size_t cells = 0;
    for (; text < end; text++) {
        bool is_digit = *text >= '1' && *text <= '9';
        if (is_digit || memchr(blanks, *text, sizeof blanks - 1))
            grid->cells[cells++ % GRADOKU_CELLS] = (char)(is_digit ? *text : '.');
        else if (!memchr(separators, *text, sizeof separators - 1))
            return REFUSE(why, "cell %zu is neither a digit nor a blank", cells + 1);
    }
    return cells == GRADOKU_CELLS ||
           REFUSE(why, "%zu cell%s, not 81", cells, cells == 1 ? "" : "s");
}

void read_grids(const source *from, size_t begin, size_t end, gradoku_grid *grids, fault *faults) {
    PyGILState_STATE before = from->texts ? PyGILState_Ensure() : PyGILState_UNLOCKED;
    for (size_t i = 0; i < end - begin; i++)
        if (!(from->texts ? read_text : read_digits)(from, (begin + i) / from->copies, &grids[i],
                                                     faults ? &faults[i] : NULL))
            grids[i] = (gradoku_grid){0};
    if (from->texts)
        leave_gil(before, true);
}

PyObject *puzzle_object(const source *from, size_t index, const gradoku_grid *grid) {
    Py_ssize_t size;
    const char *text = from->texts ? text_at(from, index, &size) : NULL;
    if (text && size == GRADOKU_CELLS && !is_empty_grid(grid) &&
        memcmp(text, grid->cells, GRADOKU_CELLS) == 0)
        return Py_NewRef(PyTuple_GetItem(from->texts, (Py_ssize_t)index));
    return grid_object(grid);
}
