// The candidates of one board whose solution is known, and the groups that tie them together.
// position.h defines the terms.
#pragma once

#include "grid/grid.h"
#include "simd/cell_vector.h"

// A candidate is in its cell's group, and in one for each of its units.
enum { CLASSIC_GROUPS = 1 + CLASSIC_UNITS_EACH, DIAGONAL_GROUPS = 1 + DIAGONAL_UNITS_EACH };

// A cell that is not on a diagonal has MAX_UNITS in its place, and that unit's home is NO_HOME.
enum { NO_HOME = CELLS, MAX_RIVALS = CANDIDATES - CELLS, UNIT_SLOTS = 32 };

enum { CELL_BIT = 31 };

typedef struct {
    int truth_count, rival_count;
    gk_candidate truths[CELLS], rivals[MAX_RIVALS + 8];
    uint8_t home[DIGITS][UNIT_SLOTS];
    // Bit n stands for unit n, and CELL_BIT for the cell. A cell's mask has its units, and CELL_BIT
    // if it has just one rival. A digit's has the units with just one rival of it, and CELL_BIT.
    uint32_t strong_for_cell[CELLS], strong_for_digit[DIGITS];
} candidate_graph;

// `truths` has the cells of each digit in the solution.
void gk_build_graph(candidate_graph *graph, const gk_geometry *geometry, const gk_board *board,
                    const gradoku_grid *solution, const cell_set truths[DIGITS])
    PER_ISA(gk_build_graph);

// `which` is 0 for the candidate's cell, and then counts through the cell's units.
SPECIALISED size_t home_of(const candidate_graph *graph, const gk_geometry *geometry,
                           gk_candidate member, int which) {
    return which == 0 ? member.cell
                      : graph->home[member.digit][geometry->cell_units[member.cell][which - 1]];
}

// The groups in which this is the only rival, which are its strong links.
static inline uint32_t strong_groups(const candidate_graph *graph, gk_candidate rival) {
    return graph->strong_for_cell[rival.cell] & graph->strong_for_digit[rival.digit];
}

// Writing one byte spares a shift of 128 bits.
static inline void remove_rival(gk_board *board, gk_candidate rival) {
    ((uint8_t *)&board->places[rival.digit])[rival.cell / 8] &= (uint8_t) ~(1U << rival.cell % 8);
}
