// The one place that says whether a run of cells is a grid, nearly one, or neither. Every form of
// input brings its cells here, and keeps no opinion of its own.
#pragma once

#include "grids/cells.h"
#include "grids/faults.h"

// A 16 x 16 puzzle is known only so that a message can say what it is.
enum { SIDE = 9, CELLS = GRADOKU_CELLS, CANDIDATES = SIDE * CELLS, WIDE_SIDE = 16 };

enum { FEWEST_CLUES = 17 }; // Of a classic puzzle with one solution.

// In rising order of the claim to be a record's puzzle.
typedef enum {
    LIKE_NOTHING,
    LIKE_PART, // The start of a puzzle, or perhaps only a long id.
    LIKE_FULL, // 81 clues, which may be a solution.
    LIKE_BROKEN,
    LIKE_PUZZLE,
} likeness;

typedef struct {
    likeness likeness;
    fault fault; // FAULT_NONE if `grid` holds the cells.
    gradoku_grid grid;
} reading;

// Stands among the cells for a value, such as 12, that is too long to be one.
enum { LONG_VALUE = '\1' };

// `cells` has one byte for each, as it was written.
void judge(span cells, reading *result);

static inline bool is_exact_grid(span cells, reading *result) {
    if (cells.size == CELLS)
        judge(cells, result);
    return cells.size == CELLS && result->fault.kind == FAULT_NONE;
}

// As judge, for cells that were written apart, and so cannot be an id or a rounded number.
void judge_values(span cells, reading *result);

// Whether a row, column or box has a digit twice. Any byte but a clue counts as a blank.
bool has_clash(const char cells[CELLS]);
