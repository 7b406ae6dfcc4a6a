// How a terminal colours turns and pencil marks, in the log and on the board alike.
#pragma once

#include "process/colours.h"

#include <stdbool.h>

// Digits count from 1 here, as in gradoku.h.
static inline bool has_mark(const gradoku_marks *marks, int cell, int digit) {
    return (marks->cells[cell] >> (digit - 1)) & 1;
}

static inline void add_mark(gradoku_marks *marks, gradoku_candidate candidate) {
    marks->cells[candidate.cell] |= (uint16_t)(1U << (candidate.digit - 1));
}

// The digit in a cell, or 0 for a blank.
static inline int entry_in(const gradoku_grid *grid, int cell) {
    return grid->cells[cell] == '.' ? 0 : grid->cells[cell] - '0';
}

typedef struct {
    gradoku_marks placed, removed, pattern;
    gradoku_marks second; // The part of the pattern that is in its second group of cells.
} highlights;

static inline void highlight_step(highlights *marked, const gradoku_deduction *step) {
    if (step->placement.digit)
        add_mark(&marked->placed, step->placement);
    for (int cell = 0; cell < GRADOKU_CELLS; cell++) {
        marked->removed.cells[cell] |= step->removals.cells[cell];
        marked->pattern.cells[cell] |= step->pattern.cells[cell];
    }
    for (int i = step->cell_count - step->second_count; i < step->cell_count; i++)
        marked->second.cells[step->cells[i]] |= step->pattern.cells[step->cells[i]];
}

// Does nothing for a turn that neither makes a guess nor takes one back.
static inline void highlight_guess(highlights *marked, const gradoku_turn *turn) {
    if (turn->kind == GRADOKU_TURN_GUESS)
        add_mark(&marked->placed, turn->guess);
    if (turn->kind == GRADOKU_TURN_BACKTRACK)
        add_mark(&marked->removed, turn->guess);
}

static inline int highlight_style(const highlights *marked, int cell, int digit) {
    if (has_mark(&marked->placed, cell, digit))
        return STYLE_GREEN;
    if (has_mark(&marked->removed, cell, digit))
        return STYLE_RED;
    if (has_mark(&marked->second, cell, digit))
        return STYLE_MAGENTA;
    return has_mark(&marked->pattern, cell, digit) ? STYLE_YELLOW : STYLE_PLAIN;
}

static inline int turn_colour(const gradoku_turn *turn) {
    if (turn->kind == GRADOKU_TURN_ROUND)
        return grade_colour(gradoku_pass_grade(turn->pass));
    return turn->kind == GRADOKU_TURN_GUESS ? STYLE_YELLOW : STYLE_RED;
}
