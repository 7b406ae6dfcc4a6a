#include "native/source.h"

#include "grids/position.h"
#include "grids/reading.h"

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

int as_marks(PyObject *marks, void *made) {
    marks_source *from = made;
    *from = (marks_source){marks != Py_None, .texts = PyTuple_Check(marks) ? marks : NULL};
    return from->texts || marks == Py_True || as_memory(marks, &from->digits);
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

static bool read_digits(const source *from, size_t row, gradoku_grid *grid, refusal *why) {
    const char *numbers = from->digits + row * GRADOKU_CELLS * from->width;
    bool is_read = from->width == 1   ? read_plainly(numbers, 0, 0, grid)
                   : from->width == 2 ? read_numbers(numbers, 2, grid)
                   : from->width == 4 ? read_numbers(numbers, 4, grid)
                                      : read_numbers(numbers, 8, grid);
    return is_read || REFUSE(why, "a number is not from 0 to 9");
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

static bool refuse_for(fault problem, refusal *why) {
    scoped_buffer cause = {0};
    describe_fault(problem, &cause);
    return REFUSE(why, "%s", buffer_string(&cause));
}

static bool read_spaced(span spaced, gradoku_grid *grid, refusal *why) {
    const char *text = spaced.data, *end = span_end(spaced);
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

static bool read_text(const source *from, size_t row, gradoku_grid *grid, refusal *why) {
    span text = text_at(from->texts, row);
    if (!text.data)
        return REFUSE(why, "it is missing");
    if ((text.size == GRADOKU_CELLS && read_plainly(text.data, '0', '.', grid)) ||
        read_spaced(text, grid, why))
        return true;
    if (from->inside == LIKE_NOTHING)
        return false;
    reading found;
    read_whole(text, &found);
    bool is_inside = found.likeness == LIKE_NOTHING;
    look_inside(text, from->inside, &found);
    if (found.fault.kind)
        return is_inside && found.likeness > LIKE_PART && refuse_for(found.fault, why);
    *grid = found.grid;
    return true;
}

void read_grids(const source *from, size_t begin, size_t end, gradoku_grid *grids,
                refusal *faults) {
    PyGILState_STATE before = from->texts ? PyGILState_Ensure() : PyGILState_UNLOCKED;
    for (size_t i = 0; i < end - begin; i++)
        if (!(from->texts ? read_text : read_digits)(from, (begin + i) / from->copies, &grids[i],
                                                     faults ? &faults[i] : NULL))
            grids[i] = (gradoku_grid){0};
    if (from->texts)
        leave_gil(before, true);
}

// FAULT_EMPTY if there are none. It needs the GIL if they are texts.
static fault read_marks_at(const marks_source *marks, size_t row, written_marks *found) {
    if (marks->digits) {
        *found = (written_marks){.digits = marks->digits[row]};
        return (fault){FAULT_NONE, 0};
    }
    span text = text_at(marks->texts, row);
    return (fault){text.size == 0            ? FAULT_EMPTY
                   : read_marks(text, found) ? FAULT_NONE
                                             : FAULT_BAD_MARKS,
                   0};
}

void read_positions(const source *from, const marks_source *marks, gradoku_variant variant,
                    size_t begin, size_t end, gradoku_grid *grids, gradoku_marks *ruled_out,
                    refusal *faults) {
    PyGILState_STATE before = PyGILState_Ensure();
    for (size_t i = 0, row = begin; row < end; i++, row++) {
        span text = marks->texts || marks->digits ? span_of("") : text_at(from->texts, row);
        reading as_grid = {.grid = grids[i]};
        if (is_empty_grid(&grids[i]))
            as_grid.fault.kind = is_missing(from, row)     ? FAULT_EMPTY
                                 : text.size == CANDIDATES ? FAULT_PENCIL_MARKS
                                                           : FAULT_OTHER_TEXT;
        written_marks beside;
        fault problem = read_marks_at(marks, row, &beside);
        if (problem.kind != FAULT_BAD_MARKS)
            problem = read_position(text, &as_grid, problem.kind ? NULL : &beside, variant,
                                    &grids[i], &ruled_out[i]);
        if (problem.kind)
            grids[i] = (gradoku_grid){0};
        if (problem.kind == FAULT_BAD_MARKS && faults)
            refuse_for(problem, &faults[i]);
    }
    leave_gil(before, true);
}

bool read_notes(const marks_source *marks, size_t row, gradoku_marks *notes, refusal *why) {
    written_marks found;
    PyGILState_STATE before = PyGILState_Ensure();
    fault problem = read_marks_at(marks, row, &found);
    leave_gil(before, true);
    *notes = problem.kind ? (gradoku_marks){{0}} : found.digits;
    return problem.kind != FAULT_BAD_MARKS || refuse_for(problem, why);
}

PyObject *puzzle_object(const source *from, size_t index, const gradoku_grid *grid) {
    if (!is_empty_grid(grid) &&
        span_equals(text_at(from->texts, index), (span){grid->cells, GRADOKU_CELLS}))
        return Py_NewRef(PyTuple_GetItem(from->texts, (Py_ssize_t)index));
    return grid_object(grid);
}
