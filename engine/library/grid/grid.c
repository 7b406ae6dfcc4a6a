#include "grid/grid.h"

int gk_count_clues(const gradoku_grid *grid) {
    int clues = 0;
    for (int cell = 0; cell < CELLS; cell++)
        clues += digit_at(grid, cell) != BLANK;
    return clues;
}

cell_set gk_clue_cells(const gradoku_grid *grid) {
    cell_set clues = 0;
    for (int cell = CELLS - 1; cell >= 0; cell--)
        clues = clues << 1 | (digit_at(grid, cell) != BLANK);
    return clues;
}

bool gk_find_conflict(const gk_geometry *geometry, const gradoku_grid *grid, int cells[2]) {
    cell_set clues[DIGITS] = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        int digit = digit_at(grid, cell);
        if (digit == BLANK)
            continue;
        cell_set clashes = clues[digit] & geometry->peers[cell];
        if (clashes) {
            cells[0] = first_cell(clashes);
            cells[1] = cell;
            return true;
        }
        clues[digit] |= only_cell(cell);
    }
    return false;
}

gk_board gk_board_of(const gk_geometry *geometry, const gradoku_grid *grid) {
    gk_board board = {.open = ALL_CELLS};
    cell_set seen[DIGITS] = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        int digit = digit_at(grid, cell);
        if (digit == BLANK)
            continue;
        board.open &= ~only_cell(cell);
        board.places[digit] |= only_cell(cell);
        seen[digit] |= geometry->peers[cell];
    }
    for (int digit = 0; digit < DIGITS; digit++)
        board.places[digit] |= board.open & ~seen[digit];
    return board;
}

gk_board gk_board_of_puzzle(const gk_geometry *geometry, gk_puzzles puzzles, int puzzle) {
    gk_board board = gk_board_of(geometry, &puzzles.grids[puzzle]);
    FOR_EACH_CELL(cell, puzzles.ruled_out ? board.open : 0)
        FOR_EACH_BIT(digit, puzzles.ruled_out[puzzle].cells[cell] & ((1U << DIGITS) - 1))
            board.places[digit] &= ~only_cell(cell);
    return board;
}
