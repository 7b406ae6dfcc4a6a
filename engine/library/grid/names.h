// What things are called, and English that is written into room which the caller owns.
#pragma once

#include "gradoku.h"

// The names of values, in rising order and up to a null.
extern const char *const gk_status_names[], *const gk_grade_names[], *const gk_bound_names[];

// Always terminated once written to. What does not fit is cut off.
typedef struct {
    char *data;
    size_t room;
    size_t length;
} gk_words;

__attribute__((format(printf, 2, 3))) void gk_say(gk_words *words, const char *format, ...);

const char *gk_unit_in_words(int unit); // "row 4", "the diagonal"

// "row", "column" or "box", for any unit but a diagonal.
const char *gk_unit_kind(int unit);

// As arguments for gk_say.
#define CELL(cell) gradoku_cell_name(cell)
#define UNIT(unit) gk_unit_in_words(unit)
