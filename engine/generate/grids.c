#include "generate/grids.h"

#include "core/transform.h"

// A search that takes longer has made an early mistake, and is cheaper to start again than to mend.
enum { STEPS_ALLOWED = 400 };

typedef struct {
    const gk_geometry *geometry;
    gk_random *random;
    int steps_left;
    gradoku_grid grid;
} drawing;

// A cell with the fewest candidates, counted up to three; or -1 if one has none.
static int tightest_cell(const gk_board *board, cell_set diagonals) {
    cell_set one = 0, two = 0, three = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        three |= two & board->places[digit];
        two |= one & board->places[digit];
        one |= board->places[digit];
    }
    if (board->open & ~one)
        return -1;
    const cell_set choices[] = {~two, ~three, diagonals};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (board->open & choices[i])
            return first_cell(board->open & choices[i]);
    return first_cell(board->open);
}

// Only the open cells of `places` have a meaning here.
static bool fill(drawing *at, gk_board board, cell_set diagonals) {
    while (board.open) {
        int cell = tightest_cell(&board, diagonals);
        if (cell < 0 || at->steps_left-- <= 0)
            return false;
        uint8_t digits[DIGITS + 1] = {0};
        int count = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            digits[count] = (uint8_t)digit;
            count += has_cell(board.places[digit], cell);
        }
        board.open &= ~only_cell(cell);
        // The last candidate needs no way back.
        for (;; count--) {
            int choice = count > 1 ? random_below(at->random, count) : 0, digit = digits[choice];
            cell_set before = board.places[digit];
            board.places[digit] &= ~at->geometry->peers[cell];
            at->grid.cells[cell] = (char)('1' + digit);
            if (count == 1)
                break;
            if (fill(at, board, diagonals))
                return true;
            board.places[digit] = before;
            digits[choice] = digits[count - 1];
        }
    }
    return true;
}

gradoku_grid gk_draw_grid(const gk_geometry *geometry, gk_random *random) {
    gk_board empty = {.open = ALL_CELLS};
    for (int digit = 0; digit < DIGITS; digit++)
        empty.places[digit] = ALL_CELLS;
    cell_set diagonals = geometry->unit_sets[DIAGONAL] | geometry->unit_sets[ANTIDIAGONAL];
    drawing at = {.geometry = geometry, .random = random};
    do
        at.steps_left = STEPS_ALLOWED;
    while (!fill(&at, empty, diagonals));

    // Otherwise the cells that are filled first would differ in kind from the last.
    gk_transform transform =
        gk_random_transform(random, geometry->diagonal ? GRADOKU_DIAGONAL : GRADOKU_CLASSIC);
    return gk_transform_grid(&transform, &at.grid);
}
