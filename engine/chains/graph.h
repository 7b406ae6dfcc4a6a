// The candidates of one board whose solution is known, and the groups that tie them together.
//
// A group is an open cell, or a digit not yet placed in a unit. Exactly one of its candidates is
// true, so a group can be named after that candidate's cell, its `home`. The false candidates are
// called rivals. They are the only ones that a sound pass can remove, and so the only ones to test.
#ifndef GRADOKU_CHAINS_GRAPH_H
#define GRADOKU_CHAINS_GRAPH_H

#include "core/grid.h"
#include "lanes/isa.h"

typedef enum {
    IN_CELL,
    IN_ROW,
    IN_COLUMN,
    IN_BOX,
    IN_DIAGONAL,
    IN_ANTIDIAGONAL,
    GROUP_KINDS,
    CLASSIC_KINDS = IN_DIAGONAL,
} group_kind;

// Homes are numbered from 0. NO_HOME stands in where a cell is not on a diagonal.
enum { NO_HOME = CELLS, HOMES = CELLS + 1, MAX_RIVALS = CANDIDATES - CELLS };

typedef struct {
    uint8_t homes[GROUP_KINDS]; // Of the groups that hold this candidate.
    uint8_t cell, digit;
} candidate;

typedef struct {
    int home_count, rival_count;
    bool diagonal;
    uint8_t rivals_in[HOMES][8]; // By kind. Where it is 1, the group is a strong link.
    candidate truths[CELLS];     // By home.
    candidate rivals[MAX_RIVALS];
} candidate_graph;

void gk_build_graph(candidate_graph *graph, const gk_geometry *geometry, const gk_board *board,
                    const gradoku_grid *solution) PER_ISA(gk_build_graph);

static inline void remove_rival(gk_board *board, const candidate *rival) {
    board->places[rival->digit] &= ~only_cell(rival->cell);
}

#endif
