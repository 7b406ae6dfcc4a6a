// A clue can go if the puzzle without it has no solution with another digit in that cell. A puzzle
// is minimal if no clue can.
#include "scales/scales.h"
#include "search/search.h"

enum { TESTS_AT_ONCE = 4096, GRAIN = 256 };

// Puzzles less one clue each, waiting to be searched together.
typedef struct {
    int count;
    gradoku_grid puzzles[TESTS_AT_ONCE];
    uint16_t banned[TESTS_AT_ONCE], origins[TESTS_AT_ONCE];
    uint64_t found[TESTS_AT_ONCE];
} clue_tests;

static gradoku_error run_tests(clue_tests *tests, gradoku_engine *engine, int64_t *minimal) {
    gradoku_error error =
        gk_search_without(engine, tests->puzzles, tests->banned, tests->count, tests->found);
    for (int i = 0; i < tests->count; i++)
        minimal[tests->origins[i]] &= tests->found[i] > 0;
    tests->count = 0;
    return error;
}

// Tests the clues among some `cells`, in the puzzles that may still be minimal.
static gradoku_error test_clues(const gk_fill *fill, cell_set cells) {
    BORROW_MEMORY(clue_tests, tests, fill->engine);
    int64_t *minimal = fill->values[GRADOKU_COLUMN_MINIMAL];
    FOR_EACH_PUZZLE(puzzle, fill) {
        FOR_EACH_CELL(cell, minimal[puzzle] ? cells : 0) {
            int digit = digit_at(&fill->puzzles.grids[puzzle], cell);
            if (digit == BLANK)
                continue;
            tests->puzzles[tests->count] = fill->puzzles.grids[puzzle];
            tests->puzzles[tests->count].cells[cell] = '.';
            tests->banned[tests->count] = (uint16_t)(cell * DIGITS + digit);
            tests->origins[tests->count++] = (uint16_t)puzzle;
        }
        if (tests->count > TESTS_AT_ONCE - CELLS && run_tests(tests, fill->engine, minimal))
            return GRADOKU_ERROR_STOPPED;
    }
    return run_tests(tests, fill->engine, minimal);
}

// A puzzle that is not minimal seldom has just one clue to spare, so the first row goes ahead.
static gradoku_error test_slice(const void *work, size_t begin, size_t end,
                                gradoku_engine *engine) {
    gk_fill slice = *(const gk_fill *)work;
    slice.engine = engine;
    slice.which += begin;
    slice.count = (int)(end - begin);
    cell_set first_row = engine->geometry.unit_sets[FIRST_ROW];
    gradoku_error error = test_clues(&slice, first_row);
    return error ? error : test_clues(&slice, ALL_CELLS & ~first_row);
}

gradoku_error gk_fill_minimal(gk_fill *fill) {
    int64_t *minimal = take_column(fill, GRADOKU_COLUMN_MINIMAL);
    FOR_EACH_PUZZLE(puzzle, fill)
        minimal[puzzle] = 1;
    return gk_share(fill->engine, (size_t)fill->count, GRAIN, test_slice, fill);
}
