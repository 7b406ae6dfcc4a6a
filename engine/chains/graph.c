#include "chains/graph.h"

#include <string.h>

// A cell's units by kind, with MAX_UNITS for a diagonal that it is not on.
SPECIALISED int unit_of(const gk_geometry *geometry, int cell, int kind) {
    return geometry->cell_units[cell][kind - IN_ROW];
}

SPECIALISED void build(candidate_graph *graph, const gk_geometry *geometry, const gk_board *board,
                       const gradoku_grid *solution, int kinds) {
    uint8_t home_of_cell[CELLS];
    uint8_t home_in_unit[DIGITS][32];
    cell_set truths[DIGITS] = {0};
    int homes = 0;
    FOR_EACH_CELL(cell, board->open) {
        int digit = solution->cells[cell] - '1';
        candidate *truth = &graph->truths[homes];
        truth->cell = (uint8_t)cell;
        truth->digit = (uint8_t)digit;
        truth->homes[IN_CELL] = home_of_cell[cell] = (uint8_t)homes;
        UNROLLED(i, kinds - IN_ROW) {
            int unit = unit_of(geometry, cell, IN_ROW + i);
            bool absent = IN_ROW + i >= CLASSIC_KINDS && unit == MAX_UNITS;
            truth->homes[IN_ROW + i] = home_in_unit[digit][unit] =
                absent ? NO_HOME : (uint8_t)homes;
        }
        truths[digit] |= only_cell(cell);
        homes++;
    }

    memset(graph->rivals_in, 0, sizeof graph->rivals_in);
    candidate *rival = graph->rivals;
    for (int digit = 0; digit < DIGITS; digit++) {
        home_in_unit[digit][MAX_UNITS] = NO_HOME;
        FOR_EACH_CELL(cell, candidates_of(board, digit) & ~truths[digit]) {
            rival->cell = (uint8_t)cell;
            rival->digit = (uint8_t)digit;
            UNROLLED(kind, kinds) {
                uint8_t home = kind == IN_CELL ? home_of_cell[cell]
                                               : home_in_unit[digit][unit_of(geometry, cell, kind)];
                rival->homes[kind] = home;
                graph->rivals_in[home][kind]++;
            }
            rival++;
        }
    }
    memset(graph->rivals_in[NO_HOME], 0, sizeof graph->rivals_in[NO_HOME]);
    graph->home_count = homes;
    graph->rival_count = (int)(rival - graph->rivals);
}

void gk_build_graph(candidate_graph *graph, const gk_geometry *geometry, const gk_board *board,
                    const gradoku_grid *solution) {
    graph->diagonal = geometry->diagonal;
    if (geometry->diagonal)
        build(graph, geometry, board, solution, GROUP_KINDS);
    else
        build(graph, geometry, board, solution, CLASSIC_KINDS);
}
