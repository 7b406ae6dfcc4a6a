#include "explain/start.h"

#include "explain/solver.h"
#include "grid/marks.h"

static bool allows(const gk_board *board, const gradoku_grid *solution) {
    FOR_EACH_CELL(cell, board->open)
        if (!has_candidate(board, candidate_at(cell, digit_at(solution, cell))))
            return false;
    return true;
}

gk_start gk_start_from(const gk_geometry *geometry, const gradoku_grid *grid,
                       const gradoku_marks *ruled_out) {
    gk_census census = gk_plain_solve(geometry, grid, 2);
    gk_board board = gk_board_of_puzzle(geometry, (gk_puzzles){grid, ruled_out}, 0);
    if (ruled_out && census.status == GRADOKU_OK && !allows(&board, &census.solutions[0]))
        census = (gk_census){.status = GRADOKU_UNSOLVABLE};
    return (gk_start){
        geometry, *grid, board, census.status, {census.solutions[0], census.solutions[1]}};
}
