// A request, worked out for the attempts that serve it.
#pragma once

#include "grid/geometry.h"
#include "passes/catalogue.h"

enum { NO_CELL = CELLS };

typedef struct {
    int least, most;
} gk_span;

// How far a value lies outside the span.
static inline int outside(int value, gk_span span) {
    return value < span.least ? span.least - value : value > span.most ? value - span.most : 0;
}

typedef struct {
    gk_geometry geometry;
    cell_set sights[CELLS + 1]; // The peers of each cell, and none for NO_CELL.
    cell_set cells[CELLS];      // Each as a set, which is quicker to read than to make.
    uint8_t digit_lists[1 << DIGITS][DIGITS + 1]; // The digits of each set, and last their number.
    uint64_t seed;
    // Without the passes at its end that are too hard: a puzzle that reaches one is not wanted.
    gradoku_order order;
    bool is_confluent; // As gk_order_is_confluent. Some ratings can then be foreseen.
    gk_span hardest;   // By rank.
    gk_span clues, rounds;
    bool minimal;
    gk_span first_stop; // The clues at which a dig first pauses for a rating.
    cell_set pattern;   // Of the clues, or empty for any.
    gradoku_aim aims[COUNT_OF((gradoku_request){0}.aims)]; // The cheapest is first.
    int aim_count;

    uint64_t climb_period; // Unless it is zero, one attempt in so many is a climb.
    bool steep;            // Its climbs make for ever more trials, as climb.c explains.

    // An orbit is a cell with its images under the symmetry. Its cells are all clues, or all blank.
    cell_set orbits[CELLS]; // By cell.
    uint8_t orbit_sizes[CELLS];
    cell_set leaders; // The first cell of each orbit.
} gk_plan;

static inline int least_aimed(const gk_plan *plan, gradoku_column column) {
    for (int i = 0; i < plan->aim_count; i++)
        if (plan->aims[i].column == column)
            return plan->aims[i].range.least;
    return 0;
}

// On either scale. The two agree on the hardest puzzles.
static inline int least_aimed_se(const gk_plan *plan) {
    int se = least_aimed(plan, GRADOKU_COLUMN_SE),
        sukaku = least_aimed(plan, GRADOKU_COLUMN_SE_SUKAKU);
    return se > sukaku ? se : sukaku;
}

// Whether each field is in its range.
bool gk_request_is_valid(const gradoku_request *request);

// Takes a valid request. Returns null, or why its order cannot give its grade or its pass.
const char *gk_make_plan(gk_plan *plan, gradoku_variant variant, const gradoku_request *request);
