// Effort: a score that orders puzzles by how long people take. A round costs more when more cells
// are open, as there is more to look through. docs/effort.md says where the weights come from.
#pragma once

#include "grid/grid.h"
#include "passes/catalogue.h"

enum { EFFORT_OF_BLANK = 3, EFFORT_OF_CELL_LEFT = 256 };

// What a round costs for each open cell, by the grade of its pass.
enum {
    WEIGHT_OF_HIDDEN_SINGLE = 1,
    WEIGHT_EASY = 3,
    WEIGHT_MEDIUM = 3,
    WEIGHT_HARD = 4,
    WEIGHT_EXPERT = 5,
    WEIGHT_MASTER = 8,
    WEIGHT_EXTREME = 32,
    WEIGHT_MONSTER = 128,
};

// Every round removes a candidate.
enum {
    MOST_EFFORT = CELLS * (EFFORT_OF_BLANK + EFFORT_OF_CELL_LEFT + CANDIDATES * WEIGHT_MONSTER)
};

static inline unsigned weight_of(gradoku_pass pass) {
    static const uint8_t by_grade_of_pass[GRADOKU_PASS_COUNT] = {
#define PASS(number, name, grade, ...) [GRADOKU_##number] = WEIGHT_##grade,
#include "passes/catalogue.inc"
    };
    return pass == GRADOKU_HIDDEN_SINGLE ? WEIGHT_OF_HIDDEN_SINGLE : by_grade_of_pass[pass];
}
