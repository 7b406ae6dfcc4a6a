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

digit_set gk_digits_in(const gk_board *board, int cell) {
    return has_cell(board->open, cell) ? digits_in(board, cell) : 0;
}

cell_set gk_cells_with(const gk_board *board, int count) {
    cell_set at_least[5] = {board->open};
    for (int digit = 0; digit < DIGITS; digit++)
        for (int n = count + 1; n > 0; n--)
            at_least[n] |= at_least[n - 1] & board->places[digit];
    return at_least[count] & ~at_least[count + 1];
}

int gk_group_candidates(const gk_geometry *geometry, const gk_board *board, gk_group group,
                        gk_candidate candidates[DIGITS]) {
    int count = 0;
    if (group.unit == NO_UNIT) {
        FOR_EACH_BIT(digit, gk_digits_in(board, group.cell))
            candidates[count++] = candidate_at(group.cell, digit);
    } else {
        FOR_EACH_CELL(cell, candidates_of(board, group.digit) & geometry->unit_sets[group.unit])
            candidates[count++] = candidate_at(cell, group.digit);
    }
    return count;
}

void gk_place_candidate(const gk_geometry *geometry, gk_board *board, gk_candidate candidate) {
    cell_set here = only_cell(candidate.cell);
    board->open &= ~here;
    for (int digit = 0; digit < DIGITS; digit++)
        board->places[digit] &=
            ~(digit == candidate.digit ? geometry->peers[candidate.cell] : here);
}

void gk_remove_candidate(gk_board *board, gk_candidate candidate) {
    board->places[candidate.digit] &= ~only_cell(candidate.cell);
}

bool gk_find_contradiction(const gk_geometry *geometry, const gk_board *board, gk_group *group) {
    cell_set empty = gk_cells_with(board, 0);
    if (empty) {
        *group = cell_group(first_cell(empty));
        return true;
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set places = board->places[digit];
        for (int unit = 0; unit < geometry->unit_count; unit++) {
            if (!(places & geometry->unit_sets[unit])) {
                *group = unit_group(unit, digit);
                return true;
            }
        }
    }
    return false;
}

gradoku_grid gk_filled_cells(const gk_board *board) {
    gradoku_grid grid;
    memset(grid.cells, '.', sizeof grid.cells);
    for (int digit = 0; digit < DIGITS; digit++)
        FOR_EACH_CELL(cell, board->places[digit] & ~board->open)
            grid.cells[cell] = (char)('1' + digit);
    return grid;
}
